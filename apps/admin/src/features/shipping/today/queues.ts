import { msg, type Phrase } from '@pallu/messages';
import type { QueueRow, Today } from '@pallu/sdk';
import type { Tone } from '@pallu/ui';
import {
  type Icon,
  IconAlertTriangle,
  IconBuildingStore,
  IconCash,
  IconCurrencyRupee,
  IconHourglass,
  IconNeedleThread,
  IconPackage,
  IconPackageExport,
  IconTruck,
} from '@tabler/icons-react';

export type QueueName = keyof Today['queues'];

interface QueueWords {
  label: Phrase;
  icon: Icon;
  tone?: Tone;
  /** What she does with it. */
  action: Phrase;
  hint?: Phrase;
}

/** In the order of a day's work. */
export const QUEUES: Record<QueueName, QueueWords> = {
  payments: {
    label: msg('Payments'),
    icon: IconCurrencyRupee,
    tone: 'good',
    action: msg('Confirm UPI'),
    hint: msg('Tick those that you find in your bank account.'),
  },
  toStitch: { label: msg('To stitch'), icon: IconNeedleThread, action: msg('Print') },
  toPack: { label: msg('To pack'), icon: IconPackage, action: msg('Print and pack') },
  toHandOver: { label: msg('To hand over'), icon: IconPackageExport, action: msg('Dispatch') },
  toCollect: { label: msg('To be collected'), icon: IconBuildingStore, action: msg('Open') },
  problems: { label: msg('Problems'), icon: IconAlertTriangle, tone: 'bad', action: msg('Open') },
  booked: {
    label: msg('Booked, not paid'),
    icon: IconHourglass,
    tone: 'warning',
    action: msg('Open'),
    hint: msg('Open one to remind her on WhatsApp, or to record her payment.'),
  },
  onTheWay: { label: msg('On the way'), icon: IconTruck, action: msg('Mark delivered') },
  cash: {
    label: msg('COD pending'),
    icon: IconCash,
    tone: 'warning',
    action: msg('Record payment'),
    hint: msg('These are delivered, and the courier has not paid you yet.'),
  },
};

export function busyQueues({ queues }: Today): QueueName[] {
  return (Object.keys(QUEUES) as QueueName[]).filter((name) => queues[name].rows.length > 0);
}

/** A claim that the shopper changes gets a new key, and so loses its tick. */
export function keyOf({
  id,
  shipmentId,
  reference,
  screenshotId,
  amount,
}: Pick<QueueRow, 'id' | 'shipmentId' | 'reference' | 'screenshotId' | 'amount'>): string {
  return reference === undefined ? (shipmentId ?? id) : [reference, screenshotId, amount].join();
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

/** It must not leave yet. */
export function isStopped({ unpaid, waits }: QueueRow): boolean {
  return unpaid === true || waits === true;
}
