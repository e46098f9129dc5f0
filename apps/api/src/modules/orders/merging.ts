import { msg, type Phrase } from '@pallu/messages';
import { sum } from '../../platform/collections';
import { conflict, type ShopError } from '../../platform/errors';
import { addressOf, goesAbroad, isResale, lacksAddress } from './destination';
import { refigure, shareCharges } from './lines/edits';
import { applyOffers } from './lines/offers';
import { paidBy } from './money/ledger';
import { isOnDelivery, payableOf } from './parcels/cash';
import { goodsOf, parcelsGone } from './parcels/contents';
import { wordStatus, type OrderStatus } from './states';
import type { Amendment, OrderDraft, OrderRecord } from './tables';

export const UNSENT_STATUSES: OrderStatus[] = ['pending', 'processing', 'packed'];

/** It stands, and nothing of it has left. */
export function isUnsent(order: OrderRecord): boolean {
  return UNSENT_STATUSES.includes(order.status) && parcelsGone(order).length === 0;
}

export function owesOnDelivery(order: OrderRecord): boolean {
  return isOnDelivery(order) && payableOf(order) > 0;
}

/** The numbers of the orders that have become part of it. */
export function mergedNumbersOf({ amendments }: OrderRecord): number[] {
  return amendments.flatMap(({ changes }) => changes.merged ?? []).sort((a, b) => a - b);
}

function wordMerged({ number }: OrderRecord): Phrase {
  return msg('Order {number} is now part of another order.', { number });
}

export function alreadyMerged(order: OrderRecord): ShopError {
  return conflict('order_merged', wordMerged(order), { mergedInto: order.mergedInto });
}

/** Why it can neither take in more pieces nor give up its own. */
export function refusalToJoin(order: OrderRecord): Phrase | undefined {
  const { number, status } = order;
  if (order.mergedInto) return wordMerged(order);
  if (isResale(order))
    return msg("Order {number} goes to a reseller's buyer, so it stays by itself.", { number });
  if (parcelsGone(order).length > 0)
    return msg('A parcel of order {number} has already left.', { number });
  if (!isUnsent(order))
    return msg('Order {number} is {status}.', { number, status: wordStatus(status) });
  if (order.awaits)
    return msg(
      'Order {number} is waiting for {awaits, select, advance {its advance} quote {its shipping price} other {its COD to be confirmed}}. Finish that first.',
      { number, awaits: order.awaits },
    );
  return undefined;
}

