import { msg } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { chunks } from '../../../platform/collections';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { UNCHARGED } from './entries';
import type { CourierCharge } from './schemas';

const ROWS_AT_ONCE = 500;

declare module '../../../platform/db/tables' {
  interface Tables {
    courierCharges: { shipmentId: string; amount: number };
  }
}
holdsNoPersonalData('courierCharges');

/** An order's parcels that left without a booking, so that only the seller knows what they cost. */
export async function courierChargesOf(db: Reader, orderId: string): Promise<CourierCharge[]> {
  const booked = db
    .selectFrom('bookings')
    .select('shipmentId')
    .where('orderId', '=', orderId)
    .where('shipmentId', 'is not', null)
    .where('status', 'not in', UNCHARGED);
  const parcels = await db
    .selectFrom('shipments')
    .leftJoin('courierCharges', 'courierCharges.shipmentId', 'shipments.id')
    .select(['id', 'courier', 'amount'])
    .where('orderId', '=', orderId)
    .where('dispatchedAt', 'is not', null)
    .where('id', 'not in', booked)
    .orderBy('id')
    .execute();
  return parcels.map(({ id, courier, amount }) => ({
    shipmentId: id,
    courier,
    charge: amount === null ? null : toRupees(amount),
  }));
}

/** In paise. Null makes it unknown again. */
export async function setCourierCharge(
  tx: Tx,
  orderId: string,
  shipmentId: string,
  amount: number | null,
): Promise<void> {
  if (!(await courierChargesOf(tx, orderId)).some((each) => each.shipmentId === shipmentId))
    throw notFound(msg('This parcel has not left, or its booking already says what it cost.'));
  if (amount === null)
    await tx.deleteFrom('courierCharges').where('shipmentId', '=', shipmentId).execute();
  else
    await tx
      .insertInto('courierCharges')
      .values({ shipmentId, amount })
      .onConflict((known) => known.column('shipmentId').doUpdateSet({ amount }))
      .execute();
}

/** One charge, in paise, for each of these parcels that still has none. Gives how many took it. */
export async function fillCourierCharges(
  tx: Tx,
  shipmentIds: string[],
  amount: number,
): Promise<number> {
  let filled = 0;
  for (const some of chunks(shipmentIds, ROWS_AT_ONCE)) {
    const rows = await tx
      .insertInto('courierCharges')
      .values(some.map((shipmentId) => ({ shipmentId, amount })))
      .onConflict((known) => known.doNothing())
      .returning('shipmentId')
      .execute();
    filled += rows.length;
  }
  return filled;
}
