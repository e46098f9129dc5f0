import type { Alert } from '@pallu/rules';
import type { EventType } from './events';

/** In the order in which they are sent. */
const PRIORITIES = { code: -1, order: 0, marketing: 1 } as const;
export type Priority = keyof typeof PRIORITIES;

export interface Audience {
  /**
   * `whatsapp` goes by itself where it can, and otherwise waits for the seller's tap; `tap` always
   * waits.
   */
  shopper?: readonly ('mail' | 'whatsapp' | 'tap')[];
  /** `screen` is a word in any back office that is open. */
  staff?: readonly ('mail' | 'push' | 'screen')[];
  /** Superadmins, at their accounts' own emails, which no setting can redirect. */
  owner?: readonly ('mail' | 'push')[];
  /** The choice on a device that lets its push through. */
  alert?: Alert;
  /** `order`, unless given. */
  priority?: Priority;
  /** No switch stops it, a later one replaces it, and with no phone it waits for the seller's share sheet. */
  isBill?: true;
}

const PROBLEM = { staff: ['mail', 'push'], alert: 'problems' } as const;
const BILL = { shopper: ['mail', 'whatsapp'], isBill: true } as const;
const OFFER = { shopper: ['whatsapp', 'mail'], priority: 'marketing' } as const;

/** Who hears of each event, and how. */
const AUDIENCES = {
  'order-awaits-payment': { shopper: ['mail'] },
  'order-confirmed': { shopper: ['mail', 'whatsapp'], staff: ['mail', 'push'], alert: 'orders' },
  'order-sold-in-chat': { shopper: ['mail'] },
  'order-amended': { shopper: ['mail'] },
  'shipping-quote-wanted': {
    shopper: ['mail'],
    staff: ['mail', 'push', 'screen'],
    alert: 'orders',
  },
  'shipping-quoted': { shopper: ['mail'] },
  'order-ready': { shopper: ['mail'] },
  'order-dispatched': { shopper: ['mail', 'whatsapp'] },
  'order-delivered': { shopper: ['whatsapp'] },
  'order-cancelled': { shopper: ['mail'], staff: ['mail', 'push'], alert: 'orders' },
  'order-lapsed': { shopper: ['mail'] },
  'hold-ending': { shopper: ['whatsapp'] },
  'live-bill': BILL,
  'queue-turn': BILL,
  'cod-confirmation-wanted': { shopper: ['mail', 'whatsapp'] },
  'button-pressed': { shopper: ['whatsapp'] },
  'shopper-replied': { staff: ['mail', 'push', 'screen'], alert: 'messages' },
  'dispatch-undone': { shopper: ['mail'] },
  'delivery-failed': { staff: ['mail', 'push', 'screen'], alert: 'deliveries' },
  'exchange-withdrawn': { shopper: ['mail'] },
  'return-requested': { staff: ['mail', 'push', 'screen'], alert: 'returns' },
  'return-answered': { shopper: ['mail'] },
  'upi-reference-given': { staff: ['mail', 'push', 'screen'], alert: 'upi' },
  'upi-reference-rejected': { shopper: ['mail'] },
  'upi-reference-overdue': { staff: ['mail', 'push'], alert: 'upi' },
  'payment-unfinished': { shopper: ['tap'], priority: 'marketing' },
  'payment-struck-out': { shopper: ['mail'] },
  'paid-wrong-amount': PROBLEM,
  'paid-online-and-by-upi': PROBLEM,
  'paid-online-after-cod': PROBLEM,
  'refund-owed': { shopper: ['mail'], ...PROBLEM },
  'refund-made': { shopper: ['mail', 'whatsapp'] },
  'credit-kept': { shopper: ['mail'] },
  'refund-failed': PROBLEM,
  'refund-delayed': PROBLEM,
  'stall-oversold': PROBLEM,
  'piece-back': OFFER,
  'lot-opened': OFFER,
  broadcast: OFFER,
  subscribed: { shopper: ['mail'], priority: 'marketing' },
  'ticket-opened': { shopper: ['mail'], staff: ['mail', 'push'], alert: 'messages' },
  'ticket-answered': { shopper: ['mail'] },
  'email-to-confirm': { shopper: ['mail'], priority: 'code' },
  'email-reclaimed': { shopper: ['mail'] },
  'password-reset-asked': { shopper: ['mail'], priority: 'code' },
  'sign-in-code': { shopper: ['whatsapp'], priority: 'code' },
  'consent-changed': { shopper: ['whatsapp'] },
  'someone-wrote': { staff: ['mail', 'push'], alert: 'messages' },
  'whatsapp-trouble': PROBLEM,
  'template-overcharged': PROBLEM,
  'alert-tested': { staff: ['push'] },
  'courier-trouble': PROBLEM,
  'upi-address-changed': { owner: ['mail', 'push'], alert: 'problems', priority: 'code' },
  'key-made': { owner: ['mail', 'push'], alert: 'problems', priority: 'code' },
  'connection-changed': { owner: ['mail', 'push'], alert: 'problems', priority: 'code' },
  'passkeys-changed': { owner: ['mail', 'push'], alert: 'problems', priority: 'code' },
  'webhook-stopped': { owner: ['mail', 'push'], alert: 'problems' },
  'network-holds-too-many': PROBLEM,
  'stray-payment': { staff: ['mail', 'push'], alert: 'problems' },
  // Its mail does not wait in the outbox.
  'shop-in-trouble': { owner: ['push'], alert: 'problems' },
  'backup-lacks-pictures': { staff: ['mail'] },
  'too-much-to-tell': { staff: ['mail', 'push'], alert: 'orders' },
} as const satisfies Record<EventType, Audience>;

export type Recipient = 'shopper' | 'staff' | 'owner';

/** The events that need words for these hearers. */
export type HeardBy<Who extends Recipient> = {
  [Type in EventType]: Who & keyof (typeof AUDIENCES)[Type] extends never ? never : Type;
}[EventType];

export function audienceOf(type: EventType): Audience & { priority: Priority } {
  return { priority: 'order', ...AUDIENCES[type] };
}

/** As a job's priority. */
export function priorityOf(type: EventType): number {
  return PRIORITIES[audienceOf(type).priority];
}

export const MARKETING_EVENTS = (Object.keys(AUDIENCES) as EventType[]).filter(
  (type) => audienceOf(type).priority === 'marketing',
);

export const BILL_EVENTS = (Object.keys(AUDIENCES) as EventType[]).filter(
  (type) => audienceOf(type).isBill,
);
