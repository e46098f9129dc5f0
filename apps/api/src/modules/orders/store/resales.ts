import { sql, type SelectQueryBuilder } from 'kysely';
import type { Reader, Tables } from '../../../platform/db';
import { signedAmountOf } from '../money/ledger';
import type { Movement } from '../money/tables';
import type { OrderRecord } from '../tables';
import { withParts } from './records';

/** Spelled as its index is. */
const IS_RESALE = sql<boolean>`sender <> ''`;

/** Of a row of `customers`. Below nought, she was paid a margin that has since been taken back. */
export const MARGIN_DUE = sql<number>`(select coalesce(sum(margin_due), 0) from orders
  where orders.customer_id = customers.id and ${IS_RESALE})`;

function resalesBy(db: Reader, customerId: string): SelectQueryBuilder<Tables, 'orders', object> {
  return db.selectFrom('orders').where('customerId', '=', customerId).where(IS_RESALE);
}

export async function latestResales(
  db: Reader,
  customerId: string,
  limit: number,
): Promise<OrderRecord[]> {
  const rows = resalesBy(db, customerId).selectAll().orderBy('number', 'desc').limit(limit);
  return withParts(db, await rows.execute());
}

/** Her latest order with this phone, which stays hers if her record is separated, or else her latest. */
export async function orderForPayout(
  db: Reader,
  customerId: string,
  phone: string,
): Promise<{ id: string } | undefined> {
  const latest = resalesBy(db, customerId).select('id').orderBy('number', 'desc').limit(1);
  return (await latest.where('phone', '=', phone).executeTakeFirst()) ?? latest.executeTakeFirst();
}

/** The resellers with whom something is unsettled, or only one of them. */
export function marginsDue(
  db: Reader,
  only?: string,
): Promise<{ customerId: string; name: string; amount: number }[]> {
  const amount = sql<number>`sum(margin_due)`;
  return (only ? resalesBy(db, only) : db.selectFrom('orders').where(IS_RESALE))
    .where('customerId', 'is not', null)
    .select(['customerId', sql<string>`max(sender)`.as('name'), amount.as('amount')])
    .groupBy('customerId')
    .having(amount, '<>', sql.lit(0))
    .orderBy('amount', 'desc')
    .$narrowType<{ customerId: string }>()
    .execute();
}

/** Those that have not been undone, the latest first. An amount below nought came from her. */
export async function payoutsTo(db: Reader, customerId: string): Promise<Movement[]> {
  const rows = await db
    .selectFrom('moneyMovements')
    .selectAll()
    .where('orderId', 'in', resalesBy(db, customerId).select('id'))
    .where('kind', '=', 'payout')
    .orderBy('id', 'desc')
    .execute();
  const undone = new Set(rows.map(({ reference }) => reference));
  return rows
    .filter(({ id, reference }) => !reference && !undone.has(id))
    .map((row) => ({ ...row, amount: signedAmountOf(row) }));
}
