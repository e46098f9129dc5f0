import { msg, type Phrase, say, t } from '@pallu/messages';
import { isResale } from '../destination';
import { aboutHerBuyer } from '../money/wording';
import { carriedOf } from '../parcels/cash';
import { parcelsThatAre, trackingUrlOf } from '../parcels/contents';
import type { OrderRecord } from '../tables';
import { aboutParcelsOnTheWay, describeSituation } from './situation';
import { describeOrder, formatPaise, sentences } from './wording';

/** Words for the shopper, for mail and WhatsApp alike. */
export interface Notice {
  subject: string;
  text: string;
  details?: string;
}

function trackingLines(order: OrderRecord): string {
  const links = parcelsThatAre(order, 'in-transit').map(trackingUrlOf).filter(Boolean);
  return links.map((link) => `\n${t('Track it: {link}', { link })}`).join('');
}

/** Of the parcels on their way, only what their labels say. */
export function labelNotice(order: OrderRecord): string {
  const cash = carriedOf(order);
  const toPay = isResale(order)
    ? aboutHerBuyer(order)
    : cash > 0 &&
      t('Please keep {amount} ready to pay on delivery.', { amount: formatPaise(cash) });
  return sentences([...aboutParcelsOnTheWay(order), toPay]) + trackingLines(order);
}

/** How the order stands. */
export function noticeFor(order: OrderRecord): Notice {
  const { subject, text, listsLines } = describeSituation(order);
  const wentWell =
    order.status === 'delivered' && order.credited + order.returnRequests.length === 0;
  const closing = wentWell && t('We hope you love it. You can leave a review on the order page.');
  return {
    subject,
    text: sentences([text, closing]) + trackingLines(order),
    details: listsLines ? describeOrder(order) : undefined,
  };
}

/** Some news, and then how the order stands after it. */
export function newsOf(order: OrderRecord, subject: string, news: string): Notice {
  return { subject, text: `${news} ${describeSituation(order).text}` };
}

export function amendedNotice(order: OrderRecord): Notice {
  const subject = t('Your order {number} has been changed', { number: order.number });
  return {
    ...newsOf(order, subject, t('We have changed your order.')),
    details: describeOrder(order),
  };
}

/** Only for a refund that has been made. */
export function refundNotice({ number }: OrderRecord, paise: number, online: boolean): Notice {
  return {
    subject: t('Your order {number} has a refund', { number }),
    text: sentences([
      t('We have refunded {amount} for order {number}.', { amount: formatPaise(paise), number }),
      online && t('It usually reaches your account in 5 to 7 working days.'),
    ]),
  };
}

/** It gives no balance and no link, since anyone can order with her phone and his own email. */
export function creditNotice({ number }: OrderRecord, paise: number): Notice {
  return {
    subject: t('Your order {number} has a refund', { number }),
    text: sentences([
      t('We have kept {amount} from order {number} as your store credit.', {
        amount: formatPaise(paise),
        number,
      }),
      t('To spend it, sign in or ask us for your link.'),
    ]),
  };
}

/** For money that came after the pieces were gone, or on top of an earlier payment. */
export function wordRefundOwed({ number, status }: OrderRecord, paise: number): Phrase {
  return msg(
    'A payment for order {number} arrived {status, select, expired {after its booking had expired and its pieces had been sold} cancelled {after it was cancelled} other {when nothing more was due}}. {amount} will be refunded.',
    { number, status, amount: formatPaise(paise) },
  );
}

export function refundOwedNotice(order: OrderRecord, paise: number): Notice {
  const subject = t('Your order {number} will be refunded', { number: order.number });
  return { subject, text: say(wordRefundOwed(order, paise)) };
}

/** What a message must say of an order in anyone's words: what to pay, what comes back, and how to track it. */
export function detailsOf(order: OrderRecord): string {
  return describeSituation(order).facts + trackingLines(order);
}

export function unmatchedReferenceNotice(
  { number, status, paid }: OrderRecord,
  reference: string | null,
  mayCorrect: boolean,
): Notice {
  return {
    subject:
      paid > 0
        ? t('Your order {number} has a payment that we could not find', { number })
        : status === 'cancelled'
          ? t('Your order {number} has no payment to refund', { number })
          : t('Your order {number} is not paid yet', { number }),
    text: sentences([
      reference
        ? t('We could not find a UPI payment with reference {reference}.', { reference })
        : t('We could not find the UPI payment in your screenshot.'),
      mayCorrect
        ? reference
          ? t('Please check the number, and give it again on the order page.')
          : t('Please type its UPI reference on the order page.')
        : t('If you did pay, please write to us.'),
    ]),
  };
}
