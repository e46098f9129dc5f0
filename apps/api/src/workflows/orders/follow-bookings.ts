import { msg } from '@pallu/messages';
import {
  isCalledOff,
  mustPayFirst,
  type OrderChange,
  type OrderRecord,
  type Parcel,
} from '../../modules/orders';
import {
  bookingsOf,
  differenceBetween,
  settleLater,
  termsOf,
  updateBooking,
  type Booking,
  type BookingChanges,
} from '../../modules/shipping';
import { storeWords } from '../../platform/stored-words';

/** Changes a booking, and puts its problem on the order in place of the one that it had there. */
export async function restate(
  change: OrderChange,
  booking: Booking,
  changes: BookingChanges & { problem: string },
): Promise<void> {
  change.flag(changes.problem, booking.problem);
  await updateBooking(change.tx, booking, changes);
}

export function parcelOf({ parcels }: OrderRecord, { shipmentId }: Booking): Parcel | undefined {
  return parcels.find(({ id }) => id === shipmentId);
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

/** The courier cannot be told of a new address once it has the parcel, so the seller is. */
async function warnOfChange(
  change: OrderChange,
  before: OrderRecord,
  booking: Booking,
): Promise<void> {
  const [was, is] = [before, change.order].map((order) => termsOf(order, booking.shipmentId));
  if (!was || !is || differenceBetween({ ...was, collect: is.collect }, is) !== 'address') return;
  const problem = msg(
    'The courier has this parcel, and does not know that the address changed. Tell the courier yourself.',
  );
  change.note('courier', problem);
  await restate(change, booking, { problem: storeWords(problem) });
}

/** Why a booking that is still with the seller no longer fits its parcel. */
function misfitOf(
  order: OrderRecord,
  booking: Booking,
  parcel: Parcel | undefined,
): string | undefined {
  if (!parcel) return isCalledOff(order) ? undefined : 'unpacked';
  if (parcel.status !== 'packed') return undefined;
  if (order.collects) return 'collected';
  if (mustPayFirst(order)) return 'unpaid';
  return differenceBetween(booking.consignment, termsOf(order, parcel.id));
}

/**
 * Runs on every change to an order with parcels, so that a courier collects exactly the balance.
 * A booking that no longer fits its parcel is cancelled while it can be.
 */
export async function followBookings(change: OrderChange, before: OrderRecord): Promise<void> {
  const { tx, order } = change;
  for (const booking of await bookingsOf(tx, [order.id])) {
    if (booking.shipmentId === null) continue;
    const { status } = booking;
    const parcel = parcelOf(order, booking);
    // An order keeps its last parcel's number for the next, which must not get this one.
    if (
      order.parcels.length === 0 &&
      booking.trackingNumber &&
      order.trackingNumber === booking.trackingNumber
    )
      change.parcels.track({ courier: '', trackingNumber: '' });
    const isWithSeller = status === 'starting' || status === 'stopped' || status === 'booked';
    const misfit = isWithSeller ? misfitOf(order, booking, parcel) : undefined;
    if (misfit && status !== 'stopped') {
      const problem = msg(
        'Its courier booking was cancelled, as {misfit, select, unpacked {the parcel was unpacked} collected {the customer will collect it} unpaid {it is not paid in full} amount {the cash to collect changed} address {the address changed} other {its contents changed}}. Take off the old label, and book the courier again.',
        { misfit },
      );
      await beginCancelling(change, booking, storeWords(problem));
    } else if (misfit ?? (isWithSeller && isNeedless(booking, parcel)))
      await beginCancelling(change, booking);
    else if (
      parcel?.status === 'in-transit' &&
      ['booked', 'moving', 'undelivered'].includes(status)
    )
      await warnOfChange(change, before, booking);
  }
}
