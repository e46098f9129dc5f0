import { msg } from '@pallu/messages';
import { dayOf, MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { formatPaise, type OrderChange } from '../../modules/orders';
import {
  CourierRefusal,
  getBooking,
  leaseBooking,
  remoteOf,
  updateBooking,
  type Booking,
  type CourierService,
  type Remote,
  type Waybill,
} from '../../modules/shipping';
import { readSettings } from '../../modules/site/settings';
import { nextNumber } from '../../platform/db';
import { conflict } from '../../platform/errors';
import type { JobOutcome } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { recordEvent } from '../messages/record-event';
import { changeOrder } from '../orders/change-order';
import { parcelOf, restate } from '../orders/follow-bookings';

export function courierOf({ courier }: Shop): CourierService {
  if (!courier) throw conflict('no_courier', msg('This shop has no Shiprocket account.'));
  return courier;
}

/** Works on a booking as it stands once its order is locked. */
export async function changeBooking(
  shop: Shop,
  { id, orderId }: Booking,
  work: (change: OrderChange, booking: Booking) => Promise<void>,
  actorId?: string,
): Promise<void> {
  await changeOrder(shop, { id: orderId, actorId }, async (change) => {
    await work(change, await getBooking(change.tx, id));
    // The order itself may be as it was.
    change.tx.afterCommit(() => shop.realtime.tellStaff('orderChanged', { _id: orderId }));
  });
}

/** Takes a cancelled booking's number off its parcel. */
export async function markCancelled(
  change: OrderChange,
  booking: Booking,
  problem: string,
): Promise<void> {
  const parcel = parcelOf(change.order, booking);
  if (booking.trackingNumber && parcel?.trackingNumber === booking.trackingNumber)
    change.parcels.track({ courier: '', trackingNumber: '' }, parcel.id);
  if (booking.trackingNumber)
    change.note('booking-cancelled', `${booking.courier} ${booking.trackingNumber}`);
  await restate(change, booking, { status: 'cancelled', problem });
}

/** The service's order for a booking. Asking twice makes one, so this also finds one whose answer was lost. */
async function ensureRemote(
  shop: Shop,
  booking: Booking,
): Promise<Remote & { isCancelled?: boolean }> {
  if (booking.remoteOrderId) return remoteOf(booking);
  const courier = courierOf(shop);
  const point = await courier.pickupPoint((await readSettings(shop.db)).parcels.pickupLocation);
  const remote = await courier.create(booking.reference, point, booking.consignment);
  await shop.db.transact((tx) =>
    updateBooking(tx, booking, {
      remoteOrderId: remote.orderId,
      remoteShipmentId: remote.shipmentId,
    }),
  );
  return remote;
}

/** A return's reference is refused once it is used, as by a try whose answer was lost. That order has cost nothing. */
async function ensureRemoteAfresh(shop: Shop, booking: Booking): ReturnType<typeof ensureRemote> {
  return ensureRemote(shop, booking).catch(async (error: unknown) => {
    const isRefused = error instanceof CourierRefusal && error.code === 'courier_refused';
    if (!isRefused || !booking.consignment.isReturn) throw error;
    const [number = '', hash = '', turn = '1'] = booking.reference.split('-');
    const reference = `${number}-${hash}-${Number(turn) + 1}`;
    await shop.db.transact((tx) => updateBooking(tx, booking, { reference }));
    return ensureRemote(shop, { ...booking, reference });
  });
}

async function obtainWaybill(shop: Shop, booking: Booking): Promise<Waybill> {
  const courier = courierOf(shop);
  const { collect, isReturn } = booking.consignment;
  const remote = await ensureRemoteAfresh(shop, booking);
  // Read before paying: an earlier try may have paid, and lost its answer.
  const shipment = remote.isCancelled ? undefined : await courier.read(remote);
  if (!shipment || shipment.isCancelled)
    throw new CourierRefusal(
      'refused',
      msg("This booking was cancelled on {name}'s website. Please book it again.", {
        name: courier.name,
      }),
    );
  const { total, waybill } = shipment;
  if (waybill) return waybill;
  if (collect > 0 && total !== collect)
    throw new CourierRefusal(
      'amount',
      msg(
        '{name} would collect {total}, not the {collect} that is due. Edit the order to a whole number of rupees, or send it another way.',
        { name: courier.name, total: formatPaise(total), collect: formatPaise(collect) },
      ),
    );
  return courier.assign(remote, booking.courierId, isReturn).catch(async (error: unknown) => {
    // It also refuses when an earlier try has gone through meanwhile.
    const assigned = error instanceof CourierRefusal && (await courier.read(remote)).waybill;
    if (assigned) return assigned;
    throw error;
  });
}

async function finish(shop: Shop, leased: Booking, actorId?: string): Promise<void> {
  const waybill = await obtainWaybill(shop, leased).catch(async (error: unknown) => {
    if (error instanceof CourierRefusal)
      await changeBooking(shop, leased, async ({ tx }, booking) => {
        if (booking.status === 'starting')
          await updateBooking(tx, booking, { status: 'stopped', problem: storeWords(error.words) });
        if (
          error.code === 'courier_wallet' &&
          (await nextNumber(tx, `empty-wallet/${dayOf(tx.now)}`)) === 1
        )
          await recordEvent(shop, tx, { type: 'courier-trouble', trouble: 'empty-wallet' });
      });
    throw error;
  });
  await changeBooking(
    shop,
    leased,
    async (change, booking) => {
      // If the order changed meanwhile, the number is kept only to be cancelled.
      if (booking.status !== 'starting') return updateBooking(change.tx, booking, waybill);
      await updateBooking(change.tx, booking, { ...waybill, status: 'booked', problem: '' });
      if (booking.shipmentId) {
        change.parcels.track(waybill, booking.shipmentId);
        change.parcels.label(booking.shipmentId);
      }
      change.note(
        booking.shipmentId ? 'booked' : 'return-booked',
        `${waybill.courier} ${waybill.trackingNumber}`,
      );
    },
    actorId,
  );
}

async function cancelRemote(shop: Shop, booking: Booking): Promise<void> {
  const courier = courierOf(shop);
  const remote = await ensureRemote(shop, booking).catch((error: unknown) => {
    // What it will not create, it does not have.
    if (error instanceof CourierRefusal && error.code !== 'courier_sign_in') return undefined;
    throw error;
  });
  if (!remote || remote.isCancelled) return;
  const { waybill, isCancelled } = await courier.read(remote);
  if (isCancelled) return;
  const number = waybill?.trackingNumber ?? booking.trackingNumber;
  const stage = number
    ? (await courier.track([{ ...remote, trackingNumber: number }])).get(number)?.stage
    : undefined;
  if (stage === 'cancelled') return;
  if (stage && stage !== 'booked')
    throw new CourierRefusal('refused', msg('The courier has the parcel already.'));
  await courier.cancel(remote, number);
}

async function withdraw(shop: Shop, leased: Booking, actorId?: string): Promise<void> {
  try {
    await cancelRemote(shop, leased);
  } catch (error) {
    if (!(error instanceof CourierRefusal) || error.isAboutTheAccount) throw error;
    if (leased.trackingNumber && error.code === 'courier_fault') throw error;
    // Without a waybill nothing was paid and nobody will come, whatever the service says.
    if (leased.trackingNumber) {
      const problem = msg(
        'The booking with {courier}, {trackingNumber}, could not be cancelled. {message}',
        { courier: leased.courier, trackingNumber: leased.trackingNumber, message: error.words },
      );
      // As `moving`, it is tracked, and not cancelled again by the next change.
      await changeBooking(shop, leased, (change, booking) =>
        restate(change, booking, { status: 'moving', problem: storeWords(problem) }),
      );
      throw new CourierRefusal('refused', problem);
    }
  }
  await changeBooking(
    shop,
    leased,
    (change, booking) => markCancelled(change, booking, booking.problem),
    actorId,
  );
}

/** Takes a booking that is being made or cancelled to its end. False if another process is doing so. */
export async function settleBooking(shop: Shop, id: string, actorId?: string): Promise<boolean> {
  const booking = await shop.db.transact((tx) => leaseBooking(tx, id));
  if (!booking) return false;
  try {
    if (booking.status === 'starting') await finish(shop, booking, actorId);
    if (booking.status === 'cancelling') await withdraw(shop, booking, actorId);
    return true;
  } finally {
    await shop.db.transact((tx) => updateBooking(tx, booking, { busyUntil: 0 }));
  }
}

export async function settleBookingInTime(shop: Shop, id: string): Promise<JobOutcome> {
  try {
    return (await settleBooking(shop, id)) ? undefined : { runAgainAt: shop.clock.now() + MINUTE };
  } catch (error) {
    // A refusal is now on the booking, for the seller; but a cancellation must outlast a refused sign-in.
    if (error instanceof CourierRefusal && (await getBooking(shop.db, id)).status !== 'cancelling')
      return undefined;
    throw error;
  }
}
