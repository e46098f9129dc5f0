import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import { getOrder } from '../../modules/orders';
import {
  remoteOf,
  TRACKED,
  updateBooking,
  type Booking,
  type BulkResult,
  type ParcelKey,
} from '../../modules/shipping';
import { conflict } from '../../platform/errors';
import { liveBooking } from './book-parcels';
import { forEachParcel } from './bulk';
import { courierOf } from './settle-booking';

interface Selection {
  parcels: ParcelKey[];
  isReturn?: boolean;
}

async function requireBooked({ db }: Shop, key: ParcelKey, isReturn?: boolean): Promise<Booking> {
  const booking = await liveBooking(db, await getOrder(db, { id: key.id }), key, isReturn);
  if (booking && TRACKED.includes(booking.status)) return booking;
  throw conflict('not_booked', msg('This parcel is not booked.'));
}

export function requestPickups(shop: Shop, { parcels, isReturn }: Selection): Promise<BulkResult> {
  return forEachParcel(shop, parcels, async (key) => {
    const booking = await requireBooked(shop, key, isReturn);
    if (booking.pickup || booking.status !== 'booked') return;
    const pickup = (await courierOf(shop).requestPickup(remoteOf(booking))) || 'asked';
    await shop.db.transact((tx) => updateBooking(tx, booking, { pickup }));
  });
}

/** The service's own PDF, of the parcels that can be on it. */
export async function fetchCourierPapers(
  shop: Shop,
  kind: 'labels' | 'manifest',
  { parcels, isReturn }: Selection,
): Promise<BulkResult & { url: string | null }> {
  const courier = courierOf(shop);
  const bookings: Booking[] = [];
  const result = await forEachParcel(shop, parcels, async (key) => {
    const booking = await requireBooked(shop, key, isReturn);
    if (kind === 'manifest' && !booking.pickup)
      throw conflict('no_pickup', msg('Ask for its pickup first.'));
    bookings.push(booking);
  });
  if (bookings.length === 0) return { ...result, url: null };
  const remotes = bookings.map(remoteOf);
  return {
    ...result,
    url: await (kind === 'labels' ? courier.labelsUrl(remotes) : courier.manifestUrl(remotes)),
  };
}
