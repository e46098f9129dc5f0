import { isResale, lacksAddress } from './destination';
import { amountDueOf } from './money/balance';
import { lapsedAmountOf } from './money/credit';
import { askedNowOf } from './money/pay-now';
import { claimedOf, claimsOf } from './money/payments';
import { hasUnsureCash, payableOf } from './parcels/cash';
import { parcelsGone } from './parcels/contents';
import { isCalledOff } from './states';
import type { OrderRecord } from './tables';

export type Actor = 'shop' | 'staff' | 'shopper';

export function canBePaid({ status, paymentStatus, awaits }: OrderRecord): boolean {
  return status === 'pending' && paymentStatus === 'pending' && awaits !== 'quote';
}

/** An advance is awaited, or it is confirmed and the shopper owes something that no courier is to collect. */
export function canPayBalance(order: OrderRecord): boolean {
  return (order.awaits === 'advance' || order.confirmedAt !== null) && askedNowOf(order) > 0;
}

function mayBePaidByUpi({ paymentMethod, advance }: OrderRecord): boolean {
  return paymentMethod === 'upi' || advance > 0;
}

/** Whether its page asks for a UPI reference. Also once it has lapsed: the shopper may have paid in the last minute. */
export function awaitsUpiReference(order: OrderRecord): boolean {
  if (order.confirmedAt !== null) return payableOf(order) > 0 && !hasUnsureCash(order);
  const isUnpaid = order.status === 'pending' || order.paid === 0;
  return mayBePaidByUpi(order) && isUnpaid && order.status !== 'cancelled';
}

/**
 * Her page may have asked for money before the order moved on, so a claim is heard even once it is paid or
 * called off. On an unpaid order a claim keeps the pieces, so there it is only for one that asks for UPI.
 */
export function takesClaims(order: OrderRecord): boolean {
  return order.status !== 'pending' || mayBePaidByUpi(order);
}

/** What the seller can record as sent by the shopper herself. Paying a lapsed order revives it, if it can be. */
export function receivableFromShopper(order: OrderRecord): number {
  if (order.awaits === 'quote') return 0;
  // The shopper may have paid by UPI and then cancelled; that money has to be on record to be refunded.
  const mayStillArrive = isCalledOff(order) && order.paid === 0;
  const wasAsked = order.status === 'expired' || mayBePaidByUpi(order);
  return mayStillArrive && wasAsked ? order.total : amountDueOf(order);
}

/** That, and the cash that couriers have yet to hand over. */
export function amountReceivable(order: OrderRecord): number {
  return receivableFromShopper(order) + order.courierOwes;
}

/** What a payment is taken to be unless the seller says: the sum that was claimed, or else asked for. */
export function amountExpected(order: OrderRecord): number {
  const asksAdvance =
    order.awaits === 'advance' || (isCalledOff(order) && order.confirmedAt === null);
  const most = asksAdvance && order.advance > 0 ? order.advance : Infinity;
  return (
    claimsOf(order)[0]?.amount ?? Math.min(most, amountReceivable(order) - lapsedAmountOf(order))
  );
}

/** Goods or money have yet to move, or the seller has yet to answer. */
export function isOpen(order: OrderRecord): boolean {
  const isOver = isCalledOff(order) || ['delivered', 'returned'].includes(order.status);
  const awaitsReturn = order.amendments.some(({ status }) => status === 'awaiting');
  const isSettled =
    [order.balance, order.refunding, order.courierOwes, claimedOf(order)].every(
      (sum) => sum === 0,
    ) && !hasUnsureCash(order);
  const hasRequest = order.returnRequests.some(({ status }) => status === 'requested');
  return !isOver || !isSettled || awaitsReturn || hasRequest;
}

/** Once something has left, the rest is removed by an edit instead. */
export function mayCancel(order: OrderRecord, actor: Actor): boolean {
  if (isCalledOff(order)) return false;
  if (actor === 'shop') return order.status === 'pending';
  return (actor === 'shopper' ? order.parcels : parcelsGone(order)).length === 0;
}

/** Once it is confirmed, a forwarded link must not be enough to send the parcel elsewhere. */
export function shopperMayAddress(order: OrderRecord): boolean {
  const { status, collects } = order;
  if (status === 'pending') return !collects;
  return lacksAddress(order) && ['processing', 'packed'].includes(status);
}

export function staffMayAddress({ status }: OrderRecord): boolean {
  return ['pending', 'processing', 'packed', 'in-transit'].includes(status);
}

/** Once it is packed, a courier may be on the way for it. */
export function mayWait(order: OrderRecord): boolean {
  const { status, parcels, collects, waits } = order;
  return status === 'processing' && parcels.length === 0 && !collects && !waits && !isResale(order);
}
