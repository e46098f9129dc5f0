import { existsSync, statSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError, type Config } from '../config';
import { documentSeries } from '../modules/books/invoices';
import { restartFeed, stopRestoredBroadcasts, stopRestoredEndpoints } from '../modules/messages';
import { ORDER_NUMBERS, recountOrders } from '../modules/orders';
import { findOwner, signEveryoneOut } from '../modules/people/accounts';
import { readHostState, setHostState } from '../modules/site/host';
import { systemClock } from '../platform/clock';
import {
  copyDatabase,
  isSqliteDamaged,
  isSqliteInUse,
  nextNumber,
  raiseCounters,
  salvageCounters,
  snapshotSqlite,
  type Counter,
  type Database,
  type Totals,
  type Tx,
} from '../platform/db';
import { messageOf } from '../platform/errors';
import { newId } from '../platform/ids';
import { withUnpacked } from './archive';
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
import { keepWhatStays, readWhatStays, type WhatStays } from './what-stays';

/** How far each series jumps when the last number that it gave cannot be read. */
const NUMBERS_SKIPPED = 10_000;

export interface Restored extends PictureReport {
  totals: Totals;
  /** The folder that has what the shop held before. */
  replaced: string;
  wasDamaged: boolean;
  /** It replaced a working copy of the same shop, whose roles, passwords, STOPs and erasures stay. */
  keptAccess: boolean;
  skippedNumbers: boolean;
}

export interface RestoreOptions {
  /** The shop stopped at this backup, as for a move to another machine. */
  isLast?: boolean;
}

/** Moves the shop's SQLite file away if it is too damaged to restore into, with any counters that it can read. */
async function setAsideIfDamaged(
  config: Config,
  folder: string,
): Promise<{ counters: Counter[] | undefined } | undefined> {
  const file = sqliteFileOf(config);
  if (config.databaseUrl !== undefined || !existsSync(file) || !isSqliteDamaged(file))
    return undefined;
  // A running shop would go on taking orders into the file that was moved away.
  if (isSqliteInUse(file))
    throw new ConfigError(
      'The database is damaged. Stop the shop first, or orders placed meanwhile would be lost.',
    );
  const counters = salvageCounters(file);
  await mkdir(folder, { recursive: true });
  for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(file + each))) {
    await rename(file + suffix, join(folder, DATABASE_FILE + suffix));
  }
  return { counters };
}

/** Past any number that a shop which is gone may have given after its backup. */
async function skipNumbers(tx: Tx): Promise<void> {
  for (const series of [ORDER_NUMBERS.series, ...documentSeries(tx.now)])
    await nextNumber(tx, series, NUMBERS_SKIPPED);
}

async function replaceShop(
  config: Config,
  backup: string,
  source: Database,
  { inUse }: Survey,
  { isLast = false }: RestoreOptions,
): Promise<Restored> {
  if (!(await findOwner(source)))
    throw new ConfigError('This backup has no owner, so nothing was changed.');
  const replaced = backupFolder(config, 'before-restore', systemClock.now());
  const salvaged = await setAsideIfDamaged(config, replaced);
  await gatherPictures(config, inUse);
  const report = reportOn(await copyPictures(backup, config.dataDir), inUse);
  if (config.s3Url) await sendPictures(config);

  let stays: WhatStays | undefined;
  let outcome = { keptAccess: false, skippedNumbers: false };
  const totals = await using(openDatabase(config, systemClock), async (target) => {
    const installation = (await readHostState(target, 'installation'))?.value ?? newId();
    return copyDatabase(source, target, {
      // Only now that no order can be placed is this a copy of all that will be replaced.
      whileAlone: salvaged ? undefined : () => backUpDatabase(target, config, replaced),
      async start(tx) {
        stays = await readWhatStays(tx);
      },
      async finish(tx) {
        const keptAccess = stays !== undefined && (await keepWhatStays(tx, stays));
        outcome = { keptAccess, skippedNumbers: !keptAccess && !salvaged?.counters && !isLast };
        if (outcome.skippedNumbers) await skipNumbers(tx);
        await raiseCounters(tx, salvaged?.counters ?? []);
        await recountOrders(tx);
        await stopRestoredBroadcasts(tx, keptAccess);
        await restartFeed(tx);
        if (!keptAccess && !isLast) await stopRestoredEndpoints(tx);
        // Sign-ins that were ended since the backup must not come back.
        await signEveryoneOut(tx);
        await setHostState(tx, 'installation', installation);
      },
    });
  });
  if (!salvaged) await backUpPictures(config, replaced);
  return { ...report, ...outcome, totals, replaced, wasDamaged: salvaged !== undefined };
}

/** An older database has to be upgraded to be read, and its own file must stay as it is. */
export function withUpgradedCopy<Result>(
  config: Config,
  file: string,
  work: (copy: Database, survey: Survey) => Promise<Result>,
): Promise<Result> {
  return inScratch(config, async (scratch) => {
    await snapshotSqlite(file, join(scratch, DATABASE_FILE)).catch((error: unknown) => {
      throw new ConfigError(`${file} cannot be read, so nothing was changed: ${messageOf(error)}.`);
    });
    const survey = await surveyCopy(join(scratch, DATABASE_FILE));
    const upgrading = { ...config, databaseUrl: undefined, s3Url: undefined, dataDir: scratch };
    return using(openDatabase(upgrading, systemClock), (copy) => work(copy, survey));
  });
}

/** Replaces the shop's data in one transaction. A running shop goes on showing, and refuses writes meanwhile. */
export async function restoreShop(
  config: Config,
  backup: string,
  options: RestoreOptions = {},
): Promise<Restored> {
  if (existsSync(backup) && statSync(backup).isFile())
    return withUnpacked(config, backup, (folder) => restoreShop(config, folder, options));
  if (!existsSync(join(backup, DATABASE_FILE)))
    throw new ConfigError(`${backup} is not a backup: it has no ${DATABASE_FILE}.`);
  return withUpgradedCopy(config, join(backup, DATABASE_FILE), (source, survey) =>
    replaceShop(config, backup, source, survey, options),
  );
}
