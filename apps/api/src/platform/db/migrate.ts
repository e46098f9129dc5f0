import { sql } from 'kysely';
import type { Database, Tx } from './database';

export interface Migration {
  name: string;
  /** Statements that both databases accept, with `text` and `integer` as the only types. */
  sql: string;
  /** For rows that SQL alone cannot write. */
  fill?: (tx: Tx) => Promise<void>;
}

export class NewerDatabaseError extends Error {
  constructor() {
    super('This database was written by a newer version of Pallu. Upgrade Pallu to open it.');
  }
}

async function runScript(db: Database, tx: Tx, script: string): Promise<void> {
  const statements = script
    .replace(/--.*$/gm, '')
    .split(/;\s*$/m)
    .map((statement) => statement.trim())
    .filter(Boolean);
  for (const statement of statements) {
    const inDialect = db.pool
      ? statement.replace(/\binteger\b/g, 'bigint')
      : statement.replace(/^create table .*/s, '$& strict');
    await sql.raw(inDialect).execute(tx);
  }
}

async function readApplied(
  db: Database,
  tx: Tx,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  await tx.lock('migrations');
  await runScript(
    db,
    tx,
    'create table if not exists migrations (name text primary key, applied_at integer not null)',
  );
  const rows = await tx.selectFrom('migrations').select('name').execute();
  const applied = migrations.filter(({ name }) => rows.some((row) => row.name === name));
  if (applied.length < rows.length) throw new NewerDatabaseError();
  return applied;
}

export function appliedMigrations(
  db: Database,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  return db.transact((tx) => readApplied(db, tx, migrations));
}

/** Applies what is missing in one transaction: processes may start together, or die midway. */
export async function migrate(db: Database, migrations: readonly Migration[]): Promise<void> {
  await db.transact(async (tx) => {
    const applied = await readApplied(db, tx, migrations);
    for (const migration of migrations.filter((each) => !applied.includes(each))) {
      await runScript(db, tx, migration.sql);
      await migration.fill?.(tx);
      await tx
        .insertInto('migrations')
        .values({ name: migration.name, appliedAt: tx.now })
        .execute();
    }
  });
}
