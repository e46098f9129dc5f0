import { sql } from 'kysely';
import type { DialectName, Tx } from './database';
import { listColumns } from './schema';

/**
 * Makes a table again from a new definition, as SQLite needs for a change of constraints. Its rows,
 * indexes and triggers, and the keys that refer to it, stay. Add or rename columns in a step before.
 */
interface Rebuild {
  rebuild: string;
  /** What stands between the brackets of `create table`. */
  as: string;
  /** Columns that are dropped on purpose. */
  without?: string[];
}

/** Plain text is for both databases, with `text` and `integer` as the only types. */
export type MigrationStep = string | Partial<Record<DialectName, string>> | Rebuild;

async function runScript(
  tx: Tx,
  script: string,
  adapt = (statement: string) => statement,
): Promise<void> {
  const statements = script
    .replace(/--.*$/gm, '')
    .split(/;\s*$/m)
    .map((statement) => statement.trim())
    .filter(Boolean);
  for (const statement of statements) await sql.raw(adapt(statement)).execute(tx);
}

const FROM_COMMON_SQL: Record<DialectName, (statement: string) => string> = {
  sqlite: (statement) => statement.replace(/^create table .*/s, '$& strict'),
  postgres: (statement) => statement.replace(/\binteger\b/g, 'bigint'),
};

/** Statements that bring back what goes when a table is dropped. */
async function dependantsOf(tx: Tx, dialect: DialectName, table: string): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ statement: string }>`
          select sql as statement from sqlite_schema
          where tbl_name = ${table} and type <> 'table' and sql is not null`
      : sql<{ statement: string }>`
          select pg_get_indexdef(indexrelid) as statement from pg_index
          where indrelid = ${table}::regclass
            and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
          union all
          select pg_get_triggerdef(oid) from pg_trigger where tgrelid = ${table}::regclass and not tgisinternal
          union all
          select format('alter table %s add %s', conrelid::regclass, pg_get_constraintdef(oid))
          from pg_constraint where confrelid = ${table}::regclass and conrelid <> confrelid`;
  return (await query.execute(tx)).rows.map(({ statement }) => statement);
}

async function rebuildTable(
  tx: Tx,
  dialect: DialectName,
  { rebuild: table, as, without = [] }: Rebuild,
): Promise<void> {
  const dependants = await dependantsOf(tx, dialect, table);
  // All the rest, so that a column left out of the definition fails instead of being lost.
  const columns = (await listColumns(tx, table))
    .filter((name) => !without.includes(name))
    .map((name) => `"${name}"`)
    .join(', ');
  await runScript(
    tx,
    `create temporary table rebuilding as select * from ${table};
    drop table ${table} ${dialect === 'postgres' ? 'cascade' : ''};
    create table ${table} (${as}
    );
    insert into ${table} (${columns}) select ${columns} from rebuilding;
    drop table rebuilding;`,
    FROM_COMMON_SQL[dialect],
  );
  for (const statement of dependants) await sql.raw(statement).execute(tx);
}

export function runStep(tx: Tx, dialect: DialectName, step: MigrationStep): Promise<void> {
  if (typeof step === 'string') return runScript(tx, step, FROM_COMMON_SQL[dialect]);
  return 'rebuild' in step ? rebuildTable(tx, dialect, step) : runScript(tx, step[dialect] ?? '');
}
