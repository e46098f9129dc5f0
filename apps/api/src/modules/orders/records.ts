import { groupBy } from '../../platform/collections';
import { selectAmong, type Reader, type Tx } from '../../platform/db';
import { notFound } from '../../platform/errors';
import type { OrderRecord, OrderRow } from './tables';

export type OrderKey = { id: string } | { token: string } | { upiReference: string };

export async function withLines(db: Reader, orders: OrderRow[]): Promise<OrderRecord[]> {
  const rows = await selectAmong(
    orders.map(({ id }) => id),
    (batch) => db.selectFrom('orderLines').selectAll().where('orderId', 'in', batch).orderBy('id'),
  );
  const lines = groupBy(rows, (line) => line.orderId);
  return orders.map((order) => ({ ...order, lines: lines.get(order.id) ?? [] }));
}

function conditionFor(key: OrderKey): [column: 'id' | 'token' | 'upiReference', value: string] {
  if ('id' in key) return ['id', key.id];
  return 'token' in key ? ['token', key.token] : ['upiReference', key.upiReference];
}

export async function findOrder(
  db: Reader,
  key: OrderKey,
  { lock = false } = {},
): Promise<OrderRecord | undefined> {
  const [column, value] = conditionFor(key);
  const query = db.selectFrom('orders').selectAll().where(column, '=', value);
  const [order] = await withLines(db, await (lock ? query.forUpdate() : query).execute());
  return order;
}

function required(order: OrderRecord | undefined): OrderRecord {
  if (!order) throw notFound('Order not found');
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
