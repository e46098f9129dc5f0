import type { MoneyFlow, PendingQuery } from '@pallu/sdk/admin';

export const WAYS = ['online', 'upi', 'cash', 'courier', 'refunds'] as const;

export const FIGURES: Record<keyof MoneyFlow, string> = {
  net: 'Payments and refunds',
  received: 'Received',
  online: 'Online',
  upi: 'UPI',
  cash: 'Cash',
  courier: 'From couriers',
  refunds: 'Refunds',
};

export const LISTS: Record<PendingQuery['list'], string> = {
  withCouriers: 'Couriers owe you',
  toRefund: 'To refund now',
  afterReturn: 'To refund after the return comes',
  refunding: 'Refunds on their way',
  toCheck: 'COD amounts to check',
};

/** What the date in each list's rows is of. */
export const SINCE: Record<PendingQuery['list'], string> = {
  withCouriers: 'Delivered on',
  toRefund: 'Ordered on',
  afterReturn: 'Ordered on',
  refunding: 'Sent on',
  toCheck: 'Packed on',
};
