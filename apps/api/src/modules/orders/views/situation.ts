import { formatDateTime } from '@pallu/rules';
import { lacksAddress } from '../destination';
import { amountDueOf } from '../money/balance';
import { askedNowOf } from '../money/pay-now';
import { aboutMoney, paymentLines } from '../money/wording';
import { isOnDelivery } from '../parcels/cash';
import { isBack, parcelsGone, parcelsThatAre } from '../parcels/contents';
import type { Situation } from '../states';
import type { OrderRecord } from '../tables';
import { formatPaise, type Sentence, sentences, wordLines } from './wording';

/** The page's heading, and how a mail's subject goes on from "Your order 1042". */
const TITLES: Record<Situation, [heading: string, subject: string]> = {
  pending: ['Your order awaits payment', 'is waiting for payment'],
  held: ['We are holding this for you', 'is waiting for payment'],
  confirmation: ['Please confirm your order', 'needs your confirmation'],
  advance: ['Your order awaits its advance', 'is waiting for its advance'],
  quote: ['We are working out your shipping', 'is waiting for our shipping price'],
  ready: ['Your order is ready to collect', 'is ready to collect'],
  submitted: ['We are checking your payment', 'is waiting for us to find your payment'],
  processing: ['Thank you for your order', 'is confirmed'],
  packed: ['Your order is packed', 'is packed'],
  'partly-sent': ['More of your order is to come', 'has more to come'],
  'in-transit': ['Your order is on its way', 'is on its way'],
  delivered: ['Your order has been delivered', 'has been delivered'],
  cancelled: ['This order was cancelled', 'is cancelled'],
  expired: ['This order has lapsed', 'has lapsed'],
  refused: ['This parcel was not accepted', 'was not delivered'],
  returned: ['This order was returned', 'is back with us'],
};

export function situationOf(order: OrderRecord): Situation {
  const { status } = order;
  if (status === 'pending' && order.paymentStatus === 'submitted') return 'submitted';
  if (order.awaits) return order.awaits;
  if (status === 'packed' && order.collects) return 'ready';
  if (status === 'pending' && order.channel === 'chat') return 'held';
  return (status === 'processing' || status === 'packed') && parcelsGone(order).length > 0
    ? 'partly-sent'
    : status;
}

export function aboutParcelsOnTheWay(order: OrderRecord): string[] {
  const { number } = order;
  return parcelsThatAre(order, 'in-transit').map(({ courier, trackingNumber }) =>
    sentences([
      `${order.parcels.length === 1 && order.status === 'in-transit' ? 'Order' : 'A parcel of order'} ${number} is on its way${courier && ` with ${courier}`}.`,
      trackingNumber && `Its tracking number is ${trackingNumber}.`,
    ]),
  );
}

function aboutGoods(order: OrderRecord): Sentence[] {
  const { number, holdUntil } = order;
  const noAddress = lacksAddress(order) && 'Please give us your address on the order page.';
  const holding = `We are holding order ${number} for you${holdUntil === null ? '' : ` until ${formatDateTime(holdUntil)}, India time`}.`;
  switch (situationOf(order)) {
    case 'confirmation':
      return [
        holding,
        `Please confirm on the order page that you will take it, and pay ${formatPaise(amountDueOf(order))} on delivery.`,
      ];
    case 'advance':
      return [
        holding,
        `Please pay an advance of ${formatPaise(askedNowOf(order))} on the order page, and the other ${formatPaise(amountDueOf(order) - askedNowOf(order))} ${isOnDelivery(order) ? 'on delivery' : 'before we send it'}.`,
      ];
    case 'quote':
      return [
        holding,
        'We will tell you what shipping costs. You can then pay on the order page, or cancel.',
      ];
    case 'ready':
      return [`Order ${number} is ready to collect.`, order.deliveryNote];
    case 'pending':
    case 'held':
      return [
        holding,
        `Please ${lacksAddress(order) ? 'give your address and ' : ''}pay on the order page.`,
      ];
    case 'submitted':
      return ['We will confirm your order once we find the payment in our account.'];
    case 'processing':
      return [
        `Thank you! Order ${number} is confirmed.`,
        noAddress,
        order.collects === 1 && 'We will tell you when it is ready to collect.',
      ];
    case 'packed':
      return [`Order ${number} is packed and will leave soon.`, noAddress];
    case 'partly-sent':
      return [
        ...aboutParcelsOnTheWay(order),
        `We are getting the rest of order ${number} ready.`,
        noAddress,
      ];
    case 'in-transit':
      return aboutParcelsOnTheWay(order);
    case 'delivered':
      return [`Order ${number} has been delivered.`];
    case 'refused':
      return [
        `${order.parcels.length === 1 ? 'Order' : 'A parcel of order'} ${number} could not be delivered, and is coming back to us.`,
      ];
    case 'returned':
      return [`We have received the return of order ${number}.`];
    case 'cancelled':
      return [`Order ${number} is cancelled.`];
    case 'expired':
      return [
        `Order ${number} was not ${order.risk || (order.channel === 'web' && !order.paymentMethod) ? 'confirmed' : 'paid'} in time, so its pieces ${order.paid > 0 ? 'were sold' : 'are back in the shop'}.`,
      ];
  }
}

function aboutReturns(order: OrderRecord): Sentence[] {
  const awaited = order.amendments.filter(({ status }) => status === 'awaiting');
  const latest = order.returnRequests.at(-1);
  const isAlsoRefused =
    order.status !== 'refused' && !parcelsThatAre(order, 'refused').every(isBack);
  return [
    isAlsoRefused && 'One parcel could not be delivered, and is coming back to us.',
    ...awaited.map(({ changes: { returns, added, shipFirst } }) => {
      const outstanding = returns.map(({ lineId, quantity, received }) => ({
        lineId,
        quantity: quantity - received,
      }));
      const then =
        added.length > 0 && !shipFirst
          ? `; we will send ${wordLines(order, added)} once it is with us`
          : '';
      return `Please send back ${wordLines(
        order,
        outstanding.filter(({ quantity }) => quantity > 0),
      )}${then}.`;
    }),
    latest?.status === 'requested' &&
      `We have your request for ${latest.kind === 'return' ? 'a return' : 'an exchange'}, and will answer it soon.`,
    latest?.status === 'accepted' &&
      awaited.length === 0 &&
      `We have accepted your request. Please send back ${wordLines(order, latest.lines)}.`,
  ];
}

export interface SituationWords {
  heading: string;
  subject: string;
  text: string;
  /** Where the money stands, a fact to a line. */
  payment: string;
  /** Whether a message should list what was ordered. */
  listsLines: boolean;
}

/** How an order stands, in the one set of words that its page, mail and WhatsApp message all use. */
export function describeSituation(order: OrderRecord): SituationWords {
  const situation = situationOf(order);
  const [heading, subject] = TITLES[situation];
  const fitted = (words: string): string =>
    order.collects ? words.replaceAll('on delivery', 'on collection') : words;
  return {
    heading,
    subject,
    text: fitted(sentences([...aboutGoods(order), ...aboutReturns(order), ...aboutMoney(order)])),
    payment: fitted(paymentLines(order)),
    listsLines: ['pending', 'held', 'confirmation', 'advance', 'quote', 'processing'].includes(
      situation,
    ),
  };
}
