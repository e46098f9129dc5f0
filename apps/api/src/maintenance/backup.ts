import { link, copyFile, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DAY, dayOf, HOUR, startOfDay } from '@pallu/rules';
import { migrations } from '../../migrations';
import type { Config } from '../config';
import {
  appliedMigrations,
  codeOf,
  copyDatabase,
  migrate,
  openSqlite,
  snapshotSqlite,
  type Database,
} from '../platform/db';
import type { Job } from '../platform/jobs';

/** A data folder and a backup have the same layout. */
export const DATABASE_FILE = 'pallu.sqlite';
export const MEDIA_FOLDER = 'media';

const DAILY_BACKUPS_KEPT = 14;

export const dailyBackupJob: Job<null> = { kind: 'daily-backup', maxAttempts: Infinity };

/** Three in the morning in India, when the shop is quietest. */
export function nextBackupTime(now: number): number {
  return startOfDay(dayOf(now - 3 * HOUR)) + DAY + 3 * HOUR;
}

export function backupFolder(
  { dataDir }: Config,
  reason: 'daily' | 'manual' | 'before-upgrade' | 'before-restore',
  now: number,
): string {
  return join(dataDir, 'backups', `${reason}-${new Date(now).toISOString().replace(/[:.]/g, '-')}`);
}

/** A picture never changes once written, so on the same disk a second name for it is as good as a copy. */
export async function copyPictures(fromFolder: string, toFolder: string): Promise<number> {
  const [from, to] = [join(fromFolder, MEDIA_FOLDER), join(toFolder, MEDIA_FOLDER)];
  await Promise.all([from, to].map((folder) => mkdir(folder, { recursive: true })));
  const entries = await readdir(from, { withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.partial'))
    .map(({ name }) => name);
  for (const name of names) {
    await link(join(from, name), join(to, name)).catch((error: unknown) =>
      codeOf(error) === 'EEXIST' ? undefined : copyFile(join(from, name), join(to, name)),
    );
  }
  return names.length;
}

async function writeDatabase(db: Database, config: Config, file: string): Promise<void> {
  if (db.pool) {
    const applied = await appliedMigrations(db, migrations);
    const copy = openSqlite(file, db.clock);
    await migrate(copy, applied)
      .then(() => copyDatabase(db, copy, applied))
      .finally(() => copy.destroy());
  } else await snapshotSqlite(join(config.dataDir, DATABASE_FILE), file);
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** From either database, to a SQLite file and the pictures. The folder appears only once it is whole and checked. */
export async function backUp(
  db: Database,
  config: Config,
  folder: string,
): Promise<{ pictures: number }> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true, mode: 0o700 });
  try {
    // The database first, so that every picture that it names is there.
    await writeDatabase(db, config, join(partial, DATABASE_FILE));
    const pictures = await copyPictures(config.dataDir, partial);
    await rename(partial, folder);
    return { pictures };
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

export async function backUpDaily(db: Database, config: Config): Promise<void> {
  const folder = backupFolder(config, 'daily', db.clock.now());
  await backUp(db, config, folder);
  const daily = (await readdir(dirname(folder))).filter((name) => name.startsWith('daily-')).sort();
  for (const name of daily.slice(0, -DAILY_BACKUPS_KEPT))
    await rm(join(dirname(folder), name), { recursive: true });
}
