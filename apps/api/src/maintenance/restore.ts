import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError, type Config } from '../config';
import { recountOrders } from '../modules/orders';
import { findOwner, signEveryoneOut } from '../modules/people/accounts';
import { readHostState, setHostState } from '../modules/site/host';
import { systemClock } from '../platform/clock';
import {
  copyDatabase,
  isSqliteDamaged,
  isSqliteInUse,
  raiseCounters,
  readCounters,
  salvageCounters,
  snapshotSqlite,
  type Counter,
  type Database,
  type Totals,
} from '../platform/db';
import { messageOf } from '../platform/errors';
import { newId } from '../platform/ids';
import { backUpDatabase, backupFolder, backUpPictures, DATABASE_FILE, inScratch } from './backup';
import { openDatabase, sqliteFileOf, using } from './open-database';
import {
  copyPictures,
  gatherPictures,
  reportOn,
  sendPictures,
  surveyCopy,
  type PictureReport,
  type Survey,
} from './pictures';

/** How far each series jumps when the last number that it gave cannot be read. */
const NUMBERS_SKIPPED = 10_000;

export interface Restored extends PictureReport {
  totals: Totals;
  /** The folder that has what the shop held before. */
  replaced: string;
  wasDamaged: boolean;
}

/** Moves the shop's SQLite file away if it is too damaged to restore into, and gives its counters. */
async function setAsideIfDamaged(
  config: Config,
  folder: string,
  backup: Database,
): Promise<Counter[] | undefined> {
  const file = sqliteFileOf(config);
  if (config.databaseUrl !== undefined || !existsSync(file) || !isSqliteDamaged(file))
    return undefined;
  // A running shop would go on taking orders into the file that was moved away.
  if (isSqliteInUse(file))
    throw new ConfigError(
      'The database is damaged. Stop the shop first, or orders placed meanwhile would be lost.',
    );
  const counters =
    salvageCounters(file) ??
    (await readCounters(backup)).map(({ name, value }) => ({
      name,
      value: value + NUMBERS_SKIPPED,
    }));
  await mkdir(folder, { recursive: true });
  for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(file + each))) {
    await rename(file + suffix, join(folder, DATABASE_FILE + suffix));
  }
  return counters;
}

async function replaceShop(
  config: Config,
  backup: string,
  source: Database,
  { inUse }: Survey,
): Promise<Restored> {
  if (!(await findOwner(source)))
    throw new ConfigError('This backup has no owner, so nothing was changed.');
  const replaced = backupFolder(config, 'before-restore', systemClock.now());
  const salvaged = await setAsideIfDamaged(config, replaced, source);
  await gatherPictures(config, inUse);
  const report = reportOn(await copyPictures(backup, config.dataDir), inUse);
  if (config.s3Url) await sendPictures(config);

  const totals = await using(openDatabase(config, systemClock), async (target) => {
    const installation = (await readHostState(target, 'installation'))?.value ?? newId();
    return copyDatabase(source, target, {
      // Only now that no order can be placed is this a copy of all that will be replaced.
      whileAlone: salvaged ? undefined : () => backUpDatabase(target, config, replaced),
      async finish(tx) {
        await raiseCounters(tx, salvaged ?? []);
        await recountOrders(tx);
        // Sign-ins that were ended since the backup must not come back.
        await signEveryoneOut(tx);
        await setHostState(tx, 'installation', installation);
      },
    });
  });
  if (!salvaged) await backUpPictures(config, replaced);
  return { ...report, totals, replaced, wasDamaged: salvaged !== undefined };
}

/** Replaces the shop's data in one transaction. A running shop goes on showing, and refuses writes meanwhile. */
export async function restoreShop(config: Config, backup: string): Promise<Restored> {
  if (!existsSync(join(backup, DATABASE_FILE)))
    throw new ConfigError(`${backup} is not a backup: it has no ${DATABASE_FILE}.`);
  // An older backup has to be upgraded, and the backup itself must stay as it is.
  return inScratch(config, async (scratch) => {
    await snapshotSqlite(join(backup, DATABASE_FILE), join(scratch, DATABASE_FILE)).catch(
      (error: unknown) => {
        throw new ConfigError(
          `This backup cannot be read, so nothing was changed: ${messageOf(error)}.`,
        );
      },
    );
    const survey = await surveyCopy(join(scratch, DATABASE_FILE));
    const upgrading = { ...config, databaseUrl: undefined, s3Url: undefined, dataDir: scratch };
    return using(openDatabase(upgrading, systemClock), (source) =>
      replaceShop(config, backup, source, survey),
    );
  });
}
