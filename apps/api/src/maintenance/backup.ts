import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DAY, dayOf, HOUR, startOfDay } from '@pallu/rules';
import { migrations } from '../../migrations';
import type { Config } from '../config';
import { compareText } from '../platform/collections';
import {
  appliedMigrations,
  copyDatabase,
  migrate,
  openSqlite,
  snapshotSqlite,
  type Database,
} from '../platform/db';
import type { Job } from '../platform/jobs';
import {
  copyPictures,
  gatherPictures,
  mendPictures,
  picturesToKeep,
  reportOn,
  surveyCopy,
  type PictureReport,
  type Survey,
} from './pictures';

/** A data folder and a backup have the same layout. */
export const DATABASE_FILE = 'pallu.sqlite';

const DAILY_BACKUPS_KEPT = 14;

export type BackedUp = PictureReport & Pick<Survey, 'mentioned'>;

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

/** The finished ones in the shop's own folder of backups, the newest first. */
export async function earlierBackups({ dataDir }: Config, except?: string): Promise<string[]> {
  const parent = join(dataDir, 'backups');
  const timeOf = (name: string): string => name.replace(/^\D+/, '');
  const names = existsSync(parent) ? await readdir(parent) : [];
  return names
    .filter((name) => !name.endsWith('.partial'))
    .sort((left, right) => compareText(timeOf(right), timeOf(left)))
    .map((name) => join(parent, name))
    .filter((folder) => folder !== except);
}

export async function writeDatabase(db: Database, config: Config, file: string): Promise<void> {
  if (db.pool) {
    const applied = await appliedMigrations(db, migrations);
    const copy = openSqlite(file, db.clock);
    await migrate(copy, applied)
      .then(() => copyDatabase(db, copy))
      .finally(() => copy.destroy());
  } else await snapshotSqlite(join(config.dataDir, DATABASE_FILE), file);
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

export async function inScratch<Result>(
  { dataDir }: Config,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(dataDir, 'scratch-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** Of the database as it is now. */
export function surveyShop(db: Database, config: Config): Promise<Survey> {
  return inScratch(config, async (folder) => {
    const file = join(folder, DATABASE_FILE);
    await writeDatabase(db, config, file);
    return surveyCopy(file);
  });
}

/** The folder appears only once `fill` has made it whole. */
async function makeFolder<Result>(
  folder: string,
  fill: (partial: string) => Promise<Result>,
): Promise<Result> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true, mode: 0o700 });
  try {
    const result = await fill(partial);
    await rename(partial, folder);
    return result;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** The quick half of a backup, for while the shop is paused. `backUpPictures` is the other. */
export function backUpDatabase(db: Database, config: Config, folder: string): Promise<void> {
  return makeFolder(folder, (partial) => writeDatabase(db, config, join(partial, DATABASE_FILE)));
}

export async function backUpPictures(config: Config, folder: string): Promise<BackedUp> {
  const survey = await surveyCopy(join(folder, DATABASE_FILE));
  await gatherPictures(config, await picturesToKeep(config, survey));
  const earlier = await earlierBackups(config, folder);
  await mendPictures(config.dataDir, survey.inUse, earlier);
  const whole = await copyPictures(config.dataDir, folder, earlier[0]);
  return { ...reportOn(whole, survey.inUse), mentioned: survey.mentioned };
}

/** From either database, to a SQLite file and the pictures, both checked. */
export function backUp(db: Database, config: Config, folder: string): Promise<BackedUp> {
  return makeFolder(folder, async (partial) => {
    // The database first, so that every picture that it names is there.
    await writeDatabase(db, config, join(partial, DATABASE_FILE));
    return backUpPictures(config, partial);
  });
}

export async function backUpDaily(db: Database, config: Config): Promise<BackedUp> {
  const folder = backupFolder(config, 'daily', db.clock.now());
  const report = await backUp(db, config, folder);
  const daily = (await readdir(dirname(folder))).filter((name) => name.startsWith('daily-')).sort();
  const kept = daily.filter((name) => !name.endsWith('.partial')).slice(-DAILY_BACKUPS_KEPT);
  for (const name of daily.filter((each) => !kept.includes(each)))
    await rm(join(dirname(folder), name), { recursive: true });
  return report;
}
