import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import {
  fromJson,
  holdsPersonalData,
  selectAmong,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../platform/db';
import { notFound } from '../../platform/errors';
import { newId, sha256 } from '../../platform/ids';
import { enqueue, type Job } from '../../platform/jobs';
import type { Consignment, CourierOffer, Remote, Stage } from './courier-service';

/** Before a waybill, a booking is `starting`, or `stopped` by a refusal until the seller tries again. */
export type BookingStatus = 'starting' | 'stopped' | Stage | 'cancelling';

interface BookingRow {
  id: string;
  orderId: string;
  /** Null for a return. */
  shipmentId: string | null;
  /** Unique, so that a parcel has one booking at a time, and an order one for a return. */
  slot: string | null;
  /** Our name for it at the service, which is never used twice. */
  reference: string;
  consignment: Json<Consignment>;
  status: BookingStatus;
  remoteOrderId: string | null;
  remoteShipmentId: string | null;
  courierId: string;
  courier: string;
  cost: number;
  trackingNumber: string;
  trackingUrl: string;
  /** Empty until a pickup is asked for; then its day, or `asked`, or `failed`. */
  pickup: string;
  news: string;
  /** What the seller should know or do. */
  problem: string;
  failuresAnswered: number;
  /** As tracking last gave it. */
  failedPickups: number;
  /** Until then one process is talking to the service about it. */
  busyUntil: number;
  createdAt: number;
}

export type Booking = Omit<BookingRow, 'consignment'> & { consignment: Consignment };

declare module '../../platform/db/tables' {
  interface Tables {
    bookings: BookingRow;
  }
}
holdsPersonalData('bookings', {
  by: { orderId: ['orderIds'] },
  erase: {
    consignment: (stored) => {
      const { shopper, ...rest } = fromJson(stored);
      const address = { line1: '', city: '', state: shopper.address.state, pincode: '' };
      return toJson({ ...rest, shopper: { name: '', phone: '', email: '', address } });
    },
    news: '',
    problem: '',
  },
  plain: ['slot', 'reference', 'status', 'courier', 'trackingNumber', 'trackingUrl', 'pickup'],
  withheld: ['consignment'],
});

/** Longer than the calls of one booking can take. */
export const BOOKING_LEASE = 2 * MINUTE;

/** Finishes a booking or a cancellation that was cut short. */
export const settleBookingJob: Job<{ bookingId: string }> = {
  kind: 'settle-booking',
  maxAttempts: Infinity,
};

/** With no numbers, it follows every parcel that is on its way, and comes round again. */
export const trackParcelsJob: Job<{ trackingNumbers?: string[] }> = {
  kind: 'track-parcels',
  maxAttempts: Infinity,
};

export const TRACKED: BookingStatus[] = ['booked', 'moving', 'undelivered', 'returning'];

function open(row: BookingRow): Booking {
  return { ...row, consignment: fromJson(row.consignment) };
}

export function remoteOf({ remoteOrderId, remoteShipmentId }: Booking): Remote {
  return { orderId: remoteOrderId ?? '', shipmentId: remoteShipmentId ?? '' };
}

export function awaitsPickup({ pickup }: Booking): boolean {
  return pickup !== '' && pickup !== 'failed';
}

export function slotOf(orderId: string, shipmentId: string | null): string {
  return shipmentId ?? `return:${orderId}`;
}

export async function getBooking(db: Reader, id: string): Promise<Booking> {
  const row = await db.selectFrom('bookings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound(msg('Booking not found'));
  return open(row);
}

/** Oldest first. */
export async function bookingsOf(db: Reader, orderIds: string[]): Promise<Booking[]> {
  const rows = await selectAmong(orderIds, (batch) =>
    db.selectFrom('bookings').selectAll().where('orderId', 'in', batch).orderBy('id'),
  );
  return rows.map(open);
}

export async function bookingsThatAre(
  db: Reader,
  statuses: BookingStatus[],
  trackingNumbers?: string[],
): Promise<Booking[]> {
  let query = db.selectFrom('bookings').selectAll().where('status', 'in', statuses).orderBy('id');
  if (trackingNumbers) query = query.where('trackingNumber', 'in', trackingNumbers);
  return (await query.execute()).map(open);
}

/**
 * The same for a booking that a restore has lost, so that the service gives that one back and
 * charges nothing more. An earlier shop's order of the same number had another id.
 */
async function referenceFor(
  tx: Tx,
  order: { id: string; number: number },
  consignment: Consignment,
): Promise<string> {
  const gist = ({ isReturn, shopper, items, collect }: Consignment): string =>
    JSON.stringify([order.id, isReturn, shopper, items, collect]);
  const alike = (await bookingsOf(tx, [order.id])).filter(
    (earlier) => gist(earlier.consignment) === gist(consignment),
  );
  const hash = parseInt(sha256(`${gist(consignment)} ${alike.length}`).slice(0, 12), 16);
  return `${order.number}-${100_000 + (hash % 900_000)}`;
}

/** The order must be locked. */
export async function addBooking(
  tx: Tx,
  order: { id: string; number: number },
  shipmentId: string | null,
  consignment: Consignment,
  { courierId, courier, cost }: CourierOffer,
): Promise<Booking> {
  const row = await tx
    .insertInto('bookings')
    .values({
      id: newId(),
      orderId: order.id,
      shipmentId,
      slot: slotOf(order.id, shipmentId),
      reference: await referenceFor(tx, order, consignment),
      consignment: toJson(consignment),
      status: 'starting',
      courierId,
      courier,
      cost,
      trackingNumber: '',
      trackingUrl: '',
      pickup: '',
      news: '',
      problem: '',
      failuresAnswered: 0,
      failedPickups: 0,
      busyUntil: 0,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return open(row);
}

export type BookingChanges = Partial<Omit<BookingRow, 'id' | 'consignment' | 'slot'>>;

/** A change of status needs the order's lock. A booking that is over gives up its slot. */
export async function updateBooking(
  tx: Tx,
  { id, shipmentId }: Booking,
  changes: BookingChanges,
): Promise<void> {
  const over: BookingStatus[] = shipmentId
    ? ['cancelled']
    : ['cancelled', 'delivered', 'returned', 'lost'];
  const frees = changes.status !== undefined && over.includes(changes.status);
  await tx
    .updateTable('bookings')
    .set({ ...changes, ...(frees && { slot: null }) })
    .where('id', '=', id)
    .execute();
}

export function settleLater(tx: Tx, { id }: Booking, delay = 0): Promise<void> {
  return enqueue(tx, settleBookingJob, { bookingId: id }, { runAt: tx.now + delay });
}

/** Gives the booking as it now is; or nothing, if another process has it. */
export async function leaseBooking(tx: Tx, id: string): Promise<Booking | undefined> {
  const row = await tx
    .updateTable('bookings')
    .set({ busyUntil: tx.now + BOOKING_LEASE })
    .where('id', '=', id)
    .where('busyUntil', '<=', tx.now)
    .returningAll()
    .executeTakeFirst();
  return row && open(row);
}
