import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { migrations } from '../../migrations';
import { ConfigError, type Config } from '../config';
import type { Clock } from '../platform/clock';
import {
  appliedMigrations,
  codeOf,
  migrate,
  NewerDatabaseError,
  openPostgres,
  openSqlite,
  type Database,
} from '../platform/db';
import { messageOf } from '../platform/errors';
import { backUp, backupFolder, DATABASE_FILE } from './backup';

/** Kysely closes only a connection that it has used. */
async function ping(db: Database): Promise<Database> {
  await sql`select 1`.execute(db);
  return db;
}

/** Connects, and changes nothing. */
export async function connect(config: Config, clock: Clock, log?: Logger): Promise<Database> {
  const { dataDir, databaseUrl } = config;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    if (!databaseUrl) return await ping(openSqlite(sqliteFileOf(config), clock));
  } catch (error) {
    throw new ConfigError(`DATA_DIR cannot be used: ${messageOf(error)}.`);
  }
  const db = openPostgres(databaseUrl, clock, (error) =>
    log?.warn({ reason: error.message }, 'A database connection was lost'),
  );
  return ping(db).catch(async (error: unknown) => {
    await db.destroy();
    throw new ConfigError(
      `DATABASE_URL does not lead to a working database: ${messageOf(error) || codeOf(error)}.`,
    );
  });
}

/** Connects, and brings an older database up to date after backing it up. */
export async function openDatabase(config: Config, clock: Clock, log?: Logger): Promise<Database> {
  const db = await connect(config, clock, log);
  try {
    const applied = await appliedMigrations(db, migrations);
    if (applied.length > 0 && applied.length < migrations.length) {
      const folder = backupFolder(config, 'before-upgrade', clock.now());
      await backUp(db, config, folder);
      log?.info({ folder }, 'Backed up the database before upgrading it');
    }
    await migrate(db, migrations);
    return db;
  } catch (error) {
    await db.destroy();
    throw error instanceof NewerDatabaseError ? new ConfigError(error.message) : error;
  }
}

export async function using<Result>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

export function sqliteFileOf({ dataDir }: Config): string {
  return join(dataDir, DATABASE_FILE);
}
