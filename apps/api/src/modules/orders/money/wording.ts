import { ONLINE } from '../../site/settings';
import { carriedOf, cashToCome, excessCarriedOf, hasUnsureCash, payableOf } from '../parcels/cash';
import type { OrderRecord } from '../tables';
import { formatPaise, sentences, type Sentence } from '../views/wording';
import { amountDueOf, refundDueOf } from './balance';
import { paidBy } from './ledger';
import { askedNowOf } from './pay-now';
import { claimedOf, claimsOf } from './payments';
import type { Provider } from './tables';

export const PAID_BY: Record<Provider, string> = {
  [ONLINE]: 'online',
  upi: 'by UPI',
  cash: 'in cash',
  cod: 'on delivery',
};

const IF_IT_CAME: Partial<Record<OrderRecord['status'], string>> = {
  cancelled: 'If it has reached us, we will refund it.',
  expired: 'If it has reached us, we will send the order or refund it.',
};

function aboutClaims(order: OrderRecord): Sentence[] {
  const claims = claimsOf(order);
  return [
    ...claims.map(
      ({ amount, reference }) =>
        `We are looking for your UPI payment of ${formatPaise(amount)} with reference ${reference ?? ''}.`,
    ),
    claims.length > 0 && (IF_IT_CAME[order.status] ?? false),
  ];
}

function aboutWhatSheOwes(order: OrderRecord): Sentence[] {
  const [travelling, payNow] = [carriedOf(order), askedNowOf(order)];
  const payable = payNow === 0 ? 0 : payableOf(order) - claimedOf(order);
  const toCome = Math.min(payable, cashToCome(order));
  const later = order.paymentMethod === 'cod' ? toCome : 0;
  return [
    travelling + later > 0 &&
      `Please keep ${formatPaise(travelling || later)} ready to pay on delivery${travelling > 0 && later > 0 ? `, and ${formatPaise(later)} for the rest` : ''}.`,
    excessCarriedOf(order) > 0 &&
      `That is ${formatPaise(excessCarriedOf(order))} more than you owe. We will refund it after delivery.`,
    later > 0 &&
      payNow < payable &&
      `Or pay ${formatPaise(payNow)} now on the order page, and save ${formatPaise(payable - payNow)}.`,
    payable > later &&
      `Please pay the remaining ${formatPaise(payable - later)} on the order page${toCome > later ? ', or else on delivery' : ''}.`,
  ];
}

export function aboutMoney(order: OrderRecord): Sentence[] {
  const { status, paymentStatus, paymentMethod, refunding } = order;
  if (status === 'pending')
    return [
      paymentStatus === 'submitted' &&
        askedNowOf(order) > 0 &&
        `Please pay the other ${formatPaise(askedNowOf(order))} on the order page.`,
    ];
  if (hasUnsureCash(order)) return aboutClaims(order);
  const awaitsReturn = order.amendments.some((amendment) => amendment.status === 'awaiting');
  return [
    ...aboutClaims(order),
    status === 'expired' &&
      paymentStatus === 'void' &&
      (paymentMethod === 'upi' || order.advance > 0
        ? 'If you did pay, give us the UPI reference on the order page.'
        : 'If you still want it, please write to us.'),
    ...aboutWhatSheOwes(order),
    refundDueOf(order) > 0 &&
      `We will refund ${formatPaise(refundDueOf(order))}${excessCarriedOf(order) > 0 ? ' as well' : ''}${awaitsReturn ? ' once your return is with us' : ''}.`,
    refunding > 0 && `A refund of ${formatPaise(refunding)} is on its way to you.`,
  ];
}

/** Where the money stands, a fact to a line. */
export function paymentLines(order: OrderRecord): string {
  const { paymentStatus, paymentMethod, uncharged, refunded, refunding } = order;
  const isSure = !hasUnsureCash(order);
  const [due, owed] = [amountDueOf(order), isSure ? refundDueOf(order) : 0];
  const inCash = payableOf(order) <= (paymentMethod === 'cod' ? cashToCome(order) : 0);
  return sentences(
    [
      ...Object.entries(PAID_BY).map(([provider, how]) => {
        if (provider === 'cod' && !isSure) return 'We are checking the cash on delivery';
        const paid = paidBy(order, provider as Provider);
        return paid > 0 && `${formatPaise(paid)} paid ${how}`;
      }),
      uncharged > 0 && `${formatPaise(uncharged)} off by an offer`,
      isSure &&
        paymentStatus === 'due' &&
        `${formatPaise(due)}${inCash ? ', cash on delivery' : ' still to pay'}`,
      ...claimsOf(order).map(
        ({ amount, reference }) =>
          `${formatPaise(amount)} by UPI, reference ${reference ?? ''}, not yet confirmed`,
      ),
      isSure && paymentStatus === 'void' && 'Nothing was charged',
      refunded > refunding && `${formatPaise(refunded - refunding)} refunded`,
      refunding > 0 && `${formatPaise(refunding)} on its way back to you`,
      owed > 0 && `${formatPaise(owed)} to be refunded to you`,
    ],
    '\n',
  );
}
