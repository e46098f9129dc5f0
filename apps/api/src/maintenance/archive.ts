import { createReadStream } from 'node:fs';
import { mkdir, open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { ConfigError, type Config } from '../config';
import { ORIGINAL_NAME } from '../modules/site/media';
import type { Database } from '../platform/db';
import { tarLength, unpackTar, writeTar, type TarEntry } from '../platform/storage';
import { DATABASE_FILE, inScratch, writeDatabase } from './backup';
import { gatherPictures, MEDIA_FOLDER, picturesToKeep, surveyCopy } from './pictures';

export interface Archive {
  content: Readable;
  length: number;
}

/** A backup's folder as one tar file, which is made as it is read. */
export function openArchive(
  db: Database,
  config: Config,
  onSent: () => Promise<void>,
): Promise<Archive> {
  return inScratch(config, async (folder) => {
    const file = join(folder, DATABASE_FILE);
    await writeDatabase(db, config, file);
    const names = await picturesToKeep(config, await surveyCopy(file));
    await gatherPictures(config, names);
    const entries: TarEntry[] = [];
    for (const name of [...names].map((each) => `${MEDIA_FOLDER}/${each}`)) {
      const path = join(config.dataDir, name);
      // A restore names any that is missing.
      const size = (await stat(path).catch(() => undefined))?.size;
      if (size) entries.push({ name, size, read: () => createReadStream(path) });
    }
    const { size } = await stat(file);
    // It stays readable once its folder is gone, so a download that breaks off leaves nothing behind.
    const copy = (await open(file)).createReadStream();
    entries.unshift({ name: DATABASE_FILE, size, read: () => copy });
    const content = Readable.from(writeTar(entries, db.clock.now(), onSent), { objectMode: false });
    return { content: content.once('close', () => copy.destroy()), length: tarLength(entries) };
  });
}

/** Lays an archive out as a backup's folder for `use`. Whatever else it holds is passed over. */
export function withUnpacked<Result>(
  config: Config,
  archive: string,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  return inScratch(config, async (folder) => {
    await mkdir(join(folder, MEDIA_FOLDER));
    const isPicture = (name: string): boolean =>
      name.startsWith(`${MEDIA_FOLDER}/`) &&
      ORIGINAL_NAME.test(name.slice(MEDIA_FOLDER.length + 1));
    const isWhole = await unpackTar(archive, (name) =>
      name === DATABASE_FILE || isPicture(name) ? join(folder, name) : undefined,
    );
    if (!isWhole)
      throw new ConfigError(`${archive} is not a backup, or its download did not finish.`);
    return use(folder);
  });
}
