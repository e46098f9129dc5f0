import { holdsNoPersonalData, holdsPersonalData, type Json } from '../../platform/db';
import type { Recipient } from './audiences';
import type { EventType } from './events';
import type { MessageWords } from './words';

/** `tap` is a WhatsApp message that the seller sends by hand. */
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
type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export interface MessageRow {
  id: string;
  event: EventType;
  hearer: Recipient;
  channel: Channel;
  /** An email, a phone in E.164, or a device's id. */
  recipient: string;
  name: string;
  orderId: string | null;
  /** Whose request to be told of a piece it answers. */
  waiterId: string | null;
  broadcastId: string | null;
  /** As a shopper's is kept. */
  locale: string;
  subject: string;
  /** Kept for a chat. A code is only in its job, and goes when that does. */
  words: Json<MessageWords> | null;
  /** A mail's words. They may hold a secret, so they are kept only until it is sent or dropped. */
  mail: Json<MessageWords> | null;
  /** How often the mail server has not taken it. */
  attempts: number;
  /** Where to mail it if WhatsApp cannot take it. Empty if it has been mailed already. */
  fallbackEmail: string;
  /** The limit that it counts against. */
  allowance: string | null;
  /** The network or account whose unpaid order, or place on a waiting list, it is about. */
  cause: string | null;
  status: MessageStatus;
  /** Stored words. A tap that was skipped has none. */
  reason: string;
  providerId: string | null;
  /** How WhatsApp names a recipient who may later hide the phone. */
  providerUserId: string | null;
  /** Set from when it is handed over, unless it is then refused. */
  sentAt: number | null;
  createdAt: number;
}

export interface ConsentRow {
  phone: string;
  purpose: 'orders' | 'marketing';
  status: 'granted' | 'stopped' | 'unasked';
  /** Where it was given, such as `checkout`. */
  source: string;
  /** When the phone itself last spoke of it, by WhatsApp's clock. */
  saidAt: number;
  changedAt: number;
}

export interface ReplyRow {
  id: string;
  providerId: string;
  phone: string;
  name: string;
  orderId: string | null;
  text: string;
  doneAt: number | null;
  createdAt: number;
}

declare module '../../platform/db/tables' {
  interface Tables {
    messages: MessageRow;
    consents: ConsentRow;
    replies: ReplyRow;
    whatsappTemplates: { name: string; status: string; reason: string; category: string };
    noticeState: { name: string; value: string; setAt: number };
  }
}
holdsPersonalData('messages', {
  by: { recipient: ['phones', 'emails'], orderId: ['orderIds'] },
  only: (eb) => eb('hearer', '=', 'shopper'),
  withheld: ['mail', 'cause'],
});
holdsPersonalData('messages', {
  mentionedIn: { mail: ['orderIds', 'phones', 'emails'] },
  only: (eb) => eb('mail', 'is not', null),
  withheld: 'all',
});
holdsPersonalData('messages', {
  by: { orderId: ['orderIds'] },
  mentionedIn: { subject: ['names', 'phones', 'emails'] },
  only: (eb) => eb('hearer', '<>', 'shopper').and('status', 'not in', ['queued', 'sending']),
  withheld: 'all',
});
holdsPersonalData('jobs', {
  mentionedIn: { payload: ['orderIds', 'phones', 'emails'] },
  only: (eb) => eb('kind', '=', 'send-push'),
  withheld: 'all',
});
// A STOP is kept, since it is still to be obeyed.
holdsPersonalData('consents', {
  by: { phone: ['phones'] },
  only: (eb) => eb('status', '<>', 'stopped'),
});
holdsPersonalData('consents', {
  by: { phone: ['phones'] },
  only: (eb) => eb('status', '=', 'stopped'),
  erase: { status: 'stopped' },
});
holdsPersonalData('replies', { by: { phone: ['phones'], orderId: ['orderIds'] } });
holdsNoPersonalData('whatsappTemplates', 'noticeState');
