import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { lacksAddress } from '../destination';
import { amountDueOf } from '../money/balance';
import { askedNowOf } from '../money/pay-now';
import { aboutMoney, cashTimeOf, paymentLines } from '../money/wording';
import { isOnDelivery } from '../parcels/cash';
import { isBack, parcelsGone, parcelsThatAre } from '../parcels/contents';
import type { Situation } from '../states';
import type { OrderRecord } from '../tables';
import { formatPaise, type Page, type Sentence, sentences, wordLines } from './wording';

/** The page's heading, and a mail's subject. */
function titlesOf(number: number): Record<Situation, [heading: Phrase, subject: Phrase]> {
  return {
    pending: [
      msg('Your order awaits payment'),
      msg('Your order {number} is waiting for payment', { number }),
    ],
    held: [
      msg('We have booked this for you'),
      msg('Your order {number} is waiting for payment', { number }),
    ],
    confirmation: [
      msg('Please confirm your order'),
      msg('Your order {number} needs your confirmation', { number }),
    ],
    advance: [
      msg('Your order awaits its advance'),
      msg('Your order {number} is waiting for its advance', { number }),
    ],
    quote: [
      msg('We are working out your shipping'),
      msg('Your order {number} is waiting for our shipping price', { number }),
    ],
    ready: [
      msg('Your order is ready to collect'),
      msg('Your order {number} is ready to collect', { number }),
    ],
    submitted: [
      msg('We are checking your payment'),
      msg('Your order {number} is waiting for us to find your payment', { number }),
    ],
    processing: [
      msg('Thank you for your order'),
      msg('Your order {number} is confirmed', { number }),
    ],
    packed: [msg('Your order is packed'), msg('Your order {number} is packed', { number })],
    'partly-sent': [
      msg('More of your order is to come'),
      msg('Your order {number} has more to come', { number }),
    ],
    'in-transit': [
      msg('Your order is on its way'),
      msg('Your order {number} is on its way', { number }),
    ],
    delivered: [
      msg('Your order has been delivered'),
      msg('Your order {number} has been delivered', { number }),
    ],
    cancelled: [
      msg('This order was cancelled'),
      msg('Your order {number} is cancelled', { number }),
    ],
    expired: [msg('This order has expired'), msg('Your order {number} has expired', { number })],
    refused: [
      msg('This parcel was not accepted'),
      msg('Your order {number} was not delivered', { number }),
    ],
    returned: [
      msg('This order was returned'),
      msg('Your order {number} is back with us', { number }),
    ],
  };
}

export function situationOf(order: OrderRecord): Situation {
  const { status } = order;
  if (status === 'pending' && order.paymentStatus === 'submitted') return 'submitted';
  if (order.awaits) return order.awaits;
  if (status === 'packed' && order.collects) return 'ready';
  if (status === 'pending' && order.channel !== 'web') return 'held';
  return (status === 'processing' || status === 'packed') && parcelsGone(order).length > 0
    ? 'partly-sent'
    : status;
}

export function aboutParcelsOnTheWay(order: OrderRecord): string[] {
  const { number } = order;
  const isWhole = order.parcels.length === 1 && order.status === 'in-transit';
  return parcelsThatAre(order, 'in-transit').map(({ courier, trackingNumber }) => {
    const [whole, part] = courier
      ? [
          msg('Order {number} is on its way with {courier}.', { number, courier }),
          msg('A parcel of order {number} is on its way with {courier}.', { number, courier }),
        ]
      : [
          msg('Order {number} is on its way.', { number }),
          msg('A parcel of order {number} is on its way.', { number }),
        ];
    return sentences([
      say(isWhole ? whole : part),
      trackingNumber && t('Its tracking number is {trackingNumber}.', { trackingNumber }),
    ]);
  });
}

function aboutBooking({ number, holdUntil }: OrderRecord): string {
  return holdUntil === null
    ? t('Order {number} is booked for you.', { number })
    : t('Order {number} is booked for you till {time}, India time.', {
        number,
        time: formatDateTime(holdUntil),
      });
}

