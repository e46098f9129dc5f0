import { MINUTE } from '@pallu/rules';
import { sql } from 'kysely';
import type { Database, Reader, Tx } from './database';
import { runStep, type MigrationStep } from './migration-steps';
import { listTables } from './schema';

export interface Migration {
  name: string;
  sql: string | readonly MigrationStep[];
  /** For rows that SQL alone cannot write. */
  fill?: (tx: Tx) => Promise<void>;
}

export class NewerDatabaseError extends Error {
  constructor() {
    super('This database was written by a newer version of Pallu. Upgrade Pallu to open it.');
  }
}

const MIGRATIONS_TABLE =
  'create table if not exists migrations (name text primary key, applied_at integer not null)';

async function readApplied(db: Reader, migrations: readonly Migration[]): Promise<Migration[]> {
  const rows = await db.selectFrom('migrations').select('name').execute();
  const applied = migrations.filter(({ name }) => rows.some((row) => row.name === name));
  if (applied.length < rows.length) throw new NewerDatabaseError();
  return applied;
}

export async function appliedMigrations(
  db: Database,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  return (await listTables(db)).includes('migrations') ? readApplied(db, migrations) : [];
}

async function checkSqliteKeys(tx: Tx): Promise<void> {
  const { rows } = await sql<{ table: string; parent: string }>`pragma foreign_key_check`.execute(
    tx,
  );
  const [orphan] = rows;
  if (orphan) {
    throw new Error(
      `The upgrade would leave rows of ${orphan.table} without their ${orphan.parent}, so nothing was changed.`,
    );
  }
}

async function applyMissing(db: Database, tx: Tx, migrations: readonly Migration[]): Promise<void> {
  await tx.lock('migrations');
  await runStep(tx, db.dialect, MIGRATIONS_TABLE);
  const applied = await readApplied(tx, migrations);
  for (const { name, sql: steps, fill } of migrations.filter((each) => !applied.includes(each))) {
    for (const step of [steps].flat()) await runStep(tx, db.dialect, step);
    await fill?.(tx);
    await tx.insertInto('migrations').values({ name, appliedAt: tx.now }).execute();
  }
  if (db.dialect === 'sqlite') await checkSqliteKeys(tx);
}

/**
 * Applies what is missing in one transaction: processes may start together, or die midway. Nothing
 * else may use `db` meanwhile.
 */
export async function migrate(db: Database, migrations: readonly Migration[]): Promise<void> {
  if ((await appliedMigrations(db, migrations)).length === migrations.length) return;
  // With keys on, dropping a table to rebuild it deletes the rows that refer to it. Inside a
  // transaction SQLite ignores this switch.
  const switchKeys = async (state: 'on' | 'off'): Promise<unknown> =>
    db.dialect === 'sqlite' && (await sql.raw(`pragma foreign_keys = ${state}`).execute(db));
  await switchKeys('off');
  try {
    await db.transact((tx) => applyMissing(db, tx, migrations), { patience: 10 * MINUTE });
  } finally {
    await switchKeys('on');
  }
}
