import { sql, type Kysely } from 'kysely';
import { EVERYTHING_CHANGED, latestRevision, nextNumber } from './changes';
import type { Database, Tx } from './database';
import type { Migration } from './migrate';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

const BATCH = 500;

/** Sums that must come out the same on both sides, beside every table's count of rows. */
const SUMS: Record<string, string[]> = {
  orders: ['total', 'paid', 'refunded'],
  documents: ['total'],
  variants: ['price'],
  stock_levels: ['quantity'],
  stock_movements: ['change'],
};

/** By table: its `rows`, and its sums. */
export type Totals = Record<string, Record<string, number>>;

/** In the order of their making, so that each comes after those that it refers to. */
function tablesOf(migrations: readonly Migration[]): string[] {
  const made = migrations.flatMap((migration) => [
    ...migration.sql.matchAll(/create table (\w+)/g),
  ]);
  return made.map(([, name = '']) => name);
}

async function totalsOf(db: AnyTables, tables: string[]): Promise<Totals> {
  const totals: Totals = {};
  for (const table of tables) {
    const sums = (SUMS[table] ?? []).map((column) =>
      sql<number>`coalesce(sum(${sql.ref(column)}), 0)`.as(column),
    );
    totals[table] = await db
      .selectFrom(table)
      .select([sql<number>`count(*)`.as('rows'), ...sums])
      .executeTakeFirstOrThrow();
  }
  return totals;
}

/** By their first column, which for ids is the order in which the rows were made. */
async function* readRows(db: AnyTables, table: string, isPostgres: boolean): AsyncGenerator<Row[]> {
  const all = db
    .selectFrom(table)
    .selectAll()
    .orderBy(sql`1`);
  if (isPostgres) {
    const cursor = sql.id(`${table}_rows`);
    await sql`declare ${cursor} cursor for ${all}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH)} from ${cursor}`.execute(db);
      if (rows.length === 0) return;
      yield rows;
    }
  }
  const rows: Row[] = [];
  for await (const row of all.stream()) if (rows.push(row) === BATCH) yield rows.splice(0);
  if (rows.length > 0) yield rows;
}

/**
 * Replaces everything in `target` with one moment of `source`, and checks the totals: all or
 * nothing. Both must have had these migrations. `finish` runs in the same transaction.
 */
export function copyDatabase(
  source: Database,
  target: Database,
  migrations: readonly Migration[],
  finish?: (tx: Tx) => Promise<void>,
): Promise<Totals> {
  const tables = tablesOf(migrations);
  const snapshot = source.pool
    ? source.transaction().setIsolationLevel('repeatable read')
    : source.transaction();
  return snapshot.execute((reading) =>
    target.transact(async (tx) => {
      const from = reading.withoutPlugins() as unknown as AnyTables;
      const to = tx.withoutPlugins() as unknown as AnyTables;
      const names = sql.join(tables.map((table) => sql.table(table)));
      await (
        target.pool
          ? sql`lock table ${names} in exclusive mode`
          : sql`pragma defer_foreign_keys = on`
      ).execute(to);
      const revision = await latestRevision(tx);

      for (const table of tables.toReversed()) await to.deleteFrom(table).execute();
      for (const table of tables) {
        for await (const rows of readRows(from, table, source.pool !== undefined))
          await to.insertInto(table).values(rows).execute();
      }

      const [expected, totals] = [await totalsOf(from, tables), await totalsOf(to, tables)];
      const wrong = tables.find(
        (table) => JSON.stringify(expected[table]) !== JSON.stringify(totals[table]),
      );
      if (wrong)
        throw new Error(`The totals of ${wrong} differ after copying, so nothing was changed.`);

      // Processes that are running have seen the target's own revisions, and must notice this one.
      await nextNumber(tx, 'revision', revision);
      tx.markChanged(EVERYTHING_CHANGED, ['all']);
      await finish?.(tx);
      return totals;
    }),
  );
}
