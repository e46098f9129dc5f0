import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { migrations } from '../../migrations';
import { ConfigError, type Config } from '../config';
import { rescueAccount } from '../modules/people/accounts';
import { setHostState } from '../modules/site/host';
import { systemClock } from '../platform/clock';
import {
  appliedMigrations,
  copyDatabase,
  isSqliteInUse,
  lastNumber,
  type Totals,
} from '../platform/db';
import { RateLimiter } from '../platform/http';
import { backUp, backupFolder } from './backup';
import { connect, openDatabase, sqliteFileOf, using } from './open-database';
import { backUpOffsite, withOffsiteCopy } from './offsite';
import { sendPictures, type PictureReport } from './pictures';
import { restoreShop, withUpgradedCopy, type Restored, type RestoreOptions } from './restore';

/** Run in the wrong folder, a command would otherwise make an empty shop and report success. */
export function requireShop(config: Config): void {
  if (config.databaseUrl ?? existsSync(sqliteFileOf(config))) return;
  throw new ConfigError(`There is no shop in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
}

export function backUpShop(
  config: Config,
  given?: string,
): Promise<{ folder: string } & PictureReport> {
  requireShop(config);
  const folder = given ? resolve(given) : backupFolder(config, 'manual', systemClock.now());
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new ConfigError(`${folder} is not empty. Name a new folder.`);
  return using(connect(config, systemClock), async (db) => {
    const report = await backUp(db, config, folder);
    // A shop that has yet to be upgraded may have no place to note it.
    if ((await appliedMigrations(db, migrations)).length === migrations.length)
      await db.transact((tx) => setHostState(tx, 'manual-backup'));
    return { folder, ...report };
  });
}

/** Sends a copy now, if anything has changed since the last. */
export async function backUpToBucket(config: Config): Promise<void> {
  await using(connect(config, systemClock), (db) => backUpOffsite(db, config));
}

/** From the newest copy in the bucket, or the newest up to a time. */
export function restoreFromBucket(
  config: Config,
  upTo = Infinity,
  options?: RestoreOptions,
): Promise<Restored & { madeAt: number }> {
  return withOffsiteCopy(config, upTo, async (folder, madeAt) => ({
    ...(await restoreShop(config, folder, options)),
    madeAt,
  }));
}

export function movePictures(config: Config): Promise<PictureReport> {
  if (!config.s3Url) throw new ConfigError('Set S3_URL to the bucket that they are to go to.');
  requireShop(config);
  return sendPictures(config);
}

/** From the SQLite file in the data folder to `config.databaseUrl`. The file is left as it is. */
export function copyToPostgres(config: Config): Promise<Totals> {
  if (!config.databaseUrl)
    throw new ConfigError('Give the PostgreSQL address, or set DATABASE_URL.');
  if (!existsSync(sqliteFileOf(config)))
    throw new ConfigError(`There is no SQLite shop in ${config.dataDir}. Set DATA_DIR.`);
  if (isSqliteInUse(sqliteFileOf(config)))
    throw new ConfigError('Stop the shop first, or an order placed after the copy would be lost.');
  return withUpgradedCopy(config, sqliteFileOf(config), (source) =>
    using(openDatabase(config, systemClock), async (target) => {
      if ((await lastNumber(target, 'product-code')) > 0)
        throw new ConfigError('That PostgreSQL database already holds a shop. Name an empty one.');
      return copyDatabase(source, target);
    }),
  );
}

/** Gives an account, the owner's unless named, a new random password. */
export function resetPassword(
  config: Config,
  email?: string,
): Promise<{ email: string; password: string }> {
  requireShop(config);
  return using(openDatabase(config, systemClock), async (db) => {
    const rescued = await db.transact((tx) => rescueAccount(tx, email?.toLowerCase()));
    if (!rescued)
      throw new ConfigError(
        email ? `No account has the email ${email}.` : 'This shop has no owner yet.',
      );
    await new RateLimiter(db, true).forgetAll();
    return rescued;
  });
}
