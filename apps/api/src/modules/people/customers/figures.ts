import { toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { indexById } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import { CREDIT } from './credit';
import { contactOf, resellerOf } from './records';
import type { Customer } from './schemas';
import { MARGIN_DUE, orderCounts } from '../../orders';

export const WAS_REFUSED = sql<boolean>`exists (
  select 1 from shipments where shipments.order_id = orders.id and shipments.status = 'refused')`;

const OWN = sql`from orders where orders.customer_id = customers.id and ${orderCounts()}`;

const PAST = sql`from past_orders where past_orders.customer_id = customers.id and stands = 1`;

/**
 * With the orders of the seller's former shop. Each is read from the indexes of orders by customer
 * alone, so none is stored and none can go stale.
 */
export const FIGURES = {
  orderCount: sql<number>`((select count(*) ${OWN}) + (select count(*) ${PAST}))`,
  spent: sql<number>`((select coalesce(sum(total - credited), 0) ${OWN}) + (select coalesce(sum(spent), 0) ${PAST}))`,
  lastOrderAt: sql<
    number | null
  >`coalesce((select max(orders.created_at) ${OWN}), (select max(placed_at) ${PAST}))`,
};

const REFUSALS = sql<number>`(select count(*) ${OWN} and ${WAS_REFUSED})`;

/** In the order of `ids`. */
export async function presentCustomers(db: Reader, ids: string[]): Promise<Customer[]> {
  const rows = await selectAmong(ids, (batch) =>
    db
      .selectFrom('customers')
      .selectAll()
      .select([
        CREDIT.as('credit'),
        FIGURES.orderCount.as('orderCount'),
        FIGURES.spent.as('spent'),
        FIGURES.lastOrderAt.as('lastOrderAt'),
        REFUSALS.as('refusals'),
        MARGIN_DUE.as('marginDue'),
      ])
      .where('id', 'in', batch),
  );
  const byId = indexById(rows);
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map((row) => ({
      _id: row.id,
      ...contactOf(row),
      orderCount: row.orderCount,
      spent: toRupees(row.spent),
      credit: toRupees(row.credit),
      refusals: row.refusals,
      lastOrderAt: row.lastOrderAt === null ? null : toIsoTime(row.lastOrderAt),
      prepaidOnly: row.prepaidOnly === 1,
      blocked: row.blocked === 1,
      note: row.note,
      reseller: resellerOf(row),
      marginDue: toRupees(row.marginDue),
    }));
}

/** What the risk of cash on delivery is judged by. */
export function readTrackRecord(
  db: Reader,
  id: string,
): Promise<{ refusals: number; deliveries: number }> {
  return db
    .selectFrom('customers')
    .select([
      REFUSALS.as('refusals'),
      sql<number>`(select count(*) ${OWN} and orders.status = 'delivered')`.as('deliveries'),
    ])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}
