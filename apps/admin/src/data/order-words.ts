import { formatMoney } from '@pallu/rules';
import type { Order, QueueRow } from '@pallu/sdk/admin';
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

/** What comes of recording money for an order that has ended. */
export const CALLED_OFF_CLAIMS: Partial<Record<Order['status'], string>> = {
  cancelled: 'This order is cancelled. If the money came, you must refund it.',
  expired:
    'This order has expired. If the money came, it is confirmed while its pieces are free. If they are sold, you must refund it.',
};

export const LABEL_FAULTS: Record<NonNullable<QueueRow['labelOutdated']>, string> = {
  amount: 'The amount to collect changed after the label was printed.',
  address: 'The address changed after the label was printed.',
  contents: 'The pieces changed after the label was printed.',
};

/** What comes of sending a parcel with its outdated label. */
export function oldLabelWords(fault: keyof typeof LABEL_FAULTS, collect: number): string {
  const cash = `The courier will collect ${collect > 0 ? formatMoney(collect) : 'nothing'}, as the old label says.`;
  return {
    amount: `${cash} If that is too much, you will owe the customer the extra. If it is too little, she will still owe you.`,
    address: `${cash} The old label has the old name, phone or address.`,
    contents: `${cash} Check that the right pieces are inside.`,
  }[fault];
}

export const PAYMENT_METHODS: Record<NonNullable<Order['paymentMethod']>, string> = {
  cod: 'Cash on delivery',
  upi: 'UPI',
  razorpay: 'Razorpay',
  cash: 'Cash',
};
