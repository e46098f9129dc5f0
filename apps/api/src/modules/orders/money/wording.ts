import { msg, type Phrase, say, t } from '@pallu/messages';
import { ONLINE } from '../../site/settings';
import { isResale } from '../destination';
import {
  carriedOf,
  cashToCome,
  doorCashToCome,
  excessCarriedOf,
  hasUnsureCash,
  payableOf,
} from '../parcels/cash';
import type { OrderRecord } from '../tables';
import { formatPaise, sentences, type Page, type Sentence } from '../views/wording';
import { amountDueOf, refundDueOf } from './balance';
import { lapsedAmountOf } from './credit';
import { movedIn, paidBy } from './ledger';
import { askedNowOf } from './pay-now';
import { claimedOf, claimsOf } from './payments';
import type { Provider } from './tables';

/** "₹500 by UPI" */
export function wordPayment(paise: number, provider: Provider): Phrase {
  if (provider === 'credit') return msg('{amount} by store credit', { amount: formatPaise(paise) });
  return msg(
    '{amount} {provider, select, upi {by UPI} cash {in cash} cod {on delivery} other {online}}',
    { amount: formatPaise(paise), provider },
  );
}

/** When cash is handed over, for a sentence to choose by. */
export function cashTimeOf(order: OrderRecord): 'collection' | 'delivery' {
  return order.collects ? 'collection' : 'delivery';
}

const PROVIDERS: Provider[] = [ONLINE, 'upi', 'cash', 'cod'];

const IF_IT_CAME: Partial<Record<OrderRecord['status'], Phrase>> = {
  cancelled: msg('If it has reached us, we will refund it.'),
  expired: msg('If it has reached us, we will send the order or refund it.'),
};

function aboutClaims(order: OrderRecord): Sentence[] {
  const claims = claimsOf(order);
  return [
    ...claims.map(({ amount, reference }) =>
      reference
        ? t('We are looking for your UPI payment of {amount} with reference {reference}.', {
            amount: formatPaise(amount),
            reference,
          })
        : t('We have your screenshot, and are looking for your UPI payment of {amount}.', {
            amount: formatPaise(amount),
          }),
    ),
    claims.length > 0 && say(IF_IT_CAME[order.status] ?? ''),
  ];
}

/** For a reseller. */
export function aboutHerBuyer(order: OrderRecord): Sentence {
  const cash = doorCashToCome(order);
  return cash > 0 && t('Your buyer pays {amount} on delivery.', { amount: formatPaise(cash) });
}

function aboutWhatSheOwes(order: OrderRecord, page: Page): Sentence[] {
  if (isResale(order))
    return [
      aboutHerBuyer(order),
      askedNowOf(order) > 0 &&
        t(
          'Please pay the remaining {amount} {page, select, this {on this page} other {on the order page}}.',
          { page, amount: formatPaise(askedNowOf(order)) },
        ),
    ];
  const [travelling, payNow, when] = [carriedOf(order), askedNowOf(order), cashTimeOf(order)];
  const payable = payNow === 0 ? 0 : payableOf(order) - claimedOf(order);
  const toCome = Math.min(payable, cashToCome(order));
  const later = order.paymentMethod === 'cod' ? toCome : 0;
  const [cash, remaining] = [formatPaise(travelling || later), formatPaise(payable - later)];
  return [
    travelling + later > 0 &&
      (travelling > 0 && later > 0
        ? t('Please keep {amount} ready to pay on delivery, and {rest} for the rest.', {
            amount: cash,
            rest: formatPaise(later),
          })
        : t(
            'Please keep {amount} ready to pay {when, select, collection {on collection} other {on delivery}}.',
            { amount: cash, when },
          )),
    excessCarriedOf(order) > 0 &&
      t('That is {amount} more than you owe. We will refund it after delivery.', {
        amount: formatPaise(excessCarriedOf(order)),
      }),
    later > 0 &&
      payNow < payable &&
      t(
        'Or pay {amount} now {page, select, this {on this page} other {on the order page}}, and save {saving}.',
        { page, amount: formatPaise(payNow), saving: formatPaise(payable - payNow) },
      ),
    payable > later &&
      (toCome > later
        ? t(
            'Please pay the remaining {amount} {page, select, this {on this page} other {on the order page}}, or else {when, select, collection {on collection} other {on delivery}}.',
            { page, amount: remaining, when },
          )
        : t(
            'Please pay the remaining {amount} {page, select, this {on this page} other {on the order page}}.',
            { page, amount: remaining },
          )),
  ];
}

