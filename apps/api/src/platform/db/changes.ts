import type { FeedEventType } from '@pallu/rules';
import { sql, type InsertQueryBuilder, type Kysely, type RawBuilder } from 'kysely';
import { toJson, type FeedData, type Tables } from './tables';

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

export interface Announcement {
  type: FeedEventType;
  data: FeedData;
}

/** An event's `sequence` is its revision times this, plus its place in that revision. */
const PER_REVISION = 1000;

type Writer = Kysely<Tables> & { now: number; joinsWrites: boolean; announced: Announcement[] };

function marking(
  tx: Writer,
  changed: Omit<Change, 'revision'>[],
  revision: RawBuilder<number>,
): InsertQueryBuilder<Tables, 'changes', unknown> {
  return tx
    .insertInto('changes')
    .values(changed.map((change) => ({ ...change, revision })))
    .onConflict((row) => row.columns(['topic', 'subject']).doUpdateSet({ revision }));
}

/**
 * A transaction's last step. Its revision stays locked until it commits, so whoever sees an event
 * can see every earlier one, whichever transaction began first.
 */
export async function writeChanges(tx: Writer, changed: Omit<Change, 'revision'>[]): Promise<void> {
  for (let from = 0; from < Math.max(changed.length, tx.announced.length); from += PER_REVISION) {
    const marks = changed.slice(from, from + PER_REVISION);
    const events = tx.announced
      .slice(from, from + PER_REVISION)
      .map(({ type, data }) => ({ type, data: toJson(data), createdAt: tx.now }));
    if (tx.joinsWrites) {
      const revision = sql<number>`(select value from taken)`;
      const marked = marks.length > 0 ? sql`, marked as (${marking(tx, marks, revision)})` : sql``;
      // As arrays, so that one prepared statement serves any number of events.
      await sql`with taken as (${counting(tx, 'revision', 1)}) ${marked}
        insert into feed_events (sequence, type, data, created_at)
        select value * ${sql.lit(PER_REVISION)} + place - 1, type, data, ${tx.now}::bigint
        from taken, unnest(${events.map(({ type }) => type)}::text[], ${events.map(({ data }) => data)}::text[])
          with ordinality as event (type, data, place)`.execute(tx);
      continue;
    }
    const revision = await nextNumber(tx, 'revision');
    if (marks.length > 0) await marking(tx, marks, sql`${revision}`).execute();
    const rows = events.map((each, at) => ({ ...each, sequence: revision * PER_REVISION + at }));
    if (rows.length > 0) await tx.insertInto('feedEvents').values(rows).execute();
  }
}

/** No event so far comes after this, and every later one will. */
export async function latestSequence(db: Kysely<Tables>): Promise<number> {
  return ((await latestRevision(db)) + 1) * PER_REVISION - 1;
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
