import type { QueueRow, Today } from '@pallu/sdk';

export type QueueName = keyof Today['queues'];

/** In the order of a day's work. */
export const QUEUES: Record<QueueName, { label: string; hint?: string }> = {
  payments: { label: 'Payments', hint: 'Tick those that you find in your bank account.' },
  toStitch: { label: 'To stitch' },
  toPack: { label: 'To pack' },
  toHandOver: { label: 'To hand over' },
  toCollect: { label: 'To be collected' },
  problems: { label: 'Problems' },
  onTheWay: { label: 'On the way' },
  cash: { label: 'COD pending', hint: 'Delivered, and the courier has yet to pay you.' },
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
