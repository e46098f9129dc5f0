import type { Shop } from '../../context';
import { findOrder } from '../../modules/orders';
import { refreshMessages } from '../../modules/people/notices';
import type { Tx } from '../../platform/db';

/** For a message that is unsent again: its order may have moved on meanwhile. */
export async function followOrder(shop: Shop, tx: Tx, orderId: string | null): Promise<void> {
  const order = orderId ? await findOrder(tx, { id: orderId }) : undefined;
  if (!order) return;
  await refreshMessages(tx, order, shop.config);
  tx.afterCommit(() => shop.realtime.tellStaff('orderChanged', { _id: order.id }));
}
