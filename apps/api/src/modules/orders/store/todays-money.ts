import { dayOf, startOfDay, toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import type { Reader } from '../../../platform/db';
import { orderCounts } from './counting';

/** A confirmed order whose shopper has yet to pay some of it. */
// eslint-disable-next-line pallu/words -- SQL
export const OWES_ON_A_SALE = `payment_status in ('due', 'submitted') and balance > 0
  and confirmed_at is not null and status <> 'cancelled'`;

/** What Today opens on, in rupees. Each sum is spelled as the index that answers it. */
export async function addUpToday(
  db: Reader,
  now: number,
): Promise<Record<'sold' | 'toReceive' | 'booked', number>> {
  const { sold, withCouriers, due, booked } = await db
    .selectNoFrom([
      sql<number>`(select coalesce(sum(total - credited), 0) from orders
        where confirmed_at >= ${startOfDay(dayOf(now))} and ${orderCounts()})`.as('sold'),
      sql<number>`(select coalesce(sum(courier_owes), 0) from orders
        where courier_owes > 0)`.as('withCouriers'),
      sql<number>`(select coalesce(sum(balance), 0) from orders
        where ${sql.raw(OWES_ON_A_SALE)})`.as('due'),
      sql<number>`(select coalesce(sum(balance), 0) from orders
        where status = 'pending' and payment_status <> 'submitted' and balance > 0)`.as('booked'),
    ])
    .executeTakeFirstOrThrow();
  return {
    sold: toRupees(sold),
    toReceive: toRupees(withCouriers + due),
    booked: toRupees(booked),
  };
}
