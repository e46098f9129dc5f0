import type { Shop } from '../../context';
import {
  creditAll,
  formatPaise,
  getOrder,
  type Actor,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { dropLinks } from '../../modules/payments';
import { enqueue, type Job } from '../../platform/jobs';
import { closeLinksIfAble } from '../payments/payment-links';
import { changeOrder, type Target } from './change-order';
import { mailSeller, mailShopper } from './order-notices';
import { releaseStock } from './order-stock';

export const expireOrderJob: Job<{ orderId: string }> = {
  kind: 'expire-order',
  maxAttempts: Infinity,
};

/** Keeps a pending order's pieces at least until then. */
export async function holdUntil({ tx, order }: OrderChange, time: number): Promise<void> {
  order.holdUntil = Math.max(order.holdUntil ?? 0, time);
  await enqueue(tx, expireOrderJob, { orderId: order.id }, { runAt: order.holdUntil });
}

/** Ends an order that has not been sent. Its pieces and its coupon are free again. */
export async function releaseOrder(
  change: OrderChange,
  step: 'cancel' | 'expire',
  actor: Actor,
  note = '',
): Promise<void> {
  const { tx, order } = change;
  change.take(step, actor, note);
  const everything = order.lines.map((line) => ({ line, quantity: line.quantity, restock: true }));
  await releaseStock(change, everything, step === 'cancel' ? 'cancellation' : 'expiry');
  creditAll(order);
  await dropLinks(tx, order.id);
}

/** By staff if the target names one, and otherwise by the shopper. */
export async function cancelOrder(shop: Shop, target: Target, note = ''): Promise<OrderRecord> {
  await closeLinksIfAble(shop, await getOrder(shop.db, target));
  return changeOrder(shop, target, async (change) => {
    const { tx, order, actorId } = change;
    await releaseOrder(change, 'cancel', actorId ? 'staff' : 'shopper', note);
    if (actorId || order.confirmedAt !== null) await mailShopper(shop, tx, order);
    if (actorId || order.confirmedAt === null) return;
    const held = order.paid - order.refunded;
    const refund = held > 0 ? ` Please refund ${formatPaise(held)}.` : '';
    await mailSeller(
      shop,
      tx,
      order,
      'was cancelled',
      `${order.name} has cancelled it, and the pieces are back in stock.${refund}`,
    );
  });
}
