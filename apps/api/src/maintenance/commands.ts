import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { migrations } from '../../migrations';
import { ConfigError, type Config } from '../config';
import { findOwner, rescueAccount, signEveryoneOut } from '../modules/people/accounts';
import { systemClock } from '../platform/clock';
import {
  copyDatabase,
  isSqliteDamaged,
  isSqliteInUse,
  lastNumber,
  snapshotSqlite,
  type Database,
  type Totals,
} from '../platform/db';
import { messageOf } from '../platform/errors';
import { RateLimiter } from '../platform/http';
import { backUp, backupFolder, copyPictures, DATABASE_FILE } from './backup';
import { connect, openDatabase } from './open-database';

async function using<Result>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

function sqliteFileOf({ dataDir }: Config): string {
  return join(dataDir, DATABASE_FILE);
}

/** Run in the wrong folder, a command would otherwise make an empty shop and report success. */
function requireShop(config: Config): void {
  if (config.databaseUrl ?? existsSync(sqliteFileOf(config))) return;
  throw new ConfigError(`There is no shop in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
}

export function backUpShop(
  config: Config,
  given?: string,
): Promise<{ folder: string; pictures: number }> {
  requireShop(config);
  const folder = given ? resolve(given) : backupFolder(config, 'manual', systemClock.now());
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new ConfigError(`${folder} is not empty. Name a new folder.`);
  return using(connect(config, systemClock), async (db) => ({
    folder,
    ...(await backUp(db, config, folder)),
  }));
}

/** False, unless the shop's SQLite file is too damaged to restore into. */
async function setAsideIfDamaged(config: Config, folder: string): Promise<boolean> {
  const file = sqliteFileOf(config);
  if (config.databaseUrl !== undefined || !existsSync(file) || !isSqliteDamaged(file)) return false;
  await mkdir(folder, { recursive: true });
  for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(file + each))) {
    await rename(file + suffix, join(folder, DATABASE_FILE + suffix));
  }
  return true;
}

/** Replaces the shop's data in one transaction, so it may be running. What it had is kept in `replaced`. */
export async function restoreShop(
  config: Config,
  backup: string,
): Promise<{ totals: Totals; replaced: string; wasDamaged: boolean }> {
  if (!existsSync(join(backup, DATABASE_FILE)))
    throw new ConfigError(`${backup} is not a backup: it has no ${DATABASE_FILE}.`);
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  // An older backup has to be upgraded, and the backup itself must stay as it is.
  const scratch = await mkdtemp(join(config.dataDir, 'restoring-'));
  try {
    await snapshotSqlite(join(backup, DATABASE_FILE), join(scratch, DATABASE_FILE)).catch(
      (error: unknown) => {
        throw new ConfigError(
          `This backup cannot be read, so nothing was changed: ${messageOf(error)}.`,
        );
      },
    );
    return await using(
      openDatabase({ ...config, databaseUrl: undefined, dataDir: scratch }, systemClock),
      async (source) => {
        if (!(await findOwner(source)))
          throw new ConfigError('This backup has no owner, so nothing was changed.');
        const replaced = backupFolder(config, 'before-restore', systemClock.now());
        const wasDamaged = await setAsideIfDamaged(config, replaced);
        return using(openDatabase(config, systemClock), async (target) => {
          if (!wasDamaged) await backUp(target, config, replaced);
          await copyPictures(backup, config.dataDir);
          // Sign-ins that were ended since the backup must not come back.
          return {
            totals: await copyDatabase(source, target, migrations, signEveryoneOut),
            replaced,
            wasDamaged,
          };
        });
      },
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** From the SQLite file in the data folder to `config.databaseUrl`. The file is left as it is. */
export function copyToPostgres(config: Config): Promise<Totals> {
  const onSqlite = { ...config, databaseUrl: undefined };
  if (!config.databaseUrl)
    throw new ConfigError('Give the PostgreSQL address, or set DATABASE_URL.');
  if (!existsSync(sqliteFileOf(config)))
    throw new ConfigError(`There is no SQLite shop in ${config.dataDir}. Set DATA_DIR.`);
  if (isSqliteInUse(sqliteFileOf(config)))
    throw new ConfigError('Stop the shop first, or an order placed after the copy would be lost.');
  return using(openDatabase(onSqlite, systemClock), (source) =>
    using(openDatabase(config, systemClock), async (target) => {
      if ((await lastNumber(target, 'product-code')) > 0)
        throw new ConfigError('That PostgreSQL database already holds a shop. Name an empty one.');
      return copyDatabase(source, target, migrations);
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
