import { MAX_BULK_ORDERS, tidyTrackingNumber } from '@pallu/rules';
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { selectAmong, type Reader, type Tables } from '../../../platform/db';
import type { ParcelStatus } from '../states';
import type { OrderRecord } from '../tables';
import { withParts } from './records';

type Condition = (eb: ExpressionBuilder<Tables, 'orders'>) => Expression<SqlBool>;

function hasParcel(status: ParcelStatus): Condition {
  return (eb) =>
    eb('id', 'in', eb.selectFrom('shipments').select('orderId').where('status', '=', status));
}

const WAITING = {
  booked: (eb) => eb('status', '=', 'pending').and('paymentStatus', '<>', 'submitted'),
  'upi-to-confirm': (eb) => eb('paymentStatus', '=', 'submitted'),
  unpacked: (eb) =>
    eb('status', '=', 'processing').and(eb('address', 'is not', null).or('collects', '=', 1)),
  unaddressed: (eb) =>
    eb('status', 'in', ['processing', 'packed']).and('address', 'is', null).and('collects', '=', 0),
  packed: (eb) => eb('collects', '=', 0).and(hasParcel('packed')(eb)),
  'to-collect': (eb) => eb('collects', '=', 1).and(hasParcel('packed')(eb)),
  travelling: hasParcel('in-transit'),
  'cash-due': (eb) => eb('courierOwes', '>', sql.lit(0)),
  attention: (eb) => eb('needsAttention', '=', sql.lit(1)),
} satisfies Record<string, Condition>;

export interface Waiting {
  orders: OrderRecord[];
  more: boolean;
}

/** The oldest orders that wait for one thing: as many as a bulk action takes. */
export async function ordersThatAre(db: Reader, waiting: keyof typeof WAITING): Promise<Waiting> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where(WAITING[waiting])
    .orderBy('createdAt')
    .orderBy('number')
    .limit(MAX_BULK_ORDERS + 1)
    .execute();
  return {
    orders: await withParts(db, rows.slice(0, MAX_BULK_ORDERS)),
    more: rows.length > MAX_BULK_ORDERS,
  };
}

export async function readOrders(db: Reader, ids: string[]): Promise<OrderRecord[]> {
  return withParts(
    db,
    await selectAmong(ids, (batch) => db.selectFrom('orders').selectAll().where('id', 'in', batch)),
  );
}

/** Newest first. It ignores spaces, case, and the leading noughts that a spreadsheet drops. */
export async function parcelsNumbered(
  db: Reader,
  trackingNumber: string,
): Promise<{ id: string; orderId: string }[]> {
  const key = tidyTrackingNumber(trackingNumber).replace(/^0+/, '');
  if (!key) return [];
  return db
    .selectFrom('shipments')
    .select(['id', 'orderId'])
    .where(sql<string>`ltrim(upper(replace(tracking_number, ' ', '')), '0')`, '=', key)
    .orderBy('id', 'desc')
    .execute();
}

/** Of the latest parcel that was sent without a booking. */
export async function lastCourier(db: Reader): Promise<string> {
  const latest = await db
    .selectFrom('shipments')
    .select(['courier', 'trackingUrl'])
    .where('dispatchedAt', 'is not', null)
    .orderBy('dispatchedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(MAX_BULK_ORDERS)
    .execute();
  return latest.find(({ courier, trackingUrl }) => courier && !trackingUrl)?.courier ?? '';
}
