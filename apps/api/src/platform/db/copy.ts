import { MINUTE } from '@pallu/rules';
import { sql, type Kysely } from 'kysely';
import { EVERYTHING_CHANGED, raiseCounters, readCounters } from './changes';
import type { Database, TransactOptions, Tx } from './database';
import { listTables } from './schema';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

const BATCH = 500;

/** Triggers write to it while the others are filled, so it is emptied and filled after them. */
const MARKS = 'change_marks';

/** Sums that must come out the same on both sides, beside every table's count of rows. */
const SUMS: Record<string, string[]> = {
  orders: ['total', 'paid', 'refunded'],
  money_movements: ['amount'],
  documents: ['total'],
  variants: ['price'],
  stock_levels: ['quantity'],
  stock_movements: ['change'],
};

/** By table: its `rows`, and its sums. */
export type Totals = Record<string, Record<string, number>>;

/** Those that both have, parents first. Whatever else lives in either database is left alone. */
async function tablesOf(source: Database, target: Database): Promise<string[]> {
  const inSource = await listTables(source);
  return (await listTables(target))
    .filter((name) => name !== 'migrations' && inSource.includes(name))
    .sort((left, right) => Number(left === MARKS) - Number(right === MARKS));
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

async function replaceRows(
  from: AnyTables,
  to: AnyTables,
  tables: string[],
  fromPostgres: boolean,
): Promise<Totals> {
  for (const table of tables.toReversed()) await to.deleteFrom(table).execute();
  for (const table of tables) {
    if (table === MARKS) await to.deleteFrom(table).execute();
    for await (const rows of readRows(from, table, fromPostgres))
      await to.insertInto(table).values(rows).execute();
  }
  const [expected, totals] = [await totalsOf(from, tables), await totalsOf(to, tables)];
  const wrong = tables.find(
    (table) => JSON.stringify(expected[table]) !== JSON.stringify(totals[table]),
  );
  if (wrong)
    throw new Error(`The totals of ${wrong} differ after copying, so nothing was changed.`);
  return totals;
}

interface CopyOptions extends Pick<TransactOptions, 'whileAlone'> {
  /** These run first and last, in the same transaction. */
  start?: (tx: Tx) => Promise<void>;
  finish?: (tx: Tx) => Promise<void>;
}

/**
 * Replaces everything in `target` with one moment of `source`, and checks the totals: all or
 * nothing. Both must have had the same migrations. No series of the target's goes back, so a number
 * that it gave out is never given again.
 */
export async function copyDatabase(
  source: Database,
  target: Database,
  { whileAlone = () => Promise.resolve(), start, finish }: CopyOptions = {},
): Promise<Totals> {
  const tables = await tablesOf(source, target);
  const snapshot = source
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only');

  async function copy(from: AnyTables, tx: Tx): Promise<Totals> {
    const to = tx.withoutPlugins() as unknown as AnyTables;
    if (target.dialect === 'sqlite') await sql`pragma defer_foreign_keys = on`.execute(to);
    await start?.(tx);
    const counters = await readCounters(tx);
    const totals = await replaceRows(from, to, tables, source.dialect === 'postgres');
    await raiseCounters(tx, counters);
    tx.markChanged(EVERYTHING_CHANGED, ['all']);
    await finish?.(tx);
    return totals;
  }

  return snapshot.execute((reading) =>
    target.transact((tx) => copy(reading.withoutPlugins() as unknown as AnyTables, tx), {
      patience: MINUTE,
      whileAlone,
    }),
  );
}