function aboutGoods(order: OrderRecord, page: Page): Sentence[] {
  const { number } = order;
  const noAddress =
    lacksAddress(order) &&
    t(
      'Please give us your address {page, select, this {on this page} other {on the order page}}.',
      { page },
    );
  switch (situationOf(order)) {
    case 'confirmation':
      return [
        aboutBooking(order),
        t(
          'Please confirm {page, select, this {on this page} other {on the order page}} that you will take it, and pay {amount} {when, select, collection {on collection} other {on delivery}}.',
          { page, amount: formatPaise(amountDueOf(order)), when: cashTimeOf(order) },
        ),
      ];
    case 'advance':
      return [
        aboutBooking(order),
        t(
          'Please pay an advance of {advance} {page, select, this {on this page} other {on the order page}}, and the other {rest} {when, select, collection {on collection} delivery {on delivery} other {before we send it}}.',
          {
            page,
            advance: formatPaise(askedNowOf(order)),
            rest: formatPaise(amountDueOf(order) - askedNowOf(order)),
            when: isOnDelivery(order) ? cashTimeOf(order) : 'before',
          },
        ),
      ];
    case 'quote':
      return [
        aboutBooking(order),
        t(
          'We will tell you what shipping costs. You can then pay {page, select, this {on this page} other {on the order page}}, or cancel.',
          { page },
        ),
      ];
    case 'ready':
      return [t('Order {number} is ready to collect.', { number }), order.deliveryNote];
    case 'pending':
    case 'held':
      return [
        aboutBooking(order),
        lacksAddress(order)
          ? t(
              'Please give your address and pay {page, select, this {on this page} other {on the order page}}.',
              { page },
            )
          : t('Please pay {page, select, this {on this page} other {on the order page}}.', {
              page,
            }),
      ];
    case 'submitted':
      return [t('We will confirm your order once we find the payment in our account.')];
    case 'processing':
      return [
        t('Thank you! Order {number} is confirmed.', { number }),
        noAddress,
        order.collects === 1 && t('We will tell you when it is ready to collect.'),
      ];
    case 'packed':
      return [
        order.waits
          ? t('Thank you! Order {number} is confirmed.', { number })
          : t('Order {number} is packed and will leave soon.', { number }),
        noAddress,
      ];
    case 'partly-sent':
      return [
        ...aboutParcelsOnTheWay(order),
        t('We are getting the rest of order {number} ready.', { number }),
        noAddress,
      ];
    case 'in-transit':
      return aboutParcelsOnTheWay(order);
    case 'delivered':
      return [t('Order {number} has been delivered.', { number })];
    case 'refused':
      return [
        order.parcels.length === 1
          ? t('Order {number} could not be delivered, and is coming back to us.', { number })
          : t('A parcel of order {number} could not be delivered, and is coming back to us.', {
              number,
            }),
      ];
    case 'returned':
      return [t('We have received the return of order {number}.', { number })];
    case 'cancelled':
      return [
        order.mergedInto
          ? t('Order {number} is now part of another order.', { number })
          : t('Order {number} is cancelled.', { number }),
      ];
    case 'expired':
      return [
        order.risk || (order.channel === 'web' && !order.paymentMethod)
          ? t(
              'Order {number} was not confirmed in time, so its pieces {fate, select, sold {were sold} other {are back in the shop}}.',
              { number, fate: order.paid > 0 ? 'sold' : 'free' },
            )
          : t(
              'Order {number} was not paid in time, so its pieces {fate, select, sold {were sold} other {are back in the shop}}.',
              { number, fate: order.paid > 0 ? 'sold' : 'free' },
            ),
      ];
  }
}

function aboutReturns(order: OrderRecord): Sentence[] {
  const awaited = order.amendments.filter(({ status }) => status === 'awaiting');
  const latest = order.returnRequests.at(-1);
  const isAlsoRefused =
    order.status !== 'refused' && !parcelsThatAre(order, 'refused').every(isBack);
  return [
    isAlsoRefused && t('One parcel could not be delivered, and is coming back to us.'),
    ...awaited.map(({ changes: { returns, added, shipFirst } }) => {
      const outstanding = returns
        .map(({ lineId, quantity, received }) => ({ lineId, quantity: quantity - received }))
        .filter(({ quantity }) => quantity > 0);
      const pieces = wordLines(order, outstanding);
      return added.length > 0 && !shipFirst
        ? t('Please send back {pieces}; we will send {replacement} once it is with us.', {
            pieces,
            replacement: wordLines(order, added),
          })
        : t('Please send back {pieces}.', { pieces });
    }),
    latest?.status === 'requested' &&
      (latest.kind === 'return'
        ? t('We have your request for a return, and will answer it soon.')
        : t('We have your request for an exchange, and will answer it soon.')),
    latest?.status === 'accepted' &&
      awaited.length === 0 &&
      t('We have accepted your request. Please send back {pieces}.', {
        pieces: wordLines(order, latest.lines),
      }),
  ];
}

export interface SituationWords {
  heading: string;
  subject: string;
  text: string;
  /** The text, without an opening sentence that only names the state. */
  facts: string;
  /** Where the money stands, a fact to a line. */
  payment: string;
  /** Whether a message should list what was ordered. */
  listsLines: boolean;
}

/** How an order stands, in the one set of words that its page, mail and WhatsApp message all use. */
export function describeSituation(order: OrderRecord, page: Page = 'other'): SituationWords {
  const situation = situationOf(order);
  const [heading, subject] = order.mergedInto
    ? [msg('Your orders are now one'), msg('Your orders are now one')]
    : titlesOf(order.number)[situation];
  const waits = order.waits === 1 && t('We are keeping it to send with your next order.');
  const all = [
    ...aboutGoods(order, page),
    waits,
    ...aboutReturns(order),
    ...aboutMoney(order, page),
  ];
  const opensPlainly =
    ['processing', 'delivered', 'cancelled'].includes(situation) && !order.mergedInto;
  return {
    heading: say(heading),
    subject: say(subject),
    text: sentences(all),
    facts: sentences(all.slice(Number(opensPlainly))),
    payment: paymentLines(order),
    listsLines: ['pending', 'held', 'confirmation', 'advance', 'quote', 'processing'].includes(
      situation,
    ),
  };
}
