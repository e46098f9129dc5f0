import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { sql, type Expression, type Insertable, type SelectQueryBuilder } from 'kysely';
import { chunks, sum } from '../collections';
import { ShopError } from '../errors';
import { writeAhead } from './compiled-once';
import type { Tx } from './database';
import type { Tables } from './tables';

// Both databases limit the values in one statement; 500 rows of any table here stay within it.
const BATCH = 500;
const STEP = 250;

type RowsByTable = { [Table in keyof Tables]?: readonly Insertable<Tables[Table]>[] };
type TableRows = [keyof Tables, readonly Insertable<Tables[keyof Tables]>[]];

/** More than one table is for PostgreSQL alone. */
const insert = writeAhead((db, rowsByTable: RowsByTable) => {
  const inserts = (Object.entries(rowsByTable) as TableRows[]).map(([table, rows]) =>
    db.insertInto(table).values(rows),
  );
  const [first] = inserts;
  if (first && inserts.length === 1) return first;
  const named = inserts.map((each, index) => sql`${sql.id(`insert${index}`)} as (${each})`);
  return sql`with ${sql.join(named)} select`;
});

/** Inserts any number of rows, none included. */
export async function insertAll<Table extends keyof Tables>(
  tx: Tx,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const batch of chunks(rows, BATCH)) await insert(tx, { [table]: batch });
}

/** Inserts into several tables, parents first, in one statement where the database can. */
export async function insertTogether(tx: Tx, rowsByTable: RowsByTable): Promise<void> {
  const tables = (Object.entries(rowsByTable) as TableRows[]).filter(([, rows]) => rows.length > 0);
  if (tx.joinsWrites && tables.length > 1 && sum(tables, ([, rows]) => rows.length) <= BATCH)
    await insert(tx, Object.fromEntries(tables));
  else for (const [table, rows] of tables) await insertAll(tx, table, rows);
}

/** Runs an `in (...)` query for any number of keys, none included, in key order. */
export async function selectAmong<Row>(
  keys: Iterable<string>,
  query: (batch: string[]) => { execute(): Promise<Row[]> } | Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const batch of chunks([...new Set(keys)].sort(), BATCH)) {
    const asked = query(batch);
    rows.push(await ('execute' in asked ? asked.execute() : asked));
  }
  return rows.flat();
}

/** Reads an ordered query of any length in steps that keep the shop answering. `after` resumes it after a row. */
export async function* inSteps<Row>(
  after: (last?: Row) => { limit(count: number): { execute(): Promise<Row[]> } },
  size = STEP,
): AsyncGenerator<Row[]> {
  for (let last: Row | undefined; ;) {
    const rows = await after(last).limit(size).execute();
    if (rows.length > 0) yield rows;
    if (rows.length < size) return;
    last = rows.at(-1);
    await yieldToRequests();
  }
}

/** Whether a column holds this text anywhere, in any case. `%` and `_` mean themselves. */
export function contains(column: string, text: string): Expression<boolean> {
  // SQLite's own upper() is several times as quick as our lower(), but knows only ASCII.
  const isPlain = !/(?!\p{ASCII})\p{Cased}/u.test(text);
  const [fold, folded] = isPlain
    ? [sql`upper`, text.toUpperCase()]
    : [sql`lower`, text.toLowerCase()];
  const pattern = `%${folded.replace(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`${fold}(${sql.ref(column)}) like ${pattern} escape '!'`;
}

export interface Paging {
  page: number;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

/** One page of an ordered query, and how many rows it has in all. */
export async function selectPage<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { page, limit }: Paging,
): Promise<Page<Row>> {
  const counting = query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>();
  const { total } = await counting.executeTakeFirstOrThrow();
  const items = await query
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  return { items, total };
}

/** As `selectPage`, for a query that reads every row: it counts them as it goes. */
export async function selectPageInOnePass<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  paging: Paging,
): Promise<Page<Row>> {
  const rows = await query
    .select(sql<number>`count(*) over ()`.as('matching'))
    .limit(paging.limit)
    .offset((paging.page - 1) * paging.limit)
    .$castTo<Row & { matching: number }>()
    .execute();
  if (rows.length === 0 && paging.page > 1) return selectPage(query, paging);
  return { items: rows, total: rows[0]?.matching ?? 0 };
}

/** If the shop refuses `work`, its writes are undone, the transaction goes on, and the answer is false. */
export async function unlessRefused(tx: Tx, work: () => Promise<unknown>): Promise<boolean> {
  const announced = tx.announced.length;
  await sql`savepoint attempt`.execute(tx);
  const isDone = await work().then(
    () => true,
    async (error: unknown) => {
      if (!(error instanceof ShopError)) throw error;
      await sql`rollback to savepoint attempt`.execute(tx);
      tx.announced.splice(announced);
      return false;
    },
  );
  await sql`release savepoint attempt`.execute(tx);
  return isDone;
}
