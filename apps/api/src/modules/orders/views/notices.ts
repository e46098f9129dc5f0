import { carriedOf } from '../parcels/cash';
import { parcelsThatAre, trackingUrlOf } from '../parcels/contents';
import type { OrderRecord } from '../tables';
import { aboutParcelsOnTheWay, describeSituation } from './situation';
import { describeOrder, formatPaise, sentences } from './wording';

/** Words for the shopper, for mail and WhatsApp alike. `headline` goes on from "Your order 1042". */
export interface Notice {
  headline: string;
  text: string;
  details?: string;
}

function trackingLines(order: OrderRecord): string {
  const links = parcelsThatAre(order, 'in-transit').map(trackingUrlOf).filter(Boolean);
  return links.map((link) => `\nTrack it: ${link}`).join('');
}

/** Of the parcels on their way, only what their labels say. */
export function labelNotice(order: OrderRecord): string {
  const cash = carriedOf(order);
  const toPay = cash > 0 && `Please keep ${formatPaise(cash)} ready to pay on delivery.`;
  return sentences([...aboutParcelsOnTheWay(order), toPay]) + trackingLines(order);
}

/** How the order stands. */
export function noticeFor(order: OrderRecord): Notice {
  const { subject, text, listsLines } = describeSituation(order);
  const wentWell =
    order.status === 'delivered' && order.credited + order.returnRequests.length === 0;
  const closing = wentWell ? ' We hope you love it. You can leave a review on the order page.' : '';
  return {
    headline: subject,
    text: text + closing + trackingLines(order),
    details: listsLines ? describeOrder(order) : undefined,
  };
}

/** Some news, and then how the order stands after it. */
export function newsOf(order: OrderRecord, headline: string, news: string): Notice {
  return { headline, text: `${news} ${describeSituation(order).text}` };
}

export function amendedNotice(order: OrderRecord): Notice {
  return {
    ...newsOf(order, 'has been changed', 'We have changed your order.'),
    details: describeOrder(order),
  };
}

/** Only for a refund that has been made. */
export function refundNotice({ number }: OrderRecord, amount: number, online: boolean): Notice {
  const wait = online ? ' It usually reaches your account in 5 to 7 working days.' : '';
  return {
    headline: 'has a refund',
    text: `We have refunded ${formatPaise(amount)} for order ${number}.${wait}`,
  };
}

/** For money that came after the pieces were gone, or on top of an earlier payment. */
export function refundOwedNotice(order: OrderRecord, amount: number): Notice {
  const reasons: Partial<Record<OrderRecord['status'], string>> = {
    expired: 'after its hold had ended and its pieces had been sold',
    cancelled: 'after it was cancelled',
  };
  const reason = reasons[order.status] ?? 'when nothing more was due';
  return {
    headline: 'will be refunded',
    text: `A payment for order ${order.number} arrived ${reason}. ${formatPaise(amount)} will be refunded.`,
  };
}

export function unmatchedReferenceNotice(
  order: OrderRecord,
  reference: string,
  mayCorrect: boolean,
): Notice {
  const next = mayCorrect
    ? 'Please check the number, and give it again on the order page.'
    : 'If you did pay, please write to us.';
  return {
    headline: order.status === 'cancelled' ? 'has no payment to refund' : 'is not paid yet',
    text: `We could not find a UPI payment with reference ${reference}. ${next}`,
  };
}
