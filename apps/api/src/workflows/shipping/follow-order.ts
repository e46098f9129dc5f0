import { formatPaise, wasNoted, type OrderChange, type OrderRecord } from '../../modules/orders';
import {
  bookingsOf,
  differenceBetween,
  settleLater,
  termsOf,
  updateBooking,
  type Booking,
  type BookingChanges,
} from '../../modules/shipping';
import { sha256 } from '../../platform/ids';

type Parcel = OrderRecord['shipments'][number];

/** Changes a booking, and puts its problem on the order in place of the one that it had there. */
export async function restate(
  change: OrderChange,
  booking: Booking,
  changes: BookingChanges & { problem: string },
): Promise<void> {
  const others = change.order.problem.replace(booking.problem, '').trim();
  change.set({ problem: `${others} ${changes.problem}`.trim() });
  await updateBooking(change.tx, booking, changes);
}

export function parcelOf({ shipments }: OrderRecord, { shipmentId }: Booking): Parcel | undefined {
  return shipments.find(({ id }) => id === shipmentId);
}

/** It was unpacked, handed over in person, or sent by other means. */
function isNeedless({ status, trackingNumber }: Booking, parcel: Parcel | undefined): boolean {
  if (!parcel) return true;
  if (status !== 'booked') return parcel.status !== 'packed';
  const inPerson = parcel.status === 'delivered' && parcel.dispatchedAt === null;
  return inPerson || ![trackingNumber, ''].includes(parcel.trackingNumber);
}

export async function beginCancelling(
  change: OrderChange,
  booking: Booking,
  problem = '',
): Promise<void> {
  await restate(change, booking, { status: 'cancelling', problem });
  await settleLater(change.tx, booking);
}

/** The courier cannot be told of a change once it has the parcel, so the seller is. */
async function warnOfChange(change: OrderChange, booking: Booking, parcel: Parcel): Promise<void> {
  const { tx, order } = change;
  const terms = termsOf(order, parcel.id);
  const difference = differenceBetween(booking.consignment, terms);
  const key = `booking:${booking.id}:${sha256(JSON.stringify(terms))}`;
  if (!difference || (await wasNoted(tx, order.id, key))) return;
  const { collect } = booking.consignment;
  const problem =
    collect === terms.collect
      ? `The courier has this parcel, and does not know that ${difference} changed. Tell the courier yourself.`
      : `The courier will collect ${formatPaise(collect)}, but ${formatPaise(terms.collect)} is due. Tell the courier, or settle the difference with the customer.`;
  change.note('courier', problem, key);
  await restate(change, booking, { problem });
}

/**
 * Runs on every change to an order with parcels, so that a courier collects exactly the balance.
 * A booking that no longer fits its parcel is cancelled while it can be.
 */
export async function followBookings(change: OrderChange): Promise<void> {
  const { tx, order } = change;
  for (const booking of await bookingsOf(tx, [order.id])) {
    if (booking.shipmentId === null) continue;
    const { status } = booking;
    const parcel = parcelOf(order, booking);
    // An order keeps its last parcel's number for the next, which must not get this one.
    if (
      order.shipments.length === 0 &&
      booking.trackingNumber &&
      order.trackingNumber === booking.trackingNumber
    )
      change.track({ courier: '', trackingNumber: '' });
    const isWithSeller = status === 'starting' || status === 'stopped' || status === 'booked';
    if (isWithSeller && isNeedless(booking, parcel)) await beginCancelling(change, booking);
    else if (isWithSeller && parcel?.status === 'packed') {
      const difference = differenceBetween(booking.consignment, termsOf(order, parcel.id));
      const problem = `Its booking was cancelled, as ${difference ?? ''} changed. Take off the old label, and book it again.`;
      if (difference) await beginCancelling(change, booking, status === 'stopped' ? '' : problem);
    } else if (
      parcel?.status === 'in-transit' &&
      ['booked', 'moving', 'undelivered'].includes(status)
    )
      await warnOfChange(change, booking, parcel);
  }
}
