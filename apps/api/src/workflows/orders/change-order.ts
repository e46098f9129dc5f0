import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { updateDocuments } from '../../modules/books/invoices';
import { lockOrder, OrderChange, type OrderKey, type OrderRecord } from '../../modules/orders';

/** An order, and the member of staff who acts on it, if one does. */
export type Target = OrderKey & { actorId?: string };

/** Saves the order, issues whatever invoice or credit note it now calls for, and tells staff. */
export async function finishChange({ realtime }: Shop, change: OrderChange): Promise<OrderRecord> {
  const { tx, order } = change;
  if (!(await change.save())) return order;
  await updateDocuments(tx, order);
  const { id: _id, number, total } = order;
  tx.afterCommit(() => {
    if (change.confirms) realtime.tellStaff('newOrder', { _id, number, total: toRupees(total) });
    else realtime.tellStaff('orderChanged', { _id });
  });
  return order;
}

/** One transaction on one locked order. Every change to an existing order goes through here. */
export function changeOrder(
  shop: Shop,
  target: Target,
  work: (change: OrderChange) => Promise<void> | void,
): Promise<OrderRecord> {
  return shop.db.transact(async (tx) => {
    const change = new OrderChange(tx, await lockOrder(tx, target), { actorId: target.actorId });
    await work(change);
    return finishChange(shop, change);
  });
}
