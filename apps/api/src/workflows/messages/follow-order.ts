import type { Shop } from '../../context';
import { refreshMessages } from '../../modules/messages';
import { findOrder } from '../../modules/orders';
import type { Tx } from '../../platform/db';

/** For a message that is unsent again: its order may have moved on meanwhile. */
export async function followOrder(shop: Shop, tx: Tx, orderId: string | null): Promise<void> {
  const order = orderId ? await findOrder(tx, { id: orderId }) : undefined;
  if (!order) return;
  await refreshMessages(tx, order, shop.config);
  tx.afterCommit(() => shop.realtime.tellStaff('orderChanged', { _id: order.id }));
}
