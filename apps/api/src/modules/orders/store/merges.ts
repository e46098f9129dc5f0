import type { Reader, Tx } from '../../../platform/db';
import { isResale } from '../destination';
import { MOVED_PARTS, UNSENT_STATUSES } from '../merging';
import type { OrderRecord, OrderRow } from '../tables';
import { withParts } from './records';

export const MAX_MERGED = 20;

/** A customer's latest orders of which nothing has left. */
async function unsentRows(db: Reader, customerId: string, limit: number): Promise<OrderRow[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('customerId', '=', customerId)
    .where('sender', '=', '')
    .where('status', 'in', UNSENT_STATUSES)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('shipments')
            .select('shipments.id')
            .whereRef('shipments.orderId', '=', 'orders.id')
            .where('shipments.status', '<>', 'packed'),
        ),
      ),
    )
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
}

export async function unsentOrdersOf(db: Reader, customerId: string): Promise<OrderRecord[]> {
  return withParts(db, await unsentRows(db, customerId, MAX_MERGED));
}

export async function hasOtherUnsent(db: Reader, order: OrderRow): Promise<boolean> {
  const { id, customerId } = order;
  if (customerId === null || isResale(order)) return false;
  return (await unsentRows(db, customerId, 2)).some((row) => row.id !== id);
}

/** Orders that were merged into the first follow it, so that a pointer never leads to another. */
export async function moveParts(tx: Tx, fromId: string, orderId: string): Promise<void> {
  for (const table of Object.values(MOVED_PARTS))
    await tx.updateTable(table).set({ orderId }).where('orderId', '=', fromId).execute();
  await tx
    .updateTable('orders')
    .set({ mergedInto: orderId })
    .where('mergedInto', '=', fromId)
    .execute();
}
