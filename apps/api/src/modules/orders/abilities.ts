import { amountDueOf } from './balance';
import { payableOf } from './cash';
import { lacksAddress } from './destination';
import { parcelsGone } from './parcels';
import { payNowOfferOf } from './pay-now';
import { isCalledOff } from './states';
import type { OrderRecord } from './tables';

export type Actor = 'shop' | 'staff' | 'shopper';

export function canBePaid({ status, paymentStatus, awaits }: OrderRecord): boolean {
  return status === 'pending' && paymentStatus === 'pending' && awaits !== 'quote';
}

/** An advance is awaited, or it is confirmed and the shopper owes something that no courier is to collect. */
export function canPayBalance(order: OrderRecord): boolean {
  if (order.awaits === 'advance') return canBePaid(order);
  return order.paymentStatus === 'due' && payableOf(order) > 0;
}

function mayBePaidByUpi({ paymentMethod, advance }: OrderRecord): boolean {
  return paymentMethod === 'upi' || advance > 0;
}

/** Also once it has lapsed: the shopper may have paid in the last minute. */
export function awaitsUpiReference(order: OrderRecord): boolean {
  if (order.confirmedAt !== null) return payableOf(order) > 0;
  return mayBePaidByUpi(order) && order.paid === 0 && order.status !== 'cancelled';
}

/** What the seller can record as received. Paying a lapsed order revives it, if it can be. */
export function amountReceivable(order: OrderRecord): number {
  if (order.awaits === 'quote') return 0;
  // The shopper may have paid by UPI and then cancelled; that money has to be on record to be refunded.
  const cancelledUpi = order.status === 'cancelled' && mayBePaidByUpi(order);
  const mayStillArrive = order.paid === 0 && (order.status === 'expired' || cancelledUpi);
  if (mayStillArrive || (order.upiToConfirm && isCalledOff(order)))
    return Math.max(0, order.total - order.paid);
  return amountDueOf(order);
}

/** What a payment is taken to be unless the seller says: the sum that the shopper was asked for. */
export function amountExpected(order: OrderRecord): number {
  const receivable = amountReceivable(order);
  if (order.confirmedAt !== null && !order.upiToConfirm) return receivable;
  if (order.advance > 0 && order.paid === 0) return Math.min(order.advance, receivable);
  return (order.upiToConfirm ? payNowOfferOf(order) : undefined) ?? receivable;
}

/** Goods or money have yet to move, or the seller has yet to answer. */
export function isOpen(order: OrderRecord): boolean {
  const isOver = isCalledOff(order) || ['delivered', 'returned'].includes(order.status);
  const awaitsReturn = order.amendments.some(({ status }) => status === 'awaiting');
  const isSettled = order.balance === 0 && order.refunding === 0 && !order.upiToConfirm;
  const hasRequest = order.returnRequests.some(({ status }) => status === 'requested');
  return !isOver || !isSettled || awaitsReturn || hasRequest;
}

/** Once something has left, the rest is removed by an edit instead. */
export function mayCancel(order: OrderRecord, actor: Actor): boolean {
  if (isCalledOff(order)) return false;
  if (actor === 'shop') return order.status === 'pending';
  return (actor === 'shopper' ? order.shipments : parcelsGone(order)).length === 0;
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
