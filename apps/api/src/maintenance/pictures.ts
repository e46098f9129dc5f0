import { constants } from 'node:fs';
import { copyFile, link, mkdir, open, readdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { sql } from 'kysely';
import { isWhole, mediaNamesIn, ORIGINAL_NAME } from '../modules/catalogue/media';
import { listColumns, listTables, type Database } from '../platform/db';

export const MEDIA_FOLDER = 'media';

export interface PictureReport {
  /** How many files the copy has, each checked against its name. */
  pictures: number;
  /** Files that the shop uses, and that the copy lacks because they were missing or damaged. */
  lacking: string[];
}

/** By searching every column of a SQLite copy, so that no new table can be forgotten. */
export async function picturesInUse(db: Database): Promise<Set<string>> {
  const names = new Set<string>();
  for (const table of await listTables(db)) {
    for (const column of await listColumns(db, table)) {
      const { rows } = await sql<{ value: string }>`
        select distinct ${sql.id(column)} as value from ${sql.id(table)}
        where ${sql.id(column)} like '%/media/%'`.execute(db);
      for (const name of rows.flatMap(({ value }) => mediaNamesIn(value))) names.add(name);
      await yieldToRequests();
    }
  }
  return names;
}

/** A real copy: under a second name, damage to the one file would be damage to both. */
async function copyWhole(from: string, to: string): Promise<void> {
  const partial = `${to}.partial`;
  await copyFile(from, partial, constants.COPYFILE_FICLONE);
  const handle = await open(partial, 'r+');
  await handle.sync().finally(() => handle.close());
  await rename(partial, to);
}

/** Backups share a file among themselves to save room, but never with the shop. */
async function share(earlier: string, original: string, to: string): Promise<boolean> {
  if (!(await isWhole(earlier)) || (await stat(earlier)).ino === (await stat(original)).ino)
    return false;
  return link(earlier, to).then(
    () => true,
    () => false,
  );
}

/**
 * Gives one data folder or backup the whole pictures of another, in place of any that it lacks or
 * has damaged. Returns the names that it is then known to have.
 */
export async function copyPictures(
  fromFolder: string,
  toFolder: string,
  earlierBackup?: string,
): Promise<Set<string>> {
  const [from, to] = [join(fromFolder, MEDIA_FOLDER), join(toFolder, MEDIA_FOLDER)];
  await Promise.all([from, to].map((folder) => mkdir(folder, { recursive: true })));
  const whole = new Set<string>();
  for (const name of new Set([...(await readdir(from)), ...(await readdir(to))])) {
    if (!ORIGINAL_NAME.test(name)) continue;
    const [source, target] = [join(from, name), join(to, name)];
    if (!(await isWhole(target))) {
      if (!(await isWhole(source))) continue;
      const shared =
        earlierBackup && (await share(join(earlierBackup, MEDIA_FOLDER, name), source, target));
      if (!shared) await copyWhole(source, target);
    }
    whole.add(name);
  }
  return whole;
}

export function reportOn(whole: Set<string>, inUse: Set<string>): PictureReport {
  return { pictures: whole.size, lacking: [...inUse].filter((name) => !whole.has(name)).sort() };
}
