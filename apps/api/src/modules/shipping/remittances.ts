import { sum } from '../../platform/collections';
import { selectAmong, type Reader, type Tx } from '../../platform/db';
import { newId } from '../../platform/ids';
import { cashFor, type OrderRecord } from '../orders';

/** Cash from the door of one parcel, which has reached the seller. */
export interface Remittance {
  id: string;
  orderId: string;
  shipmentId: string;
  paymentId: string;
  /** The bank's, which one payout's parcels share. */
  reference: string;
  amount: number;
  createdAt: number;
}

declare module '../../platform/db/tables' {
  interface Tables {
    remittances: Remittance;
  }
}

/** Without those whose payment was struck out. */
export function remittancesOf(db: Reader, orderIds: string[]): Promise<Remittance[]> {
  return selectAmong(orderIds, (batch) =>
    db
      .selectFrom('remittances')
      .innerJoin('payments', 'payments.id', 'remittances.paymentId')
      .selectAll('remittances')
      .where('remittances.orderId', 'in', batch)
      .where('payments.removedAt', 'is', null),
  );
}

export async function addRemittance(
  tx: Tx,
  fields: Omit<Remittance, 'id' | 'createdAt'>,
): Promise<void> {
  await tx
    .insertInto('remittances')
    .values({ ...fields, id: newId(), createdAt: tx.now })
    .execute();
}

export function remittedFor(remittances: Remittance[], shipmentId: string): number {
  return sum(remittances, (each) => (each.shipmentId === shipmentId ? each.amount : 0));
}

/**
 * What the courier has yet to hand over for a parcel. Other money covers an order's earliest parcel
 * first, but this belongs to its own, so it is taken out before the shares are worked out.
 */
export function cashOwedFor(
  order: OrderRecord,
  shipmentId: string,
  remittances: Remittance[],
): number {
  // The rest of such a parcel's price is the shopper's to pay.
  if (order.shipments.some(({ id, cameShort }) => id === shipmentId && cameShort)) return 0;
  const remitted = sum(remittances, (each) => (each.orderId === order.id ? each.amount : 0));
  const share = cashFor({ ...order, paid: order.paid - remitted }, shipmentId);
  return Math.max(0, Math.min(order.balance, share - remittedFor(remittances, shipmentId)));
}
