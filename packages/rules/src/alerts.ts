import type { Permission } from './roles';

/** What a device of the staff can ask to be told of. */
export const ALERTS = ['orders', 'upi', 'returns', 'deliveries', 'messages', 'problems'] as const;
export type Alert = (typeof ALERTS)[number];

export const ALERT_PERMISSIONS: Record<Alert, Permission> = {
  orders: 'pack',
  upi: 'money',
  returns: 'orders',
  deliveries: 'orders',
  messages: 'customers',
  problems: 'orders',
};

/** The kinds of WhatsApp message, each of which the seller can turn off. */
export const CHAT_TOPICS = [
  'confirmation',
  'codCheck',
  'hold',
  'dispatch',
  'delivery',
  'refund',
  'askedFor',
  'broadcast',
] as const;
export type ChatTopic = (typeof CHAT_TOPICS)[number];
