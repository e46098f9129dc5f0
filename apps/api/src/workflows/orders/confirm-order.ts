import type { Shop } from '../../context';
import { removeBoughtLines } from '../../modules/checkout/cart';
import { describeOrder, type OrderChange, type OrderRecord } from '../../modules/orders';
import type { Tx } from '../../platform/db';
import { mailSeller, mailShopper } from './order-notices';

export async function clearBoughtLines(tx: Tx, { userId, lines }: OrderRecord): Promise<void> {
  if (userId === null) return;
  const bought = lines.map(({ id, variantId }) => ({
    variantId,
    addOnIds: lines.filter(({ parentLineId }) => parentLineId === id).map(({ addOnId }) => addOnId),
  }));
  await removeBoughtLines(tx, userId, bought);
}

/** The order is paid, or will be on delivery: it is now the seller's to send. */
export async function confirmOrder(shop: Shop, change: OrderChange, note = ''): Promise<void> {
  const { tx, order, actorId } = change;
  change.confirm(note);
  await clearBoughtLines(tx, order);
  await mailShopper(shop, tx, order);
  // Staff need no telling of what they have just done.
  if (actorId) change.set({ seenAt: tx.now });
  else
    await mailSeller(
      shop,
      tx,
      order,
      'is new',
      `${order.name} has ordered:\n${describeOrder(order)}`,
    );
}
