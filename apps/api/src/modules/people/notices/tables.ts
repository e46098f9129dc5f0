import type { Json } from '../../../platform/db';
import type { Hearer } from './audiences';
import type { EventType } from './events';
import type { Words } from './words';

/** `tap` is a WhatsApp message that the seller sends from her own phone. */
export const MESSAGE_CHANNELS = ['mail', 'whatsapp', 'push', 'tap'] as const;
export type Channel = (typeof MESSAGE_CHANNELS)[number];

/**
 * `sending` has been handed over with no answer yet. `waiting` and `opened` are for a tap.
 * `dropped` was not sent on purpose, for the row's `reason`.
 */
export const MESSAGE_STATUSES = [
  'queued',
  'sending',
  'sent',
  'delivered',
  'read',
  'failed',
  'waiting',
  'opened',
  'dropped',
] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export interface MessageRow {
  id: string;
  event: EventType;
  hearer: Hearer;
  channel: Channel;
  /** An email, a phone in E.164, or a device's id. */
  recipient: string;
  name: string;
  orderId: string | null;
  subject: string;
  /** Kept for a chat. What may hold a secret is only in its job, and goes when that does. */
  words: Json<Words> | null;
  /** Where to mail it if WhatsApp cannot take it. Empty if it has been mailed already. */
  fallbackEmail: string;
  /** The limit that it counts against. */
  allowance: string | null;
  status: MessageStatus;
  reason: string;
  providerId: string | null;
  sentAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    messages: MessageRow;
  }
}
