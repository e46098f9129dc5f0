import { msg, type Phrase } from '@pallu/messages';
import type { QueueRow, Today } from '@pallu/sdk';

export type QueueName = keyof Today['queues'];

/** In the order of a day's work. */
export const QUEUES: Record<QueueName, { label: Phrase; hint?: Phrase }> = {
  payments: { label: msg('Payments'), hint: msg('Tick those that you find in your bank account.') },
  toStitch: { label: msg('To stitch') },
  toPack: { label: msg('To pack') },
  toHandOver: { label: msg('To hand over') },
  toCollect: { label: msg('To be collected') },
  problems: { label: msg('Problems') },
  onTheWay: { label: msg('On the way') },
  cash: {
    label: msg('COD pending'),
    hint: msg('These are delivered, and the courier has not paid you yet.'),
  },
};

export function busyQueues({ queues }: Today): QueueName[] {
  return (Object.keys(QUEUES) as QueueName[]).filter((name) => queues[name].rows.length > 0);
}

export function keyOf({ id, shipmentId, reference }: QueueRow): string {
  return reference ?? shipmentId ?? id;
}

export function totalOf(rows: QueueRow[]): number {
  return rows.reduce((sum, { amount = 0 }) => sum + amount, 0);
}

/** It has a waybill from the booking service. */
export function isBooked({ booking }: QueueRow): boolean {
  return (
    booking !== undefined &&
    !['starting', 'stopped', 'cancelling', 'cancelled'].includes(booking.status)
  );
}
