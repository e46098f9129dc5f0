import { msg } from '@pallu/messages';
import { DAY, HOUR, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountExpected,
  askedNowOf,
  claimsOf,
  claimsSince,
  findClaim,
  findPayment,
  formatPaise,
  nameOfClaim,
  takesClaims,
  type Claim,
  type OrderChange,
  type OrderRecord,
  type Payment,
} from '../../modules/orders';
import { findPaymentShownBy, saveScreenshot, type Screenshot } from '../../modules/payments';
import { conflict, invalid } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrder, changeOrderOnce, type Target } from '../orders/change-order';
import { holdUntil } from '../orders/release-order';
import { closingOutdatedLinks } from './payment-links';
import { referenceTaken } from './receive-payment';

const PATIENCE = 3 * DAY;

type Said = Partial<Claim>;

/** For the reference and the screenshot that she gave: the payment that has it already, if one does. */
async function holdersOf(
  { tx, order }: OrderChange,
  reference?: string,
  screenshot?: Screenshot,
): Promise<(Payment | undefined)[]> {
  const holders = [];
  if (reference) {
    await tx.lock(`upi:${reference}`);
    const holder = await findPayment(tx, 'upi', reference);
    if (holder && holder.orderId !== order.id) throw referenceTaken();
    holders.push(holder);
  }
  if (screenshot) {
    await tx.lock(`screenshot:${screenshot.hash}`);
    const holder = await findPaymentShownBy(tx, screenshot);
    if (holder && holder.orderId !== order.id)
      throw conflict(
        'reference_taken',
        msg('This screenshot has already been used for another order.'),
      );
    holders.push(holder);
  }
  return holders;
}

/** The claim that has only the other kind of proof of this amount, if the order asks for no second such payment. */
function otherHalfOf(order: OrderRecord, said: Said, screenshot?: Screenshot): Payment | undefined {
  return claimsOf(order).find(
    ({ reference, screenshotId, amount }) =>
      !(reference && said.reference) &&
      !(screenshotId && screenshot) &&
      amount > askedNowOf(order) &&
      (said.amount === undefined ? askedNowOf(order) === 0 : toPaise(said.amount) === amount),
  );
}

async function addClaim(
  shop: Shop,
  change: OrderChange,
  said: Said,
  screenshot?: Screenshot,
): Promise<void> {
  const { tx, order } = change;
  const holders = await holdersOf(change, said.reference, screenshot);
  const [ofReference, ofScreenshot] = holders;
  // A new reference beside the screenshot of an earlier payment is another payment.
  if (
    !ofReference &&
    !said.replaces &&
    (ofScreenshot?.reference || ofScreenshot?.status === 'received')
  )
    return addClaim(shop, change, said);
  const held = holders.filter((holder) => holder !== undefined);
  // A reference that comes after its screenshot, or the other way round, is the same payment.
  const completed = held.length < holders.length ? held[0] : undefined;
  const named =
    findClaim(order, said.replaces) ?? findClaim(order, completed && nameOfClaim(completed));
  const half = named || held.length > 0 ? undefined : otherHalfOf(order, said, screenshot);
  const earlier = named ?? half;
  if (held.some(({ id }) => id !== earlier?.id)) {
    if (!findClaim(order, said.replaces)) return;
    throw referenceTaken(msg('You have already told us of this payment.'));
  }
  if (!earlier && !takesClaims(order))
    throw conflict('wrong_state', msg('This order is not waiting for a UPI payment.'));
  const usual = earlier?.amount ?? (askedNowOf(order) || amountExpected(order) || order.total);
  const amount = said.amount === undefined ? usual : toPaise(said.amount);
  if (amount > Math.max(usual, order.total))
    throw invalid(
      'amount',
      msg('This order is for only {total}.', { total: formatPaise(order.total) }),
    );

  const reference = said.reference ?? half?.reference ?? null;
  let screenshotId = earlier?.screenshotId ?? null;
  if (screenshot) screenshotId = await saveScreenshot(tx, order.id, screenshot, screenshotId);
  change.money.claim({ reference, amount, screenshotId }, earlier && nameOfClaim(earlier));
  if (reference)
    change.note(
      'upi-reference',
      msg('{amount}, reference {reference}', { amount: formatPaise(amount), reference }),
    );
  else change.note('upi-screenshot', formatPaise(amount));
  await recordEvent(shop, tx, { type: 'upi-reference-given', order, reference, amount });
}

/** The shopper's word that she has paid by UPI, with its reference, a screenshot or both. It stands until the seller answers it. */
export function claimUpiPayment(
  shop: Shop,
  target: Target,
  said: Said,
  screenshot?: Screenshot,
): Promise<OrderRecord> {
  const once = { kind: 'claim', request: { ...said, screenshot: screenshot?.hash } };
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, once, (change) => addClaim(shop, change, said, screenshot)),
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
      const claim = named ? findClaim(order, named) : first;
      if (!claim)
        throw conflict('wrong_state', msg('This order has no such UPI reference to reject.'));
      const { reference } = claim;
      change.money.answerClaim(nameOfClaim(claim), { status: 'rejected' });
      change.note('upi-rejected', reference ?? formatPaise(claim.amount));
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
      const claim = claimsOf(order).find((each) => each.id === id && !each.overdue);
      if (!claim) return;
      const { reference } = claim;
      change.money.answerClaim(nameOfClaim(claim), { overdue: 1 });
      await recordEvent(shop, tx, { type: 'upi-reference-overdue', order, reference });
    });
  }
}
