import type { Tx } from '../../../platform/db';
import type { OrderRows } from './save';

/** Those that are new, or whose status is. */
function moved<Row extends { id: string; status: string }>(
  before: Row[] = [],
  after: Row[],
): Row[] {
  return after.filter(
    (row) => !before.some(({ id, status }) => id === row.id && status === row.status),
  );
}

/** Tells the event feed what a save has changed. */
export function announceOrder(tx: Tx, before: OrderRows | undefined, after: OrderRows): void {
  const { id: orderId, number, status, paymentStatus, confirmedAt, mergedInto } = after.order;
  const data = { orderId, number, status, paymentStatus, ...(mergedInto && { mergedInto }) };
  tx.announce(before ? 'order.updated' : 'order.created', data);
  if (confirmedAt !== null && (before?.order.confirmedAt ?? null) === null)
    tx.announce('order.confirmed', data);
  if (status !== before?.order.status && (status === 'cancelled' || status === 'expired'))
    tx.announce(`order.${status}`, data);

  for (const { id: paymentId, status } of moved(before?.payments, after.payments))
    tx.announce(`payment.${status}`, { orderId, paymentId, status });
  for (const { id: refundId, status } of moved(before?.refunds, after.refunds))
    tx.announce(`refund.${status}`, { orderId, refundId, status });
  for (const { id: shipmentId, status } of moved(before?.shipments, after.shipments)) {
    const step = status === 'in-transit' ? 'dispatched' : status;
    tx.announce(`parcel.${step}`, { orderId, shipmentId, status });
  }
  for (const { id: shipmentId } of before?.shipments ?? [])
    if (!after.shipments.some(({ id }) => id === shipmentId))
      tx.announce('parcel.removed', { orderId, shipmentId });
}
