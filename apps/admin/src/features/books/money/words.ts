import { msg, type Phrase, t } from '@pallu/messages';
import type { MoneyFlow, PendingQuery } from '@pallu/sdk/admin';

export const WAYS = ['online', 'upi', 'cash', 'courier', 'refunds', 'margins'] as const;

export const FIGURES: Record<keyof MoneyFlow, Phrase> = {
  net: msg('Payments and refunds'),
  received: msg('Received'),
  online: msg('Online'),
  upi: msg('UPI'),
  cash: msg('Cash'),
  courier: msg('From couriers'),
  refunds: msg('Refunds'),
  margins: msg('Paid to resellers'),
};

export const LISTS: Record<PendingQuery['list'], Phrase> = {
  withCouriers: msg('Couriers owe you'),
  withCustomers: msg('Customers owe you'),
  toRefund: msg('To refund now'),
  afterReturn: msg('To refund after the return comes'),
  refunding: msg('Refunds on their way'),
  toCheck: msg('COD amounts to check'),
};

export function wordSince(list: PendingQuery['list'], date: string): string {
  if (list === 'withCouriers') return t('Delivered on {date}', { date });
  if (list === 'refunding') return t('Sent on {date}', { date });
  return list === 'toCheck' ? t('Packed on {date}', { date }) : t('Ordered on {date}', { date });
}
