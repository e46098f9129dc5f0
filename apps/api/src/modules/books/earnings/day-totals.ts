import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { dayOf } from '@pallu/rules';
import { sql, type RawBuilder } from 'kysely';
import { holdsNoPersonalData, type Database, type Tx } from '../../../platform/db';
import type { Job } from '../../../platform/jobs';
import { dailyEntriesOf, during, TRAITS, type Entries, type Trait } from './entries';
import { TALLIED } from './figures';
import type { Period, Tally } from './schemas';
import { findStaleDays } from './stale-days';

/** A buyer counts once however many days she buys on, so buyers have no totals. */
type Daily = Exclude<keyof Tally, 'customers' | 'repeatCustomers'>;
export const DAILY = TALLIED.filter(
  (name): name is Daily => name !== 'customers' && name !== 'repeatCustomers',
);

declare module '../../../platform/db/tables' {
  interface Tables {
    dayTotals: { day: number; trait: Trait; value: string; first: number } & Record<Daily, number>;
  }
}
holdsNoPersonalData('dayTotals');

/** Only so that a report finds little left to do. */
export const dayTotalsJob: Job<null> = { kind: 'day-totals', maxAttempts: Infinity };

/** More than any time, so that entries stand by their kind first, and then by their day. */
const KIND_STEP = 1e13;

/** One kind's entries, in the columns that all kinds share. */
function inCommonColumns({ rows, traits, adds }: Entries, kind: number): RawBuilder<unknown> {
  const columns = [
    ...TRAITS.map((trait) =>
      traits.includes(trait) ? sql.ref(trait) : sql`cast(null as text) as ${sql.ref(trait)}`,
    ),
    ...DAILY.map((figure) => sql`${adds[figure] ?? sql`0`} as ${sql.ref(figure)}`),
  ];
  return sql`
    select ${sql.lit(kind * KIND_STEP)} + row_number() over (order by at, id) as position,
      ${sql.join(columns)}
    from (${rows}) as entry`;
}

async function addUpDay(db: Database, tx: Tx, start: number): Promise<void> {
  const kinds = dailyEntriesOf(db, { from: dayOf(start), to: dayOf(start) }).map(inCommonColumns);
  const day = sql`cast(${start} as bigint)`;
  const figures = DAILY.map((figure) => sql.ref(figure));
  const totals = TRAITS.map(
    (trait) => sql`
      select ${day}, ${sql.lit(trait)}, ${sql.ref(trait)}, ${day} + min(position),
        ${sql.join(figures.map((figure) => sql`sum(${figure})`))}
      from entries where ${sql.ref(trait)} is not null group by ${sql.ref(trait)}`,
  );
  await tx.deleteFrom('staleDays').where('day', '=', start).execute();
  // Naming the traits lets it use the key.
  await tx.deleteFrom('dayTotals').where('trait', 'in', TRAITS).where('day', '=', start).execute();
  await sql`
    insert into day_totals (day, trait, value, first, ${sql.join(figures)})
    with entries as materialized (${sql.join(kinds, sql` union all `)})
    ${sql.join(totals, sql` union all `)}`.execute(tx);
}

/** Repeats a step while it says that more is left, each time in a short transaction, and one process at a time. */
async function repeat(db: Database, step: (tx: Tx) => Promise<boolean>): Promise<void> {
  const alone = async (tx: Tx): Promise<boolean> => {
    await tx.lock('day-totals');
    return step(tx);
  };
  while (await db.transact(alone)) await yieldToRequests();
}

/** Afterwards the totals of a period, or else of all days, hold every change that was committed before the call. */
export async function updateDayTotals(db: Database, period?: Period): Promise<void> {
  const isWanted = period ? during(period, 'day') : sql<boolean>`true`;
  // In one statement, since another process may be turning the one into the other.
  const { rows: pending } = await sql`
    select 1 from change_marks union all select 1 from stale_days where ${isWanted} limit 1`.execute(
    db,
  );
  if (pending.length === 0) return;

  await repeat(db, findStaleDays);
  await repeat(db, async (tx) => {
    const [stale, next] = await tx
      .selectFrom('staleDays')
      .select('day')
      .where(isWanted)
      .limit(2)
      .execute();
    if (stale) await addUpDay(db, tx, stale.day);
    return next !== undefined;
  });
}
