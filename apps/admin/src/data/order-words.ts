import type { Order } from '@pallu/sdk/admin';
import type { Tone } from '@pallu/ui';

type Labels<Key extends string> = Record<Key, [words: string, tone: Tone]>;

export const ORDER_STATES: Labels<Order['status']> = {
  pending: ['On hold', 'neutral'],
  processing: ['To pack', 'warning'],
  packed: ['Packed', 'info'],
  'in-transit': ['In transit', 'info'],
  delivered: ['Delivered', 'good'],
  cancelled: ['Cancelled', 'neutral'],
  expired: ['Lapsed', 'neutral'],
  refused: ['Refused', 'bad'],
  returned: ['Returned', 'neutral'],
};

export const AWAITED: Labels<NonNullable<Order['awaits']>> = {
  confirmation: ['COD to confirm', 'warning'],
  advance: ['Awaits advance', 'neutral'],
  quote: ['Shipping to quote', 'warning'],
};

export const PAYMENT_STATES: Labels<Order['paymentStatus']> = {
  pending: ['Unpaid', 'neutral'],
  submitted: ['UPI to confirm', 'bad'],
  due: ['COD owed', 'warning'],
  paid: ['Paid', 'good'],
  'partially-refunded': ['Partly refunded', 'neutral'],
  refunded: ['Refunded', 'neutral'],
  void: ['Never paid', 'neutral'],
};

export const ATTENTION: Record<Order['attention'][number], string> = {
  'address-missing': 'No address',
  'upi-to-confirm': 'UPI to confirm',
  'upi-overdue': 'Waiting 3 days',
  'cod-to-confirm': 'COD to confirm',
  'shipping-to-quote': 'Shipping to quote',
  'refund-due': 'Refund due',
  'cod-too-high': 'COD amount too high',
  'cod-to-check': 'Check COD amount',
  'return-requested': 'Request to answer',
  'parcel-refused': 'Parcel refused',
  problem: 'Problem',
};

export const PAYMENT_METHODS: Record<NonNullable<Order['paymentMethod']>, string> = {
  cod: 'Cash on delivery',
  upi: 'UPI',
  razorpay: 'Razorpay',
  cash: 'Cash',
};
