import type { FeedEventType } from '@pallu/rules';
import { sql, type InsertQueryBuilder, type Kysely, type RawBuilder } from 'kysely';
import { compiledOnce, writeAhead } from './compiled-once';
import type { Tx } from './database';
import { insertAll } from './queries';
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

const take = compiledOnce((db, { name, value }: Counter) => counting(db, name, value));

/**
 * The next number of a named series. The series stays locked until the transaction ends, so its
 * numbers have no gaps and become visible in order. Take one as late as possible.
 * With a `count`, it takes that many and returns the last.
 */
export async function nextNumber(tx: Kysely<Tables>, name: string, count = 1): Promise<number> {
  const [{ value }] = (await take(tx, { name, value: count })) as [{ value: number }];
  return value;
}

export interface Announcement {
  type: FeedEventType;
  data: FeedData;
}

/** An event's `sequence` is its revision times this, plus its place in that revision. */
const PER_REVISION = 1000;

type Mark = Omit<Change, 'revision'>;

function marking(
  tx: Kysely<Tables>,
  changed: Mark[],
  revision: RawBuilder<number>,
): InsertQueryBuilder<Tables, 'changes', unknown> {
  return tx
    .insertInto('changes')
    .values(changed.map((change) => ({ ...change, revision })))
    .onConflict((row) => row.columns(['topic', 'subject']).doUpdateSet({ revision }));
}

const mark = compiledOnce((db, { marks, revision }: { marks: Mark[]; revision: number }) =>
  marking(db, marks, sql`${revision}`),
);

/** The events go as arrays, so that one prepared statement serves any number of them. */
const writeTogether = writeAhead(
  (db, input: { marks: Mark[]; types: string[]; data: string[]; now: number }) => {
    const { marks, types, data, now } = input;
    const revision = sql<number>`(select value from taken)`;
    const marked = marks.length > 0 ? sql`, marked as (${marking(db, marks, revision)})` : sql``;
    return sql`with taken as (${counting(db, 'revision', 1)}) ${marked}
      insert into feed_events (sequence, type, data, created_at)
      select value * ${sql.lit(PER_REVISION)} + place - 1, type, data, ${now}::bigint
      from taken, unnest(${types}::text[], ${data}::text[])
        with ordinality as event (type, data, place)`;
  },
);

/**
 * A transaction's last step. Its revision stays locked until it commits, so whoever sees an event
 * can see every earlier one, whichever transaction began first.
 */
export async function writeChanges(tx: Tx, changed: Mark[]): Promise<void> {
  for (let from = 0; from < Math.max(changed.length, tx.announced.length); from += PER_REVISION) {
    const marks = changed.slice(from, from + PER_REVISION);
    const events = tx.announced
      .slice(from, from + PER_REVISION)
      .map(({ type, data }) => ({ type, data: toJson(data), createdAt: tx.now }));
    // An old backup is copied in before its migrations have made the feed's table.
    if (tx.joinsWrites && events.length > 0) {
      const [types, data] = [events.map((each) => each.type), events.map((each) => each.data)];
      await writeTogether(tx, { marks, types, data, now: tx.now });
      continue;
    }
    const revision = await nextNumber(tx, 'revision');
    if (marks.length > 0) await mark(tx, { marks, revision });
    const rows = events.map((each, at) => ({ ...each, sequence: revision * PER_REVISION + at }));
    await insertAll(tx, 'feedEvents', rows);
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
export const changesSince = compiledOnce((db, revision: number) =>
  db.selectFrom('changes').selectAll().where('revision', '>', revision),
);
