import { msg, type Phrase, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Order, QueueRow } from '@pallu/sdk/admin';
import type { Tone } from '@pallu/ui';

type Labels<Key extends string> = Record<Key, [words: Phrase, tone: Tone]>;

export const ORDER_STATES: Labels<Order['status']> = {
  pending: [msg('Booked'), 'warning'],
  processing: [msg('To pack'), 'warning'],
  packed: [msg('Packed'), 'info'],
  'in-transit': [msg('In transit'), 'info'],
  delivered: [msg('Delivered'), 'good'],
  cancelled: [msg('Cancelled'), 'neutral'],
  expired: [msg('Expired'), 'neutral'],
  refused: [msg('Refused'), 'bad'],
  returned: [msg('Returned'), 'neutral'],
};

export const AWAITED: Labels<NonNullable<Order['awaits']>> = {
  confirmation: [msg('COD to confirm'), 'warning'],
  advance: [msg('Advance pending'), 'warning'],
  quote: [msg('Shipping to quote'), 'warning'],
};

export const PAYMENT_STATES: Labels<Order['paymentStatus']> = {
  pending: [msg('Unpaid'), 'warning'],
  submitted: [msg('UPI to confirm'), 'bad'],
  due: [msg('COD owed'), 'warning'],
  paid: [msg('Paid'), 'good'],
  'partially-refunded': [msg('Partly refunded'), 'neutral'],
  refunded: [msg('Refunded'), 'neutral'],
  void: [msg('Never paid'), 'neutral'],
};

export const ATTENTION: Record<Order['attention'][number], Phrase> = {
  'address-missing': msg('No address'),
  'upi-to-confirm': msg('UPI to confirm'),
  'upi-overdue': msg('Waiting 3 days'),
  'cod-to-confirm': msg('COD to confirm'),
  'shipping-to-quote': msg('Shipping to quote'),
  'refund-due': msg('Refund due'),
  'cod-too-high': msg('COD amount too high'),
  'cod-to-check': msg('Check COD amount'),
  'return-requested': msg('Request to answer'),
  'parcel-refused': msg('Parcel refused'),
  problem: msg('Problem'),
};

/** What comes of recording money for an order that has ended. */
export const CALLED_OFF_CLAIMS: Partial<Record<Order['status'], Phrase>> = {
  cancelled: msg('This order is cancelled. If the money came, you must refund it.'),
  expired: msg(
    'This order has expired. If the money came, it is confirmed while its pieces are free. If they are sold, you must refund it.',
  ),
};

export const LABEL_FAULTS: Record<NonNullable<QueueRow['labelOutdated']>, Phrase> = {
  amount: msg('The amount to collect changed after the label was printed.'),
  address: msg('The address changed after the label was printed.'),
  contents: msg('The pieces changed after the label was printed.'),
};

/** What comes of sending a parcel with its outdated label. */
export function oldLabelWords(fault: keyof typeof LABEL_FAULTS, collect: number): string {
  const cash =
    collect > 0
      ? t('The courier will collect {amount}, as the old label says.', {
          amount: formatRupees(collect),
        })
      : t('The courier will collect nothing, as the old label says.');
  const advice = {
    amount: t(
      'If that is too much, you will owe the customer the extra. If it is too little, she will still owe you.',
    ),
    address: t('The old label has the old name, phone or address.'),
    contents: t('Check that the right pieces are inside.'),
  };
  return `${cash} ${advice[fault]}`;
}

export const PAYMENT_METHODS: Record<NonNullable<Order['paymentMethod']>, Phrase> = {
  cod: msg('Cash on delivery'),
  upi: msg('UPI'),
  razorpay: msg('Razorpay'),
  cash: msg('Cash'),
  credit: msg('Store credit'),
};
