import { sum } from '../../../platform/collections';
import { ONLINE } from '../../site/settings';
import type { OrderRecord } from '../tables';
import { refundableOf } from './balance';
import { movedIn } from './ledger';
import type { Payment } from './tables';

export function paymentsThatAre<Each extends Payment>(
  order: { payments: readonly Each[] },
  status: Payment['status'],
): Each[] {
  return order.payments.filter((payment) => payment.status === status);
}

/** The UPI payments that the shopper says she has made, and the seller has yet to find. Oldest first. */
export function claimsOf(order: OrderRecord): Payment[] {
  return paymentsThatAre(order, 'claimed');
}

/** A claim is named by its reference or by its screenshot's id. */
export function findClaim(order: OrderRecord, name?: string | null): Payment | undefined {
  if (!name) return undefined;
  return claimsOf(order).find(
    ({ reference, screenshotId }) => reference === name || screenshotId === name.toLowerCase(),
  );
}

export function nameOfClaim({ reference, screenshotId }: Payment): string {
  return reference ?? screenshotId ?? '';
}

export function claimedOf(order: OrderRecord): number {
  return sum(claimsOf(order), (claim) => claim.amount);
}

/** That of the latest claim, or else of the latest UPI payment. */
export function upiReferenceOf(order: OrderRecord): string | null {
  const latest = [...paymentsThatAre(order, 'received'), ...claimsOf(order)].findLast(
    ({ provider, reference }) => provider === 'upi' && reference !== null,
  );
  return latest?.reference ?? null;
}

/** How much the gateway can still send back from one payment. */
export function leftOnline(order: OrderRecord, payment: Payment): number {
  const { id, provider, status, amount, charged } = payment;
  if (provider !== ONLINE || status !== 'received') return 0;
  const made = order.refunds.filter((each) => each.paymentId === id && each.status !== 'failed');
  return Math.min(amount, charged ?? amount) - sum(made, (refund) => refund.amount);
}

export function refundableOnlineOf(order: OrderRecord): number {
  return Math.min(
    refundableOf(order),
    sum(order.payments, (payment) => leftOnline(order, payment)),
  );
}

/** Money that the gateway took, or that has been refunded from, was certainly there. */
export function isRemovable(order: OrderRecord, { id: paymentId, provider }: Payment): boolean {
  const fromShopper =
    movedIn(order, { kind: 'payment', paymentId }) +
    movedIn(order, { kind: 'collection', paymentId });
  return provider !== ONLINE && fromShopper <= refundableOf(order);
}
