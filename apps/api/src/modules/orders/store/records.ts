import { msg } from '@pallu/messages';
import { groupBy } from '../../../platform/collections';
import { fromJson, selectAmong, type Reader, type Tables, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import type { OrderRecord, OrderRow } from '../tables';
import type { Part } from './save';

/** A merged order's token leads to the order that it became part of. So does its id, with `follows`. */
export type OrderKey = { id: string; follows?: true } | { token: string };

async function partsOf<Table extends Part>(
  db: Reader,
  table: Table,
  orders: OrderRow[],
): Promise<(orderId: string) => Tables[Table][]> {
  const rows = await selectAmong(
    orders.map(({ id }) => id),
    (batch) =>
      db
        .selectFrom(table as 'orderLines')
        .selectAll()
        .where('orderId', 'in', batch)
        .orderBy('id'),
  );
  const byOrder = groupBy(rows, (row) => row.orderId);
  return (orderId) => (byOrder.get(orderId) ?? []) as Tables[Table][];
}

export async function withParts(db: Reader, orders: OrderRow[]): Promise<OrderRecord[]> {
  // An order that is as it was placed has nothing but its lines.
  const revised = orders.filter(({ revision }) => revision > 0);
  const lines = await partsOf(db, 'orderLines', orders);
  const parcels = await partsOf(db, 'shipments', revised);
  const amendments = await partsOf(db, 'amendments', revised);
  const requests = await partsOf(db, 'returnRequests', revised);
  const payments = await partsOf(db, 'payments', revised);
  const movements = await partsOf(db, 'moneyMovements', revised);
  const refunded = revised.filter(({ id }) => movements(id).some(({ kind }) => kind === 'refund'));
  const refunds = await partsOf(db, 'refunds', refunded);
  return orders.map((order) => ({
    ...order,
    lines: lines(order.id),
    parcels: parcels(order.id).map((row) => ({ ...row, lines: fromJson(row.lines) })),
    amendments: amendments(order.id).map((row) => ({ ...row, changes: fromJson(row.changes) })),
    returnRequests: requests(order.id).map((row) => ({
      ...row,
      lines: fromJson(row.lines),
      photos: fromJson(row.photos),
    })),
    payments: payments(order.id),
    refunds: refunds(order.id),
    movements: movements(order.id),
  }));
}

export async function findOrder(
  db: Reader,
  key: OrderKey,
  { lock = false } = {},
): Promise<OrderRecord | undefined> {
  const [column, value] = 'id' in key ? (['id', key.id] as const) : (['token', key.token] as const);
  const query = db.selectFrom('orders').selectAll().where(column, '=', value);
  const [order] = await withParts(db, await (lock ? query.forUpdate() : query).execute());
  if (!order?.mergedInto || ('id' in key && !key.follows)) return order;
  return findOrder(db, { id: order.mergedInto, follows: true }, { lock });
}

function required(order: OrderRecord | undefined): OrderRecord {
  if (!order) throw notFound(msg('Order not found'));
  return order;
}

export async function getOrder(db: Reader, key: OrderKey): Promise<OrderRecord> {
  return required(await findOrder(db, key));
}

/** Every change to an order begins here, and before any product is locked. */
export async function lockOrder(tx: Tx, key: OrderKey): Promise<OrderRecord> {
  return required(await findOrder(tx, key, { lock: true }));
}

export async function wasEverOrdered(db: Reader, productId: string): Promise<boolean> {
  const lines = await db
    .selectFrom('orderLines')
    .select('id')
    .where('productId', '=', productId)
    .limit(1)
    .execute();
  return lines.length > 0;
}
