import { sql, type InsertQueryBuilder, type Kysely, type QueryCreator } from 'kysely';
import { chunks } from '../collections';
import type { Tables } from './tables';

export type Change = Tables['changes'];

/** The topic of a restore, after which no copy in memory can be trusted. */
export const EVERYTHING_CHANGED = 'everything';

function counting(
  tx: Kysely<Tables>,
  name: string,
  count: number,
): InsertQueryBuilder<Tables, 'counters', { value: number }> {
  return tx
    .insertInto('counters')
    .values({ name, value: count })
    .onConflict((row) =>
      row.column('name').doUpdateSet((eb) => ({ value: eb('counters.value', '+', count) })),
    )
    .returning('value');
}

/**
 * The next number of a named series. The series stays locked until the transaction ends, so its
 * numbers have no gaps and become visible in order. Take one as late as possible.
 * With a `count`, it takes that many and returns the last.
 */
export async function nextNumber(tx: Kysely<Tables>, name: string, count = 1): Promise<number> {
  return (await counting(tx, name, count).executeTakeFirstOrThrow()).value;
}

export async function writeChanges(
  tx: Kysely<Tables>,
  changed: Omit<Change, 'revision'>[],
  inOneStatement: boolean,
): Promise<void> {
  for (const batch of chunks(changed, 1000)) {
    const [writer, revision] = inOneStatement
      ? [
          tx.with('taken', () => counting(tx, 'revision', 1)),
          sql<number>`(select value from taken)`,
        ]
      : [tx, await nextNumber(tx, 'revision')];
    await (writer as QueryCreator<Tables>)
      .insertInto('changes')
      .values(batch.map((change) => ({ ...change, revision })))
      .onConflict((row) => row.columns(['topic', 'subject']).doUpdateSet({ revision }))
      .execute();
  }
}

/** The last number taken from a series, or 0. */
export async function lastNumber(db: Kysely<Tables>, name: string): Promise<number> {
  const row = await db
    .selectFrom('counters')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value ?? 0;
}

export type Counter = Tables['counters'];

export function readCounters(db: Kysely<Tables>): Promise<Counter[]> {
  return db.selectFrom('counters').selectAll().execute();
}

/** Moves each series on to its value, unless it is further already. */
export async function raiseCounters(tx: Kysely<Tables>, counters: Counter[]): Promise<void> {
  for (const { name, value } of counters) {
    const behind = value - (await lastNumber(tx, name));
    if (behind > 0) await nextNumber(tx, name, behind);
  }
}

export function latestRevision(db: Kysely<Tables>): Promise<number> {
  return lastNumber(db, 'revision');
}

/** What any process has changed after a revision: how copies in memory stay true. */
export function changesSince(db: Kysely<Tables>, revision: number): Promise<Change[]> {
  return db.selectFrom('changes').selectAll().where('revision', '>', revision).execute();
}