/** Capitals, spaces and punctuation make no other place. */
function placeOf(order: OrderRecord): string {
  const { line1, line2, pincode, state, country } = addressOf(order) ?? {};
  return [line1, line2, pincode, state, country]
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

function taxOf({ taxMode, sellerState, sellerGstin, lut, lines }: OrderRecord): string {
  return [taxMode, sellerState, sellerGstin, lut, taxMode === 'flat' && lines[0]?.taxRate].join();
}

/** Its phone is a shopper's own word, and not the seller's. */
export function isSelfMade({ channel, ipHash }: Pick<OrderRecord, 'channel' | 'ipHash'>): boolean {
  return channel === 'web' || ipHash !== null;
}

/** Neither an account that has paid before nor a packed parcel says whose phone a shopper typed. */
export function isUnproven(order: OrderRecord): boolean {
  const { ipHash, balance, paid } = order;
  const isUnpaid = paid === 0 || (balance > 0 && paid <= paidBy(order, 'credit'));
  return Boolean(ipHash) || (isSelfMade(order) && isUnpaid);
}

/** Why `other` cannot become part of `order`. */
export function refusalToMerge(order: OrderRecord, other: OrderRecord): Phrase | undefined {
  const [one, another] = [order.number, other.number];
  const closed = refusalToJoin(order) ?? refusalToJoin(other);
  if (closed) return closed;
  if (order.customerId === null || order.customerId !== other.customerId)
    return msg('Orders {one} and {another} are not of the same customer.', { one, another });
  const isPlaced = !lacksAddress(order) && !lacksAddress(other);
  if (goesAbroad(order) !== goesAbroad(other) || (isPlaced && placeOf(order) !== placeOf(other)))
    return msg('Orders {one} and {another} have different addresses. Change one first.', {
      one,
      another,
    });
  // Its link would open the whole, and anyone can order under her phone, or ask to collect.
  const unproven = [order, other].find(isUnproven);
  if (unproven && !(order.address && other.address))
    return msg(
      'Anyone could have placed order {number}. You can merge it once it is paid, or once both orders have the same address.',
      { number: unproven.number },
    );
  if (order.gstin !== other.gstin)
    return msg('Orders {one} and {another} have different GSTINs. Change one first.', {
      one,
      another,
    });
  if (taxOf(order) !== taxOf(other))
    return msg('Your tax settings changed between orders {one} and {another}.', { one, another });
  // It may have been for the second shipping, which would then come off twice.
  const cut = [order, other].find(({ credited }) => credited > 0);
  if (cut)
    return msg('Part of the price of order {number} was refunded, so it cannot be merged.', {
      number: cut.number,
    });
  if (other.refunding > 0)
    return msg('A refund on order {number} is on its way. Merge it after that.', {
      number: other.number,
    });
  return undefined;
}

/** As a record has them, and as they are stored. A line keeps its id, so its invoice stands. */
export const MOVED_PARTS = {
  lines: 'orderLines',
  amendments: 'amendments',
  returnRequests: 'returnRequests',
  payments: 'payments',
  refunds: 'refunds',
} as const;

function joined(one: string, other: string): string {
  return one.includes(other) ? one : [one, other].filter(Boolean).join('\n');
}

function takeBuyer(order: OrderDraft, other: OrderDraft): void {
  for (const field of ['name', 'phone', 'email'] as const) order[field] ||= other[field];
  for (const field of ['shopperNote', 'giftMessage', 'problem'] as const)
    order[field] = joined(order[field], other[field]);
  if (!lacksAddress(order)) return;
  const { address, collects, deliveryNote } = other;
  Object.assign(order, { address, collects, deliveryNote });
}

/** It is confirmed if either was, and then rests on its payments only if each that was confirmed did. */
function takeState(order: OrderDraft, other: OrderDraft): void {
  const confirmed = [order, other].filter(({ confirmedAt }) => confirmedAt !== null);
  const onDelivery = [order, other].some(owesOnDelivery);
  const ways = [...confirmed, order, other].map(({ paymentMethod }) => paymentMethod);
  // She may have sent a UPI payment already, and her page must take its reference.
  const mayHaveSent = confirmed.length === 0 && ways.includes('upi');
  order.paymentMethod = onDelivery ? 'cod' : mayHaveSent ? 'upi' : (ways.find(Boolean) ?? null);
  order.restOnDelivery = onDelivery ? 1 : 0;
  order.confirmedAt ??= other.confirmedAt;
  order.confirmedByPayment =
    confirmed.length > 0 && confirmed.every((each) => each.confirmedByPayment) ? 1 : 0;
  order.holdUntil =
    confirmed.length > 0 ? null : Math.max(order.holdUntil ?? 0, other.holdUntil ?? 0);
  // It counts against no network, and has got what it waited for.
  const selfMade = [order, other].filter(isSelfMade);
  // One that was trusted for its payment stays in doubt if that is removed.
  const ipHash = selfMade.length === 2 || selfMade.some(({ paid }) => paid > 0) ? '' : null;
  Object.assign(order, { ipHash, waits: 0, waivedCodFee: null });
}

/**
 * Moves all that `other` holds to `order`, and leaves it empty. Each line keeps its price, its
 * discount and the stock that it took, and together they may earn an offer. Its money is the caller's to carry.
 */
export function applyMerge(
  order: OrderDraft,
  other: OrderDraft,
  amendment: Amendment,
  shipping: number,
): void {
  const added = other.lines.filter(({ quantity }) => quantity > 0);
  amendment.changes.added = goodsOf(other).map(({ id, quantity }) => ({ lineId: id, quantity }));
  amendment.changes.shippingAdded = shipping - order.shipping;
  takeState(order, other);
  takeBuyer(order, other);
  for (const part of Object.keys(MOVED_PARTS) as (keyof typeof MOVED_PARTS)[]) {
    const rows: { id: string; orderId: string }[] = order[part];
    rows.push(...other[part].splice(0));
    for (const row of rows) row.orderId = order.id;
    rows.sort((left, right) => (left.id < right.id ? -1 : 1));
  }
  order.amendments.push(amendment);
  order.parcels = [];
  order.shipping = shipping;
  order.codFee = Math.max(order.codFee, other.codFee);
  order.payNowDiscount = sum([order, other], (each) => each.payNowDiscount);
  // One of them may only now have a place of supply.
  for (const line of order.lines) refigure(order, line, false);
  applyOffers(order, added);
  shareCharges(order, added);

  const nothing = { shipping: 0, codFee: 0, payNowDiscount: 0, problem: '', holdUntil: null };
  Object.assign(other, nothing, { status: 'cancelled', mergedInto: order.id, parcels: [] });
}