function aboutRefundDue(order: OrderRecord): string {
  const amount = formatPaise(refundDueOf(order));
  const isMore = excessCarriedOf(order) > 0;
  if (order.amendments.some(({ status }) => status === 'awaiting'))
    return isMore
      ? t('We will refund {amount} as well once your return is with us.', { amount })
      : t('We will refund {amount} once your return is with us.', { amount });
  return isMore
    ? t('We will refund {amount} as well.', { amount })
    : t('We will refund {amount}.', { amount });
}

export function aboutMoney(order: OrderRecord, page: Page): Sentence[] {
  const { status, paymentStatus, paymentMethod, refunding } = order;
  if (status === 'pending')
    return [
      order.paid > 0 &&
        t('Your store credit has paid {amount}.', { amount: formatPaise(order.paid) }),
      paymentStatus === 'submitted' &&
        askedNowOf(order) > 0 &&
        t(
          'Please pay the other {amount} {page, select, this {on this page} other {on the order page}}.',
          { page, amount: formatPaise(askedNowOf(order)) },
        ),
    ];
  if (hasUnsureCash(order)) return aboutClaims(order);
  return [
    ...aboutClaims(order),
    status === 'expired' &&
      paymentStatus === 'void' &&
      (paymentMethod === 'upi' || order.advance > 0
        ? t(
            'If you did pay, give us the UPI reference {page, select, this {on this page} other {on the order page}}.',
            { page },
          )
        : t('If you still want it, please write to us.')),
    ...aboutWhatSheOwes(order, page),
    refundDueOf(order) > 0 && aboutRefundDue(order),
    refunding > 0 &&
      t('A refund of {amount} is on its way to you.', { amount: formatPaise(refunding) }),
  ];
}

/** Where the money stands, a fact to a line. */
export function paymentLines(order: OrderRecord): string {
  const { paymentStatus, paymentMethod, uncharged, refunded, refunding } = order;
  const [isSure, when] = [!hasUnsureCash(order), cashTimeOf(order)];
  const [due, owed] = [formatPaise(amountDueOf(order)), isSure ? refundDueOf(order) : 0];
  const inCash = payableOf(order) <= (paymentMethod === 'cod' ? cashToCome(order) : 0);
  const byCredit = paidBy(order, 'credit');
  const kept = movedIn(order, { kind: 'refund', provider: 'credit' });
  const [sentBack, credit] = [refunded - refunding - kept, kept + lapsedAmountOf(order)];
  return sentences(
    [
      byCredit > 0 && say(wordPayment(byCredit, 'credit')),
      ...PROVIDERS.map((provider) => {
        if (provider === 'cod' && !isSure) return t('We are checking the cash on delivery');
        const paid = paidBy(order, provider);
        return (
          paid > 0 &&
          t(
            '{amount} paid {way, select, upi {by UPI} cash {in cash} delivery {on delivery} collection {on collection} other {online}}',
            { amount: formatPaise(paid), way: provider === 'cod' ? when : provider },
          )
        );
      }),
      order.margin > 0 &&
        t('{amount} of that is your margin', { amount: formatPaise(order.margin) }),
      uncharged > 0 && t('{amount} off by an offer', { amount: formatPaise(uncharged) }),
      isSure &&
        paymentStatus === 'due' &&
        (inCash
          ? t('{amount}, cash {when, select, collection {on collection} other {on delivery}}', {
              amount: isResale(order) ? formatPaise(doorCashToCome(order)) : due,
              when,
            })
          : t('{amount} still to pay', { amount: due })),
      ...claimsOf(order).map(({ amount, reference }) =>
        reference
          ? t('{amount} by UPI, reference {reference}, not yet confirmed', {
              amount: formatPaise(amount),
              reference,
            })
          : t('{amount} by UPI, not yet confirmed', { amount: formatPaise(amount) }),
      ),
      isSure && paymentStatus === 'void' && !order.mergedInto && t('Nothing was charged'),
      sentBack > 0 && t('{amount} refunded', { amount: formatPaise(sentBack) }),
      credit > 0 && t('{amount} kept as store credit', { amount: formatPaise(credit) }),
      refunding > 0 && t('{amount} on its way back to you', { amount: formatPaise(refunding) }),
      owed > 0 && t('{amount} to be refunded to you', { amount: formatPaise(owed) }),
    ],
    '\n',
  );
}
