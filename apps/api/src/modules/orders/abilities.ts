import { amountDueOf } from './present';
import type { OrderRow } from './tables';

export function canBePaid({ status, paymentStatus }: OrderRow): boolean {
  return status === 'pending' && paymentStatus === 'pending';
}

/** Also once it has lapsed: the shopper may have paid in the last minute. */
export function awaitsUpiReference({ paymentMethod, status, paid }: OrderRow): boolean {
  return paymentMethod === 'upi' && paid === 0 && ['pending', 'expired'].includes(status);
}

/** What the seller can record as received. Paying a lapsed order revives it, if it can be. */
export function amountReceivable(order: OrderRow): number {
  // The shopper may have paid by UPI and then cancelled; that money has to be on record to be refunded.
  const cancelledUpi = order.status === 'cancelled' && order.paymentMethod === 'upi';
  const mayStillArrive = order.paid === 0 && (order.status === 'expired' || cancelledUpi);
  return mayStillArrive ? order.total : amountDueOf(order);
}

/** Once it is confirmed, a forwarded link must not be enough to send the parcel elsewhere. */
export function shopperMayAddress({ status, address }: OrderRow): boolean {
  return status === 'pending' || (address === null && ['processing', 'packed'].includes(status));
}

export function staffMayAddress({ status }: OrderRow): boolean {
  return ['pending', 'processing', 'packed', 'in-transit'].includes(status);
}
