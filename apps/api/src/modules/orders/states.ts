import { msg, type Phrase } from '@pallu/messages';

export const ORDER_STATUSES = [
  'pending',
  'processing',
  'packed',
  'in-transit',
  'delivered',
  'cancelled',
  'expired',
  'refused',
  'returned',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const PAYMENT_STATUSES = [
  'pending',
  'submitted',
  'due',
  'paid',
  'partially-refunded',
  'refunded',
  'void',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PARCEL_STATUSES = ['packed', 'in-transit', 'delivered', 'refused'] as const;
export type ParcelStatus = (typeof PARCEL_STATUSES)[number];

export const PARCEL_STEPS = ['pack', 'dispatch', 'deliver', 'refuse', 'undo'] as const;
export type ParcelStep = (typeof PARCEL_STEPS)[number];

/** `awaiting` is an exchange whose return has yet to arrive. */
export const AMENDMENT_STATUSES = ['done', 'awaiting', 'withdrawn'] as const;

export const REQUEST_KINDS = ['return', 'exchange'] as const;
export const REQUEST_STATUSES = [
  'requested',
  'accepted',
  'declined',
  'withdrawn',
  'completed',
] as const;

export const REFUND_PURPOSES = ['lines', 'shipping', 'goodwill'] as const;
export type RefundPurpose = (typeof REFUND_PURPOSES)[number];

/** What cash on delivery needs before it is confirmed; or the seller's price for shipping. */
export const AWAITED = ['confirmation', 'advance', 'quote'] as const;
/** Why it needs a confirmation. */
export const RISKS = ['refused-before', 'large-first-order'] as const;

/** How an order stands for its shopper: its status, or something more exact. */
export const SITUATIONS = [
  ...ORDER_STATUSES,
  ...AWAITED,
  'submitted',
  'held',
  'partly-sent',
  'ready',
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** What can change after a label is printed. */
export const LABEL_FAULTS = ['amount', 'address', 'contents'] as const;
export type LabelFault = (typeof LABEL_FAULTS)[number];

export const CHANNELS = ['web', 'chat', 'counter'] as const;

/** It was called off before anything left. */
export function isCalledOff({ status }: { status: OrderStatus }): boolean {
  return status === 'cancelled' || status === 'expired';
}

/** As a value in a sentence. */
export function wordStatus(status: OrderStatus): Phrase {
  return msg(
    '{status, select, pending {pending} processing {processing} packed {packed} moving {in transit} delivered {delivered} cancelled {cancelled} expired {expired} refused {refused} other {returned}}',
    { status: status === 'in-transit' ? 'moving' : status },
  );
}
