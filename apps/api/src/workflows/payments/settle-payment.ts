import type { Shop } from '../../context';
import {
  amountDueOf,
  PAID_BY,
  payNowOfferOf,
  refundDueOf,
  formatPaise,
  goesAbroad,
  wasNoted,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import {
  addPayment,
  findPayment,
  noteGatewayFee,
  type GatewayLink,
  type GatewayPayment,
  type LinkRow,
  type PaymentRow,
} from '../../modules/payments';
import type { OrderEvent } from '../../modules/people/notices';
import { changeOrder } from '../orders/change-order';
import { confirmOrder } from '../orders/confirm-order';
import { recordEvent } from '../people/record-event';
import { reportProblem } from '../orders/report-problem';
import { retakeStock } from '../orders/order-stock';

/** Marks the history's entry for a payment that confirmed its order. */
export function confirmationKey(paymentId: string): string {
  return `confirmed-by:${paymentId}`;
}

/** Marks the entry for one that took up the discount for paying now. */
export function paidNowKey(paymentId: string): string {
  return `paid-now:${paymentId}`;
}

/**
 * Counts money once, by its reference; false if it was counted before. Money is never turned away:
 * a lapsed order revives if its pieces are free, and what cannot be used is flagged for a refund.
 */
export async function receivePayment(
  shop: Shop,
  change: OrderChange,
  payment: Pick<PaymentRow, 'method' | 'reference' | 'amount'> & { charged?: number },
): Promise<boolean> {
  const { tx, order } = change;
  const { method, reference, amount, charged = amount } = payment;
  const id = await addPayment(tx, {
    method,
    reference,
    amount,
    charged: charged === amount ? null : charged,
    orderId: order.id,
  });
  if (!id) return false;
  const [isFirst, owedBefore] = [order.paid === 0, refundDueOf(order)];
  const revives = order.status === 'expired' && isFirst && (await retakeStock(change));
  const confirms = order.status === 'pending' || revives;
  if (method !== 'cod' && amount === payNowOfferOf(order)) {
    change.setPayTerms('prepaid');
    change.set({ paymentMethod: method });
    change.note('paid-now', `${formatPaise(order.payNowDiscount)} off`, paidNowKey(id));
  }
  change.receive(amount, Math.max(0, amount - charged));
  if (isFirst && order.paid >= order.total) change.set({ paymentMethod: method });
  else if (confirms && method !== 'razorpay')
    change.set({ paymentMethod: goesAbroad(order) ? method : 'cod' });
  if (method === 'upi')
    change.set({ upiReference: reference ?? order.upiReference, upiToConfirm: 0 });
  else if (amountDueOf(order) === 0) change.set({ upiToConfirm: 0 });
  const details = [
    reference && `reference ${reference}`,
    charged !== amount && `Razorpay charged ${formatPaise(charged)}`,
  ];
  change.note(
    'payment',
    [`${formatPaise(amount)} ${PAID_BY[method]}`, ...details].filter(Boolean).join(', '),
    confirms ? confirmationKey(id) : undefined,
  );

  if (confirms)
    await confirmOrder(
      shop,
      change,
      revives ? 'Paid after its hold had ended; the pieces were still free' : '',
    );
  else if (refundDueOf(order) > owedBefore) {
    const owed = refundDueOf(order) - owedBefore;
    await recordEvent(shop, tx, { type: 'refund-owed', order, amount: owed });
  }
  return true;
}

/** A bank can confirm a payment days after the shopper gave it up and chose another way. */
function riskOfPayingTwice(
  order: OrderRecord,
  { amount, status }: LinkRow,
): OrderEvent | undefined {
  if (order.paymentStatus === 'submitted')
    return { type: 'paid-online-and-by-upi', order, amount, reference: order.upiReference ?? '' };
  const isExpected = status !== 'closed' && order.shipments.length === 0;
  if (order.paymentStatus !== 'due' || isExpected) return undefined;
  return {
    type: 'paid-online-after-cod',
    order,
    amount,
    left: amount === payNowOfferOf(order) ? 0 : Math.max(0, amountDueOf(order) - amount),
  };
}

/** An offer lowers what the gateway charges, and a fee raises it. Its word that our link is paid settles that. */
async function paysLink(
  shop: Shop,
  link: LinkRow,
  payment: GatewayPayment,
  known?: GatewayLink,
): Promise<boolean> {
  if (payment.currency !== 'INR') return false;
  if (payment.amount === link.amount) return true;
  const remote = known ?? (await shop.gateway?.findLink(link));
  const isItsPayment = remote?.payments.length === 1 && remote.payments[0]?.id === payment.id;
  return isItsPayment && remote.paid && remote.amount === link.amount && remote.currency === 'INR';
}

/** Serves the webhook, the browser's return and the reconciler alike, in any order and any number of times. */
export async function settlePayment(
  shop: Shop,
  link: LinkRow,
  payment: GatewayPayment,
  remote?: GatewayLink,
): Promise<void> {
  const { id, amount, currency } = payment;
  const isAccepted = await paysLink(shop, link, payment, remote);
  await changeOrder(shop, { id: link.orderId }, async (change) => {
    const { tx, order } = change;
    if (isAccepted) {
      const risk = riskOfPayingTwice(order, link);
      const isNew = await receivePayment(shop, change, {
        method: 'razorpay',
        reference: id,
        amount: link.amount,
        charged: amount,
      });
      if (payment.fee !== undefined) await noteGatewayFee(tx, id, payment.fee);
      if (isNew && risk) await reportProblem(shop, change, risk);
      else if (isNew && (await wasNoted(tx, order.id, id))) change.set({ problem: '' });
    } else if (!(await wasNoted(tx, order.id, id)) && !(await findPayment(tx, 'razorpay', id))) {
      const facts = { order, paymentId: id, currency, amount, expected: link.amount };
      await reportProblem(shop, change, { type: 'paid-wrong-amount', ...facts }, id);
    }
  });
}

/** Asks the gateway about a link, and settles whatever has been paid on it. */
export async function checkLink(shop: Shop, link: LinkRow): Promise<GatewayLink | undefined> {
  const remote = await shop.gateway?.findLink(link);
  for (const payment of remote?.payments ?? []) await settlePayment(shop, link, payment, remote);
  return remote;
}
