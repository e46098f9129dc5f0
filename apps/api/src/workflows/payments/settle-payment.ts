import type { Shop } from '../../context';
import {
  fellThrough,
  formatPaise,
  refundOwedNotice,
  wasNoted,
  withdrawCredits,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import {
  addPayment,
  type GatewayLink,
  type GatewayPayment,
  type LinkRow,
  type PaymentRow,
} from '../../modules/payments';
import { changeOrder } from '../orders/change-order';
import { confirmOrder } from '../orders/confirm-order';
import { mailSeller, mailShopper, reportProblem } from '../orders/order-notices';
import { retakeStock } from '../orders/order-stock';

const METHOD_NAMES = { razorpay: 'online', upi: 'by UPI', cash: 'in cash', cod: 'on delivery' };

/**
 * Counts money once, by its reference; false if it was counted before. Money is never turned away:
 * a lapsed order revives if its pieces are free, and what cannot be used is flagged for a refund.
 */
export async function receivePayment(
  shop: Shop,
  change: OrderChange,
  payment: Pick<PaymentRow, 'method' | 'reference' | 'amount'>,
): Promise<boolean> {
  const { tx, order } = change;
  const { method, reference, amount } = payment;
  if (!(await addPayment(tx, { ...payment, orderId: order.id }))) return false;
  const isFirst = order.paid === 0;
  order.paid += amount;
  if (isFirst && order.paid >= order.total) order.paymentMethod = method;
  change.note(
    'payment',
    `${formatPaise(amount)} ${METHOD_NAMES[method]}${reference ? `, reference ${reference}` : ''}`,
  );

  if (order.status === 'pending') await confirmOrder(shop, change);
  else if (order.status === 'expired' && isFirst && (await retakeStock(change))) {
    withdrawCredits(order);
    await confirmOrder(shop, change, 'Paid after its hold had ended; the pieces were still free');
  } else if (fellThrough(order) || order.paid > order.total) {
    const notice = refundOwedNotice(order);
    await mailShopper(shop, tx, order, notice);
    await mailSeller(shop, tx, order, 'needs a refund', notice.text);
  }
  return true;
}

/** A bank can confirm a payment days after the shopper gave it up and chose another way. */
function riskOfPayingTwice(
  { paymentStatus, total, upiReference }: OrderRecord,
  amount: number,
): string {
  const arrived = `${formatPaise(amount)} arrived online`;
  if (paymentStatus === 'due')
    return `${arrived} after the order became cash on delivery. Only ${formatPaise(total - amount)} is left to collect: tell the courier, or give back the extra cash.`;
  if (paymentStatus === 'submitted')
    return `${arrived}, and the shopper also gave UPI reference ${upiReference ?? ''}. If that is in your account too, she has paid twice: send it back.`;
  return '';
}

/** Serves the webhook, the browser's return and the reconciler alike, in any order and any number of times. */
export async function settlePayment(
  shop: Shop,
  link: LinkRow,
  { id, amount, currency }: GatewayPayment,
): Promise<void> {
  await changeOrder(shop, { id: link.orderId }, async (change) => {
    const { tx, order } = change;
    if (amount === link.amount && currency === 'INR') {
      const risk = riskOfPayingTwice(order, amount);
      const isNew = await receivePayment(shop, change, {
        method: 'razorpay',
        reference: id,
        amount,
      });
      if (isNew && risk) await reportProblem(shop, change, 'may be paid twice', risk);
    } else if (!(await wasNoted(tx, order.id, id))) {
      const problem = `Payment ${id} was for ${currency} ${(amount / 100).toFixed(2)}, not ${formatPaise(link.amount)}, so it was not accepted. Refund it in Razorpay's dashboard.`;
      await reportProblem(shop, change, 'was paid a wrong amount', problem, id);
    }
  });
}

/** Asks the gateway about a link, and settles whatever has been paid on it. */
export async function checkLink(shop: Shop, link: LinkRow): Promise<GatewayLink | undefined> {
  const remote = await shop.gateway?.findLink(link);
  for (const payment of remote?.payments ?? []) await settlePayment(shop, link, payment);
  return remote;
}
