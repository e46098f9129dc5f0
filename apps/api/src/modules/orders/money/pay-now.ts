import { msg } from '@pallu/messages';
import { percentOf } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { conflict } from '../../../platform/errors';
import type { PaymentMethod } from '../../site/settings';
import { isResale } from '../destination';
import { deriveCredits } from '../lines/credits';
import { addUpTotals, shareCharges, shareDiscount } from '../lines/edits';
import { cashToCome, collectOf, hasUnsureCash, payableOf } from '../parcels/cash';
import { parcelsGone } from '../parcels/contents';
import type { OrderDraft, OrderRecord } from '../tables';
import { amountDueOf } from './balance';
import { movedIn } from './ledger';
import { claimedOf, claimsOf } from './payments';

/** On delivery, with that fee, or beforehand. */
export type PayTerms = { codFee: number } | 'prepaid';

/** With the fee that the order was placed under. */
export function payTermsOf(order: OrderRecord, method: PaymentMethod): PayTerms {
  return method === 'cod' ? { codFee: order.codFeeOffered } : 'prepaid';
}

/** An order that the seller has edited gains no discount, since its price was agreed. */
export function applyPayTerms(order: OrderDraft, terms: PayTerms): void {
  if (order.amendments.length === 0 || (terms !== 'prepaid' && order.payNowDiscount > 0)) {
    const other = order.discount - order.payNowDiscount;
    order.payNowDiscount =
      terms === 'prepaid' ? percentOf(order.subtotal - other, order.payNowRate) : 0;
    shareDiscount(order, other + order.payNowDiscount, []);
  }
  order.codFee = terms === 'prepaid' || order.collects ? 0 : terms.codFee;
  shareCharges(order);
}

/** The order as it would be on those terms. */
export function onPayTerms(order: OrderRecord, terms: PayTerms): OrderRecord {
  const copy = structuredClone(order) as OrderDraft;
  applyPayTerms(copy, terms);
  addUpTotals(copy);
  deriveCredits(copy);
  return copy;
}

/** It ends when a parcel leaves. */
function isOnOffer(order: OrderRecord, at = Infinity): boolean {
  return (
    order.payNowRate > 0 &&
    order.paymentMethod === 'cod' &&
    order.credited === 0 &&
    order.amendments.length === 0 &&
    parcelsGone(order).every((parcel) => (parcel.dispatchedAt ?? parcel.deliveredAt ?? 0) > at)
  );
}

/** It covers the price for paying now, and was sent while that was on offer. The full price asks for none. */
export function earnsPayNow(order: OrderRecord, amount: number, claimedAt?: number): boolean {
  if (!isOnOffer(order, claimedAt)) return false;
  const sentBefore = order.paid - order.refunded - movedIn(order, { kind: 'collection' });
  const price = onPayTerms(order, 'prepaid').total;
  // A link that was made before she changed her way to pay may have rounded each line otherwise.
  const least = price - order.lines.length;
  return sentBefore < least && sentBefore + amount >= least && sentBefore + amount < order.total;
}

/** She has sent all that it costs, or had before some edit. That earns its price for good. */
export function wasEverPrepaid(order: OrderRecord): boolean {
  const sentBefore = (edit?: { id: string }): number =>
    sum(order.payments, ({ id: paymentId }) =>
      edit && paymentId > edit.id
        ? 0
        : movedIn(order, { kind: 'payment', paymentId }) +
          movedIn(order, { kind: 'offer', paymentId }),
    );
  let price = order.total - order.credited;
  if (sentBefore() >= price) return true;
  return order.amendments
    .filter(({ status }) => status !== 'withdrawn')
    .toReversed()
    .some((edit) => sentBefore(edit) >= Math.max(1, (price -= edit.difference)));
}

/** What settles a cash-on-delivery order at the price for paying now, while that is on offer. */
function payNowOfferOf(order: OrderRecord): number | undefined {
  if (!isOnOffer(order)) return undefined;
  const amount = amountDueOf(onPayTerms(order, 'prepaid'));
  return amount > 0 && amount < amountDueOf(order) ? amount : undefined;
}

/** What a payment link or a UPI request asks for. What she says she has sent is not asked for again. */
export function askedNowOf(order: OrderRecord): number {
  if (hasUnsureCash(order) || claimsPayNow(order)) return 0;
  const offer = order.status === 'pending' ? undefined : payNowOfferOf(order);
  // What a reseller's buyer is to pay at the door is not asked of the reseller.
  const atDoor = isResale(order) ? cashToCome(order) : 0;
  const asked =
    order.awaits === 'advance'
      ? Math.min(order.advance, amountDueOf(order))
      : (offer ?? payableOf(order) - atDoor);
  return Math.max(0, asked - claimedOf(order));
}

/** The most that store credit is put to. That is all of a booking, even one that asks for only an advance. */
export function dueByCreditOf(order: OrderRecord): number {
  if (order.status !== 'pending') return askedNowOf(order);
  return payNowOfferOf(order) ?? amountDueOf(order);
}

/** What she says she has sent would settle a cash-on-delivery order at the price for paying now. */
function claimsPayNow(order: OrderRecord): boolean {
  const [latest, claimed] = [claimsOf(order).at(-1), claimedOf(order)];
  if (!latest) return false;
  const isWaived = order.waivedCodFee !== null && !wasEverPrepaid(order);
  return isWaived ? claimed >= amountDueOf(order) : earnsPayNow(order, claimed, latest.createdAt);
}

/** Before a change that ends the offer, which she may have taken already. */
export function requireNoClaimOfPayNow(order: OrderRecord): void {
  if (claimsPayNow(order))
    throw conflict(
      'claim_waiting',
      msg(
        'She says that she has paid by UPI. Check that payment first, because it decides the price.',
      ),
    );
}

/** Nobody asks a shopper across the table for what she says she has sent. */
export function amountInPerson(order: OrderRecord, shipmentId?: string): number {
  if (isResale(order)) return collectOf(order, shipmentId);
  const unclaimed = claimsPayNow(order) ? 0 : Math.max(0, payableOf(order) - claimedOf(order));
  return Math.min(collectOf(order, shipmentId), unclaimed);
}
