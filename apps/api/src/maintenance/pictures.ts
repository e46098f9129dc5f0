import { constants } from 'node:fs';
import { copyFile, link, mkdir, open, readdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { s3Bucket } from '../adapters/s3';
import type { Config } from '../config';
import {
  isWhole,
  MediaFolder,
  mediaNamesIn,
  MENTION,
  ORIGINAL_NAME,
  stemIn,
} from '../modules/site/media';
import { surveySqlite } from '../platform/db';
import { BucketFailure, type Bucket } from '../platform/storage';

export const MEDIA_FOLDER = 'media';

export interface PictureReport {
  /** How many files the copy has, each checked against its name. */
  pictures: number;
  /** Files that the shop uses, and that the copy lacks because they were missing or damaged. */
  lacking: string[];
}

export interface Survey {
  /** The same for two copies between which nothing of the shop changed. */
  digest: string;
  /** The shop's own files that it names. */
  inUse: Set<string>;
  /** The stems of those, and of any that its text merely mentions. */
  mentioned: Set<string>;
}

/** Tables that change in an idle shop, or with each copy that is made from PostgreSQL. */
const RESTLESS = [
  'migrations',
  'jobs',
  'change_marks',
  'stale_days',
  'day_totals',
  'rate_limits',
  'host_state',
  'socket_io_attachments',
  'exchange_rates',
];

/** By searching every column of a SQLite copy, so that no new table can be forgotten. */
export async function surveyCopy(file: string): Promise<Survey> {
  // That table has every picture that was ever uploaded.
  const unsearched = ['picture_colours'];
  const request = { file, restless: RESTLESS, unsearched, pattern: MENTION };
  const { digest, found } = await surveySqlite(request);
  return {
    digest,
    inUse: new Set(found.flatMap(mediaNamesIn)),
    mentioned: new Set(found.map(stemIn)),
  };
}

export function openPictureBucket({ s3Url }: Config): Bucket | undefined {
  return s3Url ? s3Bucket(s3Url) : undefined;
}

export function openMedia(config: Config): MediaFolder {
  return new MediaFolder(join(config.dataDir, MEDIA_FOLDER), openPictureBucket(config));
}

/** Those in use, and those of the shop's own that its text only links to. */
export async function picturesToKeep(
  config: Config,
  { inUse, mentioned }: Survey,
): Promise<Set<string>> {
  const { here, inBucket } = await openMedia(config)
    .list()
    .catch((error: unknown) => {
      if (!(error instanceof BucketFailure)) throw error;
      return openMedia({ ...config, s3Url: undefined }).list();
    });
  const linked = [...here, ...inBucket].filter((name) => mentioned.has(stemIn(name)));
  return new Set([...inUse, ...linked]);
}

/** Brings to this machine what only the bucket has. If that is down, the rest are reported as lacking. */
export async function gatherPictures(config: Config, names: Iterable<string>): Promise<void> {
  const media = openMedia(config);
  try {
    for (const name of names) await media.locate(name);
  } catch (error) {
    if (!(error instanceof BucketFailure)) throw error;
  }
}

/** Sends the bucket what only this machine has. */
export async function sendPictures(config: Config): Promise<PictureReport> {
  const media = openMedia(config);
  const { here, inBucket } = await media.list();
  const sent = new Set(inBucket);
  for (const name of here) if (!sent.has(name) && (await media.sendToBucket(name))) sent.add(name);
  return reportOn(sent, new Set(here));
}

/** A real copy: under a second name, damage to the one file would be damage to both. */
async function copyWhole(from: string, to: string): Promise<void> {
  const partial = `${to}.partial`;
  await copyFile(from, partial, constants.COPYFILE_FICLONE);
  const handle = await open(partial, 'r+');
  await handle.sync().finally(() => handle.close());
  await rename(partial, to);
}

/** Gives the shop back, from the newest backup that has it whole, each picture that it has lost. */
export async function mendPictures(
  dataDir: string,
  names: Set<string>,
  backups: string[],
): Promise<void> {
  await mkdir(join(dataDir, MEDIA_FOLDER), { recursive: true });
  for (const name of names) {
    const own = join(dataDir, MEDIA_FOLDER, name);
    for (const file of [own, ...backups.map((backup) => join(backup, MEDIA_FOLDER, name))]) {
      if (!(await isWhole(file))) continue;
      if (file !== own) await copyWhole(file, own);
      break;
    }
  }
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
