import { msg, t } from '@pallu/messages';
import type { Shop } from '../../context';
import { getOrder } from '../../modules/orders';
import {
  awaitsPickup,
  remoteOf,
  TRACKED,
  updateBooking,
  type Booking,
  type BulkResult,
  type ParcelKey,
  type Remote,
} from '../../modules/shipping';
import { conflict } from '../../platform/errors';
import { restate } from '../orders/follow-bookings';
import { liveBooking } from './book-parcels';
import { forEachParcel } from './bulk';
import { changeBooking, courierOf } from './settle-booking';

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
    if (awaitsPickup(booking) || booking.status !== 'booked') return;
    const hasFailed = booking.pickup === 'failed';
    const pickup = (await courierOf(shop).requestPickup(remoteOf(booking), hasFailed)) || 'asked';
    if (hasFailed)
      return changeBooking(shop, booking, async (change, current) => {
        if (current.status === 'booked') await restate(change, current, { pickup, problem: '' });
      });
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
  const listed: (ParcelKey & { remote: Remote })[] = [];
  const result = await forEachParcel(shop, parcels, async (key) => {
    const booking = await requireBooked(shop, key, isReturn);
    if (kind === 'manifest' && !booking.pickup)
      throw conflict('no_pickup', msg('Ask for its pickup first.'));
    listed.push({ ...key, remote: remoteOf(booking) });
  });
  if (listed.length === 0) return { ...result, url: null };
  const remotes = listed.map(({ remote }) => remote);
  if (kind === 'manifest') return { ...result, url: await courier.manifestUrl(remotes) };
  const { url, missing } = await courier.labels(remotes);
  const lacking = listed.filter(({ remote }) => !url || missing.includes(remote.shipmentId));
  const message = t('{name} made no label for it. Check this parcel on its website.', {
    name: courier.name,
  });
  return {
    url,
    done: result.done.filter((id) =>
      listed.some((each) => each.id === id && !lacking.includes(each)),
    ),
    failed: [
      ...result.failed,
      ...lacking.map(({ id, shipmentId }) => ({ id, shipmentId, message })),
    ],
  };
}
