import { msg } from '@pallu/messages';
import { DAY, HOUR, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountExpected,
  askedNowOf,
  claimsOf,
  claimsSince,
  findPayment,
  formatPaise,
  takesClaims,
  type Claim,
  type OrderRecord,
} from '../../modules/orders';
import { conflict, invalid } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrder, changeOrderOnce, type Target } from '../orders/change-order';
import { holdUntil } from '../orders/release-order';
import { closingOutdatedLinks } from './payment-links';
import { referenceTaken } from './receive-payment';

const PATIENCE = 3 * DAY;

/** The shopper's word that she has paid by UPI. It stands until the seller answers it. */
export function claimUpiPayment(shop: Shop, target: Target, request: Claim): Promise<OrderRecord> {
  const { reference, replaces } = request;
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'claim', request }, async (change) => {
      const { tx, order } = change;
      await tx.lock(`upi:${reference}`);
      const holder = await findPayment(tx, 'upi', reference);
      if (holder && holder.orderId !== order.id) throw referenceTaken();
      if (holder && (holder.status === 'received' || replaces !== reference)) return;
      const mistyped = claimsOf(order).find((claim) => claim.reference === replaces);
      if (!mistyped && !takesClaims(order))
        throw conflict('wrong_state', msg('This order is not waiting for a UPI payment.'));
      const usual = mistyped?.amount ?? (askedNowOf(order) || amountExpected(order) || order.total);
      const amount = request.amount === undefined ? usual : toPaise(request.amount);
      if (amount > Math.max(usual, order.total))
        throw invalid(
          'amount',
          msg('This order is for only {total}.', { total: formatPaise(order.total) }),
        );
      change.money.claim(reference, amount, replaces);
      change.note(
        'upi-reference',
        msg('{amount}, reference {reference}', { amount: formatPaise(amount), reference }),
      );
      await recordEvent(shop, tx, { type: 'upi-reference-given', order, reference, amount });
    }),
  );
}

/** The one that is named, or else the order's only claim. */
export function rejectClaim(shop: Shop, target: Target, named?: string): Promise<OrderRecord> {
  return changeOrderOnce(
    shop,
    target,
    { kind: 'rejection', request: { named } },
    async (change) => {
      const { tx, order } = change;
      const [first, another] = claimsOf(order);
      if (another && !named)
        throw invalid(
          'reference',
          msg('This order has several UPI references. Say which did not come.'),
        );
      const reference = named ?? first?.reference ?? '';
      if (!change.money.answerClaim(reference, { status: 'rejected' }))
        throw conflict('wrong_state', msg('This order has no such UPI reference to reject.'));
      change.note('upi-rejected', reference);
      await recordEvent(shop, tx, { type: 'upi-reference-rejected', order, reference });
      // Time for the shopper to correct a mistyped number.
      if (order.status === 'pending') await holdUntil(change, tx.now + HOUR);
    },
  );
}

/** A claim keeps its pieces until the seller answers, so one that has waited long is put before her again. */
export async function chaseClaims(shop: Shop): Promise<void> {
  for (const { id, orderId } of await claimsSince(shop.db, shop.clock.now() - PATIENCE)) {
    await changeOrder(shop, { id: orderId }, async (change) => {
      const { tx, order } = change;
      const reference = claimsOf(order).find((each) => each.id === id && !each.overdue)?.reference;
      if (!reference) return;
      change.money.answerClaim(reference, { overdue: 1 });
      await recordEvent(shop, tx, { type: 'upi-reference-overdue', order, reference });
    });
  }
}
