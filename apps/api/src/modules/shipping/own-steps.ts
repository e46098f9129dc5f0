import { DAY } from '@pallu/rules';
import { sql } from 'kysely';
import type { Reader } from '../../platform/db';
import { PACKERS_STATUSES } from '../orders';

const TAKEN_AT = sql<number>`coalesce(shipments.dispatched_at, shipments.created_at)`;
const TAKEN_BY = sql<string>`case when shipments.status = 'packed' then packed_by else dispatched_by end`;

/**
 * The parcels that a packer may take one step back, latest first: those that they packed or
 * dispatched within a day. Not a booked one that has yet to leave, since unpacking cancels the booking.
 */
export function parcelsToUndo(
  db: Reader,
  actorId: string,
  now: number,
): Promise<{ id: string; orderId: string }[]> {
  return db
    .selectFrom('shipments')
    .innerJoin('orders', 'orders.id', 'shipments.orderId')
    .select(['shipments.id', 'shipments.orderId'])
    .where('shipments.status', 'in', ['packed', 'in-transit'])
    .where('orders.status', 'in', PACKERS_STATUSES)
    .where(TAKEN_AT, '>', now - DAY)
    .where(TAKEN_BY, '=', actorId)
    .where((eb) =>
      eb('shipments.status', '=', 'in-transit').or(
        eb.not(
          eb.exists(
            eb
              .selectFrom('bookings')
              .select('bookings.id')
              .whereRef('bookings.orderId', '=', 'shipments.orderId')
              .whereRef('bookings.shipmentId', '=', 'shipments.id')
              .where('bookings.status', '<>', 'cancelled'),
          ),
        ),
      ),
    )
    .orderBy(TAKEN_AT, 'desc')
    .orderBy('shipments.id', 'desc')
    .execute();
}
