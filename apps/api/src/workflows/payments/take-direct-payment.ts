import { DAY, HOUR, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountExpected,
  amountReceivable,
  awaitsUpiReference,
  findOrder,
  formatPaise,
  getOrder,
  PAID_BY,
  parcelsGone,
  wasNoted,
  type PaymentRequest,
  type OrderKey,
  type OrderRecord,
} from '../../modules/orders';
import {
  findPayment,
  isRemovable,
  paymentsOf,
  refundsOf,
  strikeOutPayment,
} from '../../modules/payments';
import { readSettings } from '../../modules/site/settings';
import { recordActivity } from '../../modules/people/activity';
import { conflict, invalid, type ShopError } from '../../platform/errors';
import { changeOrder, changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { recordEvent } from '../people/record-event';
import { holdUntil } from '../orders/release-order';
import { closeLinksIfAble } from './payment-links';
import { confirmationKey, paidNowKey, receivePayment } from './settle-payment';
import { payTermsOf } from './ways-to-pay';

export function referenceTaken(): ShopError {
  const message = 'This UPI reference has already been used for another order.';
  return conflict('reference_taken', message, { fields: { reference: message } });
}

export function giveUpiReference(
  shop: Shop,
  key: OrderKey,
  reference: string,
): Promise<OrderRecord> {
  return changeOrder(shop, key, async (change) => {
    const { tx, order } = change;
    if (order.upiReference === reference) return;
    if (!awaitsUpiReference(order))
      throw conflict('wrong_state', 'This order is not waiting for a UPI payment.');
    await tx.lock(`upi:${reference}`);
    if (
      (await findOrder(tx, { upiReference: reference })) ??
      (await findPayment(tx, 'upi', reference))
    )
      throw referenceTaken();
    // A corrected reference does not start the seller's three days again.
    if (!order.upiToConfirm) change.set({ upiGivenAt: tx.now, upiOverdue: 0 });
    change.set({ upiReference: reference, upiToConfirm: 1 });
    change.note('upi-reference', reference);
    await recordEvent(shop, tx, { type: 'upi-reference-given', order });
  });
}

export function rejectUpiReference(shop: Shop, target: Target): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    if (order.paymentStatus !== 'submitted')
      throw conflict('wrong_state', 'This order has no UPI reference to reject.');
    const reference = order.upiReference ?? '';
    change.note('upi-rejected', reference);
    change.set({ upiReference: null, upiToConfirm: 0 });
    await recordEvent(shop, tx, { type: 'upi-reference-rejected', order, reference });
    // Time for the shopper to correct a mistyped number.
    if (order.status === 'pending') await holdUntil(change, tx.now + HOUR);
  });
}

/** The seller's word that money has arrived: all that is due, or a part. */
export async function recordPayment(
  shop: Shop,
  target: Target,
  request: PaymentRequest,
): Promise<OrderRecord> {
  const { method, reference } = request;
  await closeLinksIfAble(shop, await getOrder(shop.db, target));
  return changeOrderOnce(shop, target, { kind: 'payment', request }, async (change) => {
    const { order } = change;
    requireRevision(order, request.revision);
    const due = amountReceivable(order);
    const amount = request.amount === undefined ? amountExpected(order) : toPaise(request.amount);
    if (due === 0) throw conflict('wrong_state', 'Nothing is due on this order.');
    if (amount > due) throw invalid('amount', `Only ${formatPaise(due)} is due.`);
    if (method === 'cod' && parcelsGone(order).length === 0)
      throw conflict(
        'wrong_state',
        'Cash on delivery cannot be collected before the parcel is dispatched.',
      );
    if (method !== 'upi') change.expectNoMoreThan(amount);
    const given = order.upiToConfirm ? order.upiReference : null;
    const payment = { method, amount, reference: method === 'upi' ? (reference ?? given) : null };
    if (!(await receivePayment(shop, change, payment))) throw referenceTaken();
    return `${formatPaise(amount)} ${PAID_BY[method]}`;
  });
}

/** Strikes out a payment that was recorded in error. If the order rested on it alone, it is on hold again. */
export function removePayment(shop: Shop, target: Target, paymentId: string): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    const payment = (await paymentsOf(tx, order.id)).find(({ id }) => id === paymentId);
    if (!payment) return;
    const { method, amount, reference } = payment;
    if (!isRemovable(payment, await refundsOf(tx, order.id)))
      throw conflict(
        'wrong_state',
        'A payment that was made online, or has been refunded from, cannot be struck out.',
      );
    await strikeOutPayment(tx, paymentId);
    change.receive(-amount);
    await recordActivity(
      tx,
      change.actorId,
      'refund',
      `Struck out a payment of ${formatPaise(amount)} on order ${order.number}`,
    );
    if (reference !== null && reference === order.upiReference) change.set({ upiReference: null });
    change.note(
      'struck-out',
      `${formatPaise(amount)} ${PAID_BY[method]}${reference ? `, reference ${reference}` : ''}`,
    );
    const isUntouched =
      order.status === 'processing' && order.shipments.length === 0 && order.paid === 0;
    if (isUntouched && (await wasNoted(tx, order.id, confirmationKey(paymentId)))) {
      change.unconfirm('Its payment was recorded in error');
      change.set(
        order.advance > 0
          ? { paymentMethod: 'cod', awaits: 'advance' }
          : order.risk
            ? { paymentMethod: 'cod', awaits: 'confirmation' }
            : { paymentMethod: method === 'upi' ? 'upi' : null },
      );
      await holdUntil(change, tx.now + DAY);
    }
    if (parcelsGone(order).length === 0 && (await wasNoted(tx, order.id, paidNowKey(paymentId)))) {
      change.setPayTerms(payTermsOf('cod', await readSettings(tx)));
      change.set({ paymentMethod: 'cod' });
    }
    await recordEvent(shop, tx, { type: 'payment-struck-out', order, amount });
  });
}
