import { amountDueOf } from './balance';
import { payableOf } from './cash';
import { parcelsGone } from './parcels';
import { isCalledOff } from './states';
import type { OrderRecord } from './tables';

export type Actor = 'shop' | 'staff' | 'shopper';

export function canBePaid({ status, paymentStatus }: OrderRecord): boolean {
  return status === 'pending' && paymentStatus === 'pending';
}

/** A confirmed order on which the shopper still owes something that no courier is to collect. */
export function canPayBalance(order: OrderRecord): boolean {
  return order.paymentStatus === 'due' && payableOf(order) > 0;
}

/** Also once it has lapsed: the shopper may have paid in the last minute. */
export function awaitsUpiReference(order: OrderRecord): boolean {
  if (order.confirmedAt !== null) return payableOf(order) > 0;
  return order.paymentMethod === 'upi' && order.paid === 0 && order.status !== 'cancelled';
}

/** What the seller can record as received. Paying a lapsed order revives it, if it can be. */
export function amountReceivable(order: OrderRecord): number {
  // The shopper may have paid by UPI and then cancelled; that money has to be on record to be refunded.
  const cancelledUpi = order.status === 'cancelled' && order.paymentMethod === 'upi';
  const mayStillArrive = order.paid === 0 && (order.status === 'expired' || cancelledUpi);
  if (mayStillArrive || (order.upiToConfirm && isCalledOff(order)))
    return Math.max(0, order.total - order.paid);
  return amountDueOf(order);
}

/** Once something has left, the rest is removed by an edit instead. */
export function mayCancel(order: OrderRecord, actor: Actor): boolean {
  if (isCalledOff(order)) return false;
  if (actor === 'shop') return order.status === 'pending';
  return (actor === 'shopper' ? order.shipments : parcelsGone(order)).length === 0;
}

/** Once it is confirmed, a forwarded link must not be enough to send the parcel elsewhere. */
export function shopperMayAddress({ status, address }: OrderRecord): boolean {
  return status === 'pending' || (address === null && ['processing', 'packed'].includes(status));
}

export function staffMayAddress({ status }: OrderRecord): boolean {
  return ['pending', 'processing', 'packed', 'in-transit'].includes(status);
}
