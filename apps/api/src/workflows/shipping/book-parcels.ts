import { msg } from '@pallu/messages';
import { toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { formatPaise, getOrder, type OrderRecord } from '../../modules/orders';
import {
  addBooking,
  BOOKING_LEASE,
  bookingsOf,
  consignmentOf,
  CourierRefusal,
  CourierSilence,
  differenceBetween,
  getBooking,
  rankOffers,
  settleLater,
  slotOf,
  termsOf,
  updateBooking,
  worthOf,
  type Booking,
  type BookingQuote,
  type BookingRequest,
  type BulkResult,
  type Consignment,
  type CourierOffer,
  type ParcelKey,
  type PickupPoint,
} from '../../modules/shipping';
import { readSettings, type Settings } from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { changeOrder } from '../orders/change-order';
import { beginCancelling, parcelOf, restate } from '../orders/follow-bookings';
import { forEachParcel } from './bulk';
import { packedParcel } from './bulk-steps';
import { changeBooking, courierOf, settleBooking } from './settle-booking';

type Wanted = BookingRequest['parcels'][number];

/** What every parcel of one request shares. */
interface Desk {
  shop: Shop;
  parcels: Settings['parcels'];
  isReturn: boolean;
  point: () => Promise<PickupPoint>;
}

async function openDesk(shop: Shop, { rule, isReturn = false }: BookingRequest): Promise<Desk> {
  const courier = courierOf(shop);
  const { parcels } = await readSettings(shop.db);
  let point: Promise<PickupPoint> | undefined;
  return {
    shop,
    parcels: { ...parcels, courierRule: rule ?? parcels.courierRule },
    isReturn,
    point: () => (point ??= courier.pickupPoint(parcels.pickupLocation)),
  };
}

/** The booking that holds the parcel's place, or the return's. */
export async function liveBooking(
  db: Reader,
  order: OrderRecord,
  key: ParcelKey,
  isReturn = false,
): Promise<Booking | undefined> {
  const parcel =
    key.shipmentId ??
    (order.parcels.find(({ status }) => status === 'packed') ?? order.parcels.at(-1))?.id;
  const slot = isReturn ? slotOf(order.id, null) : parcel;
  return (await bookingsOf(db, [order.id])).find((booking) => booking.slot === slot);
}

function hasWaybill({ status }: Booking): boolean {
  return !['starting', 'stopped', 'cancelling', 'cancelled'].includes(status);
}

async function offersFor(
  { shop, parcels, isReturn, point }: Desk,
  order: OrderRecord,
  key: ParcelKey,
): Promise<{ shipmentId: string | null; consignment: Consignment; offers: CourierOffer[] }> {
  const shipmentId = isReturn ? null : packedParcel(order, key).id;
  const consignment = await consignmentOf(shop.db, order, shipmentId, parcels);
  const offers = await courierOf(shop).offers(await point(), consignment);
  return { shipmentId, consignment, offers: rankOffers(offers, parcels.courierRule) };
}

export async function quoteBookings(shop: Shop, request: BookingRequest): Promise<BookingQuote> {
  const desk = await openDesk(shop, request);
  const wallet = toRupees(await courierOf(shop).walletBalance());
  const parcels: BookingQuote['parcels'] = [];
  const { failed } = await forEachParcel(shop, request.parcels, async (key) => {
    const order = await getOrder(shop.db, { id: key.id });
    const booking = await liveBooking(shop.db, order, key, desk.isReturn);
    if (booking && hasWaybill(booking))
      throw conflict(
        'booked',
        msg('It is booked already, with {courier}.', { courier: booking.courier }),
      );
    const { shipmentId, consignment, offers } = await offersFor(desk, order, key);
    parcels.push({
      id: order.id,
      shipmentId: shipmentId ?? undefined,
      grams: consignment.grams,
      collect: toRupees(consignment.collect),
      insured: consignment.insured ?? false,
      declared: toRupees(sum(consignment.items, ({ amount }) => amount)),
      worth: toRupees(worthOf(order, shipmentId)),
      offers: offers.map(({ courierId, courier, cost, days }) => ({
        courierId,
        courier,
        cost: toRupees(cost),
        days,
      })),
    });
  });
  return { parcels, failed, rule: desk.parcels.courierRule, wallet };
}

function chooseOffer(offers: CourierOffer[], { courierId, cost }: Wanted): CourierOffer {
  const offer = offers.find((each) => each.courierId === (courierId ?? each.courierId));
  if (!offer)
    throw conflict(
      'offer_gone',
      msg('That courier no longer takes this parcel. Please choose again.'),
    );
  if (cost !== undefined && offer.cost > toPaise(cost))
    throw conflict(
      'offer_gone',
      msg('The cost has risen to {cost}. Please choose again.', { cost: formatPaise(offer.cost) }),
    );
  return offer;
}

/** Writes the booking's row, and the job that finishes it if this process cannot. Gives its id. */
async function begin(
  desk: Desk,
  seen: OrderRecord,
  wanted: Wanted,
  actorId: string,
): Promise<string> {
  const { shipmentId, consignment, offers } = await offersFor(desk, seen, wanted);
  const offer = chooseOffer(offers, wanted);
  let id = '';
  await changeOrder(desk.shop, { id: seen.id, actorId }, async (change) => {
    const { tx, order } = change;
    const bookings = await bookingsOf(tx, [order.id]);
    const earlier = bookings.filter((each) => each.shipmentId === shipmentId);
    const live = earlier.find(({ slot }) => slot !== null);
    if (live) {
      id = live.id;
      return;
    }
    if (shipmentId) packedParcel(order, { id: order.id, shipmentId });
    if (differenceBetween(consignment, termsOf(order, shipmentId)))
      throw conflict('order_changed', msg('This order changed just now. Please book it again.'));
    // The warning of one that was cancelled is answered, also if its parcel has been packed afresh.
    for (const booking of bookings)
      if (
        earlier.includes(booking) ||
        (shipmentId && !parcelOf(order, booking) && booking.shipmentId)
      )
        await restate(change, booking, { problem: '' });
    const booking = await addBooking(tx, order, shipmentId, consignment, offer);
    await settleLater(tx, booking, BOOKING_LEASE);
    id = booking.id;
  });
  return id;
}

async function settleNow(shop: Shop, id: string, actorId: string): Promise<void> {
  if (!(await settleBooking(shop, id, actorId)))
    throw conflict(
      'booking_busy',
      msg('Its booking is being dealt with just now. Please look again in a minute.'),
    );
}

/** Only before the courier comes for it. A repeat does nothing. */
export async function cancelBooking(shop: Shop, id: string, actorId: string): Promise<void> {
  await changeBooking(
    shop,
    await getBooking(shop.db, id),
    async (change, booking) => {
      if (['starting', 'stopped', 'booked'].includes(booking.status))
        await beginCancelling(change, booking);
      else if (booking.status !== 'cancelling' && booking.status !== 'cancelled')
        throw new CourierRefusal('refused', msg('The courier has the parcel already.'));
    },
    actorId,
  );
  // If the job has it, the job will finish it.
  await settleBooking(shop, id, actorId);
}

async function bookOne(desk: Desk, wanted: Wanted, actorId: string): Promise<void> {
  const { shop, isReturn } = desk;
  const order = await getOrder(shop.db, { id: wanted.id });
  const live = await liveBooking(shop.db, order, wanted, isReturn);
  if (live && hasWaybill(live)) return;
  // A refused one is made afresh, since the weight or the pickup address may have been mended.
  if (live?.status === 'stopped')
    await changeBooking(shop, live, async (change, { status }) => {
      if (status === 'stopped')
        await updateBooking(change.tx, live, { status: 'cancelling', problem: '' });
      await settleLater(change.tx, live, BOOKING_LEASE);
    });
  if (live && live.status !== 'starting') await settleNow(shop, live.id, actorId);
  const id = live?.status === 'starting' ? live.id : await begin(desk, order, wanted, actorId);
  await settleNow(shop, id, actorId).catch((error: unknown) => {
    if (!(error instanceof CourierSilence)) throw error;
    throw new CourierSilence(
      msg('{name} did not answer. Try again in a few minutes: no parcel is ever booked twice.', {
        name: courierOf(shop).name,
      }),
    );
  });
  if (!hasWaybill(await getBooking(shop.db, id)))
    throw conflict(
      'order_changed',
      msg('This order changed while it was being booked. Please book it again.'),
    );
}

export async function bookParcels(
  shop: Shop,
  request: BookingRequest,
  actorId: string,
): Promise<BulkResult> {
  const desk = await openDesk(shop, request);
  return forEachParcel(shop, request.parcels, (wanted) => bookOne(desk, wanted, actorId));
}
