import { DAY, dayOf, startOfDay } from '@pallu/rules';
import { sql } from 'kysely';
import { unique } from '../../../platform/collections';
import { holdsNoPersonalData, type Tx } from '../../../platform/db';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** Triggers write one for each change to an order or a product that can alter a total. */
    changeMarks: { subjectId: string; at: number | null };
    staleDays: { day: number };
  }
}
holdsNoPersonalData('changeMarks', 'staleDays');

const MARKS_AT_ONCE = 100;
const A_MIDNIGHT = startOfDay('2000-01-01');

/**
 * Turns some marks into the days on which their orders or products counted, or count now, and says
 * whether more may be left. The marks go before anything is read, so a change that commits meanwhile
 * leaves its own behind.
 */
export async function findStaleDays(tx: Tx): Promise<boolean> {
  const some = tx
    .selectFrom('changeMarks')
    .select('subjectId')
    .orderBy('subjectId')
    .limit(MARKS_AT_ONCE);
  const marks = await tx
    .deleteFrom('changeMarks')
    .where('subjectId', 'in', some)
    .returningAll()
    .execute();
  if (marks.length === 0) return false;

  const ids = sql.join(unique(marks.map(({ subjectId }) => subjectId)));
  const { rows: current } = await sql<{ at: number | null }>`
    select distinct at - (at - ${sql.lit(A_MIDNIGHT)}) % ${sql.lit(DAY)} as at from (
      select confirmed_at as at from orders where id in (${ids})
      union all select created_at from line_earnings where order_id in (${ids})
      union all select created_at from bookings where order_id in (${ids})
      union all select created_at from payments where order_id in (${ids})
      union all select dispatched_at from shipments where order_id in (${ids})
      union all select created_at from line_earnings
        where order_id in (select order_id from order_lines where product_id in (${ids}))
    ) as times`.execute(tx);
  const days = unique([...marks, ...current].flatMap(({ at }) => (at === null ? [] : dayOf(at))));
  if (days.length > 0)
    await tx
      .insertInto('staleDays')
      .values(days.map((day) => ({ day: startOfDay(day) })))
      .onConflict((known) => known.doNothing())
      .execute();
  return marks.length >= MARKS_AT_ONCE;
}
