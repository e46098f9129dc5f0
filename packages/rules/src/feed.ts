/** What the event feed tells of. Outside programs rely on these names, so they never change. */
export const FEED_EVENTS = [
  'order.created',
  'order.confirmed',
  'order.updated',
  'order.cancelled',
  'order.expired',
  'payment.claimed',
  'payment.received',
  'payment.rejected',
  'payment.removed',
  'refund.pending',
  'refund.processed',
  'refund.failed',
  'parcel.packed',
  'parcel.dispatched',
  'parcel.delivered',
  'parcel.refused',
  'parcel.removed',
  'product.created',
  'product.updated',
  'product.deleted',
  'stock.changed',
  'customer.created',
  'customer.updated',
  'customer.deleted',
  'shop.restored',
] as const;
export type FeedEventType = (typeof FEED_EVENTS)[number];

export type FeedSubject = FeedEventType extends `${infer Subject}.${string}` ? Subject : never;

export function feedSubjectOf(type: FeedEventType): FeedSubject {
  return type.split('.')[0] as FeedSubject;
}
