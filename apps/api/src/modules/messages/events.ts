import { type Phrase, type Words } from '@pallu/messages';
import type { LineQuantity, OrderRecord } from '../orders';
import type { Trouble } from '../site/host';
import type { BroadcastFacts } from './broadcasts/words';

/** Someone who has no order. Either way of reaching them may be missing. */
interface Contact {
  name?: string;
  email?: string;
  phone?: string;
  /** Without one, she is whoever made the request that is being answered. */
  locale?: string;
}

type Reach = Required<Omit<Contact, 'locale'>>;

/** Amounts are paise. */
interface OrderEventData {
  'order-awaits-payment': object;
  'order-confirmed': object;
  'order-sold-in-chat': object;
  'order-amended': object;
  'shipping-quote-wanted': object;
  'shipping-quoted': object;
  'order-ready': object;
  'order-dispatched': object;
  'order-delivered': object;
  'order-cancelled': object;
  'order-lapsed': object;
  'hold-ending': object;
  'live-bill': object;
  'queue-turn': object;
  'cod-confirmation-wanted': object;
  'button-pressed': object;
  'shopper-replied': { text: string };
  'dispatch-undone': object;
  'delivery-failed': { reason: string };
  'exchange-withdrawn': object;
  'return-requested': { kind: 'return' | 'exchange'; lines: LineQuantity[]; reason: string };
  'return-answered': { accepted: boolean; reply?: string };
  'upi-reference-given': { reference: string | null; amount: number };
  'upi-reference-rejected': { reference: string | null };
  'upi-reference-overdue': { reference: string | null };
  'payment-unfinished': { restoreUrl: string };
  'payment-struck-out': { amount: number };
  'paid-wrong-amount': { paymentId: string; currency: string; amount: number; expected: number };
  'paid-online-and-by-upi': { amount: number; reference: string | null };
  'paid-online-after-cod': { amount: number; carried: number; due: number };
  'refund-owed': { amount: number };
  'refund-made': { amount: number; online: boolean };
  'credit-kept': { amount: number };
  'refund-failed': { amount: number; reason: Words };
  'stall-oversold': { pieces: string; orders: string };
  'refund-delayed': { amount: number; reason: string };
}

interface WaitEnded {
  to: Contact;
  name: string;
  path: string;
  /** The hash of the network that put her on the list. */
  askedFrom?: string | null;
}

/** `path` is on the storefront, and `adminPath` in the back office. */
interface ShopEventData {
  'piece-back': WaitEnded & { waiterId: string };
  'lot-opened': WaitEnded;
  broadcast: BroadcastFacts & { to: Contact };
  subscribed: { to: Contact; unsubscribeUrl: string };
  'ticket-opened': { to: Reach; number: string; token: string; message: string; proven: boolean };
  'ticket-answered': { to: Contact; number: string; token: string; text: string };
  'email-to-confirm': { to: Contact; token: string };
  'email-reclaimed': { to: Contact };
  'password-reset-asked': {
    to: Contact;
    code: string;
    token: string;
    minutes: number;
    proven: boolean;
  };
  'sign-in-code': { to: Contact; code: string };
  'consent-changed': { to: Contact; stopped: boolean; joined?: boolean };
  'someone-wrote': { name: string; phone: string; text: string };
  'whatsapp-trouble': { reason: Words };
  'template-overcharged': object;
  'alert-tested': object;
  'courier-trouble': { trouble: 'empty-wallet' | 'refused-sign-in' };
  'upi-address-changed': { by: string; before: string; after: string };
  'key-made': { by: string; name: string };
  'connection-changed': { by: string; service: Words; isRemoved: boolean };
  /** The member of staff whose account it is gets the mail too. */
  'passkeys-changed': { staffId: string; what: Phrase };
  'webhook-stopped': { host: string };
  'network-holds-too-many': { pieces: number; most: number; adminPath: string };
  'stray-payment': { paymentId: string; amount: number };
  'shop-in-trouble': { trouble: Trouble; report: string };
  'backup-lacks-pictures': { lacking: string[] };
  'too-much-to-tell': object;
}

type Union<Data> = { [Type in keyof Data]: { type: Type } & Data[Type] }[keyof Data];

/** With `byStaff`, staff are not told of what one of them has just done. */
export type OrderEvent = Union<OrderEventData> & { order: OrderRecord; byStaff?: boolean };

/** Something that has happened, as facts. A type's name is stored, so it never changes. */
export type ShopEvent = OrderEvent | Union<ShopEventData>;
export type EventType = ShopEvent['type'];
export type EventOf<Type extends EventType> = Extract<ShopEvent, { type: Type }>;

export function orderOf(event: ShopEvent): OrderRecord | undefined {
  return 'order' in event ? event.order : undefined;
}

export function contactOf(event: ShopEvent): Reach & Contact {
  const {
    name = '',
    email = '',
    phone = '',
    locale,
  }: Contact = 'to' in event ? event.to : (orderOf(event) ?? {});
  return { name, email, phone, locale };
}
