import { msg, together } from '@pallu/messages';
import { DAY, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountDueOf,
  amountExpected,
  amountReceivable,
  carriedOf,
  claimsOf,
  formatPaise,
  getOrder,
  wordPayment,
  parcelsGone,
  receivableFromShopper,
  type OrderChange,
  type OrderRecord,
  type Payment,
  type PaymentRequest,
  type Receipt,
} from '../../modules/orders';
import { recordActivity } from '../../modules/people/activity';
import { conflict, invalid, type ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { decideRest } from '../orders/cod-rest';
import { holdUntil } from '../orders/release-order';
import { cashAwaited, receiveDoorCash } from './door-cash';
import { recordCredit } from './pay-by-credit';
import { closeLinksIfAble } from './payment-links';
import { receivePayment, requireFreeReference } from './receive-payment';

function claimChanged(): ShopError {
  return conflict(
    'order_changed',
    msg('This payment has been changed or answered meanwhile. Please look at it again.'),
  );
}

/** With no reference, a UPI payment answers a claim only if it is for just that claim's amount. */
function claimAnsweredBy(
  order: OrderRecord,
  { method, reference, screenshotId, amount, shipmentId }: PaymentRequest,
): Payment | undefined {
  if (method !== 'upi' || shipmentId) return undefined;
  if (screenshotId) {
    const claim = claimsOf(order).find((each) => each.screenshotId === screenshotId);
    if (!claim || (claim.reference && reference && claim.reference !== reference))
      throw claimChanged();
    return claim;
  }
  return claimsOf(order).find((claim) =>
    reference
      ? claim.reference === reference
      : amount === undefined || toPaise(amount) === claim.amount,
  );
}

/** How much of a payment is cash from the door, and not the shopper's own. It is all one or the other where it can be. */
function doorPartOf(order: OrderRecord, { provider, amount }: Receipt, isNamed: boolean): number {
  if (provider === 'cod' || isNamed) return amount;
  const own = receivableFromShopper(order);
  if (amount <= own) return 0;
  return amount <= order.courierOwes ? amount : amount - own;
}

async function record(shop: Shop, change: OrderChange, request: PaymentRequest): Promise<number> {
  const { order } = change;
  const { method: provider, shipmentId, restOnDelivery } = request;
  if (provider === 'credit') return recordCredit(shop, change, request);
  const claim = claimAnsweredBy(order, request);
  const reference = provider === 'upi' ? (claim?.reference ?? request.reference ?? null) : null;
  const isCourier = provider === 'cod' || shipmentId !== undefined;
  const beyondDue = isCourier ? Math.max(0, carriedOf(order) - amountDueOf(order)) : 0;
  const most = amountReceivable(order) + beyondDue;
  const usual =
    claim?.amount ?? ((isCourier && cashAwaited(order, shipmentId)) || amountExpected(order));
  const amount = request.amount === undefined ? usual : toPaise(request.amount);
  // What she claims is in the seller's account or it is not, whatever the order has since become.
  if (!claim && most === 0) throw conflict('wrong_state', msg('Nothing is due on this order.'));
  if (!claim && amount > most)
    throw invalid('amount', msg('Only {most} is due.', { most: formatPaise(most) }));
  if (isCourier && parcelsGone(order).length === 0)
    throw conflict(
      'wrong_state',
      msg('Cash on delivery cannot be collected before the parcel is dispatched.'),
    );
  if (reference) await requireFreeReference(change, reference, claim);

  const receipt = { provider, reference, amount, screenshotId: claim?.screenshotId };
  const fromDoor = claim ? 0 : doorPartOf(order, receipt, shipmentId !== undefined);
  if (fromDoor > 0) await receiveDoorCash(shop, change, receipt, { amount: fromDoor, shipmentId });
  else await receivePayment(shop, change, receipt, restOnDelivery);
  return amount;
}

/** The seller's word that money has arrived: all that is due, or a part. */
export async function recordPayment(
  shop: Shop,
  target: Target,
  request: PaymentRequest,
): Promise<OrderRecord> {
  await closeLinksIfAble(shop, await getOrder(shop.db, target), target.actorId);
  return changeOrderOnce(shop, target, { kind: 'payment', request }, async (change) => {
    requireRevision(change.order, request.revision);
    return wordPayment(await record(shop, change, request), request.method);
  });
}

/** Answers a claim with the amount that the seller found. A repeat, or another person's, does nothing. */
export async function confirmClaim(
  shop: Shop,
  target: Target,
  request: { reference?: string; screenshotId?: string; amount: number },
): Promise<OrderRecord> {
  const { reference = '', screenshotId, amount } = request;
  await closeLinksIfAble(shop, await getOrder(shop.db, target), target.actorId);
  return changeOrderOnce(
    shop,
    target,
    { kind: `claim ${screenshotId ?? reference}`, request },
    async (change) => {
      const payment = change.order.payments.findLast((each) =>
        screenshotId ? each.screenshotId === screenshotId : each.reference === reference,
      );
      if (payment?.status === 'claimed') await record(shop, change, { method: 'upi', ...request });
      else if (payment?.status !== 'received')
        throw screenshotId
          ? claimChanged()
          : conflict(
              'order_changed',
              msg('This order is no longer waiting on reference {reference}.', { reference }),
            );
      else if (payment.amount !== toPaise(amount))
        throw conflict(
          'order_changed',
          msg('It is already recorded, as {amount}.', { amount: formatPaise(payment.amount) }),
        );
    },
  );
}

/** Undoes a payment that was recorded in error. If the order rested on it alone, it is on hold again. */
export function removePayment(shop: Shop, target: Target, paymentId: string): Promise<OrderRecord> {
  return changeOrderOnce(
    shop,
    target,
    { kind: 'removal', request: { paymentId } },
    async (change) => {
      const { tx, order, actorId } = change;
      const paidBefore = order.paid;
      const payment = change.money.remove(paymentId);
      if (!payment) return;
      const { provider, amount, reference } = payment;
      const what = msg('Removed a payment of {amount} on order {number}', {
        amount: formatPaise(amount),
        number: order.number,
      });
      await recordActivity(tx, actorId, 'refund', what);
      change.note(
        'struck-out',
        together(
          [wordPayment(amount, provider), reference && msg('reference {reference}', { reference })],
          ', ',
        ),
      );
      if (change.unconfirmIfUnpaid(msg('Its payment was recorded in error')))
        await holdUntil(change, tx.now + DAY);
      await decideRest(change);
      // What a courier has or has not remitted is nothing to the shopper.
      const taken = paidBefore - order.paid;
      if (taken > 0)
        await recordEvent(shop, tx, { type: 'payment-struck-out', order, amount: taken });
    },
  );
}
