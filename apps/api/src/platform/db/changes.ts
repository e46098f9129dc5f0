import type { Kysely } from 'kysely';
import { chunks } from '../collections';
import type { Tables } from './tables';

export type Change = Tables['changes'];

/** The topic of a restore, after which no copy in memory can be trusted. */
export const EVERYTHING_CHANGED = 'everything';

/**
 * The next number of a named series. The series stays locked until the transaction ends, so its
 * numbers have no gaps and become visible in order. Take one as late as possible.
 * With a `count`, it takes that many and returns the last.
 */
export async function nextNumber(tx: Kysely<Tables>, name: string, count = 1): Promise<number> {
  const { value } = await tx
    .insertInto('counters')
    .values({ name, value: count })
    .onConflict((row) =>
      row.column('name').doUpdateSet((eb) => ({ value: eb('counters.value', '+', count) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export async function writeChanges(
  tx: Kysely<Tables>,
  changed: Omit<Change, 'revision'>[],
): Promise<void> {
  if (changed.length === 0) return;
  const revision = await nextNumber(tx, 'revision');
  for (const batch of chunks(changed, 1000)) {
    await tx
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

export function latestRevision(db: Kysely<Tables>): Promise<number> {
  return lastNumber(db, 'revision');
}

/** What any process has changed after a revision: how copies in memory stay true. */
export function changesSince(db: Kysely<Tables>, revision: number): Promise<Change[]> {
  return db.selectFrom('changes').selectAll().where('revision', '>', revision).execute();
}
