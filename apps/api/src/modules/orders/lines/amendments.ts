import { msg } from '@pallu/messages';
import { scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { conflict, invalid } from '../../../platform/errors';
import { amountOf } from '../../checkout/pricing';
import {
  expectedOf,
  goodsOf,
  notLeftOf,
  parcelsThatAre,
  quantityIn,
  returnableOf,
} from '../parcels/contents';
import { receiveGoods, requireReturnable } from '../parcels/steps';
import { settingOffRefunds } from '../returns/refund-credits';
import type {
  Amendment,
  Frozen,
  LineQuantity,
  OrderDraft,
  OrderLineRow,
  OrderRecord,
} from '../tables';
import { cancelQuantity, refigure, requireLine, shareCharges, shareDiscount } from './edits';
import { marginKeptOf, shareMargin } from './margin';
import { applyOffers } from './offers';

/** In stored quantities and paise. */
export interface AmendmentPlan {
  add: OrderLineRow[];
  remove: LineQuantity[];
  returns: LineQuantity[];
  /** The returns are promised, and not yet in hand. */
  awaitReturn: boolean;
  shipFirst: boolean;
  discount?: number;
  /** In place of `discount`: so much more, whatever the offers come to. */
  discountAdded?: number;
  shipping?: number;
  requestId?: string;
}

/** A swap of size or length keeps the discount that was given, and the same thing keeps its price. */
function inheritTerms(line: OrderLineRow, replaced: OrderLineRow[]): void {
  const alike = replaced.filter(
    ({ productId, addOnId }) => productId === line.productId && addOnId === line.addOnId,
  );
  const same = alike.find(({ variantId }) => variantId === line.variantId);
  const model = same ?? alike[0];
  if (!model) return;
  if (same) line.unitPrice = same.unitPrice;
  line.offers = model.offers ?? line.offers;
  for (const figure of ['discount', 'offerDiscount'] as const)
    line[figure] = scale(amountOf(line), model[figure], model.amount || 1);
}

function unpack(order: OrderDraft): void {
  order.parcels = order.parcels.filter(({ status }) => status !== 'packed');
}

/** Changes the lines as planned, and fills in `amendment`. Stock is the caller's to move. */
export function applyAmendment(order: OrderDraft, plan: AmendmentPlan, amendment: Amendment): void {
  const { add, remove, returns, awaitReturn } = plan;
  const leaving = [...remove, ...returns].map(({ lineId }) => lineId);
  const replaced = structuredClone(
    order.lines.filter(
      ({ id, parentLineId }) => leaving.includes(id) || leaving.includes(parentLineId ?? ''),
    ),
  );
  // Whatever is packed has to be packed again with the change.
  if (add.length + remove.length > 0) unpack(order);
  order.amendments.push(amendment);
  const [{ shipping }, margin] = [order, marginKeptOf(order)];

  amendment.changes.refundSetOff = settingOffRefunds(order, () => {
    // Add-ons first, since removing a piece takes its add-ons along.
    const named = remove.map(({ lineId, quantity }) => ({
      line: requireLine(order, lineId),
      quantity,
    }));
    for (const { line, quantity } of named.sort(
      (left, right) => Number(!left.line.addOnId) - Number(!right.line.addOnId),
    ))
      cancelQuantity(order, line, quantity);
    for (const { lineId, quantity } of returns) {
      const line = requireLine(order, lineId);
      const inRefused = awaitReturn ? parcelsThatAre(order, 'refused') : [];
      const comingAnyway =
        quantityIn(inRefused, lineId) - quantityIn(inRefused, lineId, 'returned');
      requireReturnable(
        line,
        quantity,
        returnableOf(order, line) - expectedOf(order, lineId) - comingAnyway,
      );
      if (!awaitReturn) receiveGoods(order, line, quantity, { forExchange: false });
      amendment.changes.returns.push({ lineId, quantity, received: awaitReturn ? 0 : quantity });
    }
    if (add.length === 0) shareCharges(order);
  });

  for (const line of add) {
    inheritTerms(line, replaced);
    refigure(order, line);
    order.lines.push(line);
  }
  // A reseller's margin on what goes passes to what takes its place.
  shareMargin(add, margin - marginKeptOf(order));
  if (goodsOf(order).length === 0)
    throw invalid('remove', msg('That would leave nothing. Cancel the order instead.'));
  applyOffers(order, add);
  const discount = sum(order.lines, (line) => line.discount) + (plan.discountAdded ?? 0);
  shareDiscount(order, plan.discount ?? discount, add);
  order.shipping = plan.shipping ?? order.shipping;
  shareCharges(order, add);
  amendment.changes.shippingAdded = order.shipping - shipping;
}

function isExchange({ changes }: Frozen<Amendment>): boolean {
  return changes.returns.length > 0 && changes.added.length > 0;
}

/** What it added and that still stands. */
function replacementsOf<Line extends OrderLineRow>(
  order: { lines: readonly Line[] },
  { changes }: Frozen<Amendment>,
): Line[] {
  return goodsOf(order).filter(({ id }) => changes.added.some(({ lineId }) => lineId === id));
}

/** While its return is awaited, always: it may never come. After that, until the replacement leaves. */
export function canBeWithdrawn(order: OrderRecord, amendment: Frozen<Amendment>): boolean {
  if (amendment.status !== 'done') return amendment.status === 'awaiting';
  const replacements = replacementsOf(order, amendment);
  return (
    isExchange(amendment) &&
    replacements.length > 0 &&
    replacements.every((line) => notLeftOf(order, line) === line.quantity)
  );
}

/** Nothing more is expected back, and what has not left is called off. What has left stays charged, and what has come back stays returned. */
export function withdrawAmendment(order: OrderDraft, amendment: Amendment): void {
  if (!canBeWithdrawn(order, amendment))
    throw conflict('wrong_state', msg('This exchange is complete, so it cannot be withdrawn.'));
  const { returns, requestId, shippingAdded, refundSetOff } = amendment.changes;
  for (const request of order.returnRequests)
    if (request.id === requestId && request.status === 'accepted') request.status = 'withdrawn';
  const replacements = replacementsOf(order, amendment);
  const unsent = replacements.filter((line) => notLeftOf(order, line) > 0);
  if (unsent.length > 0) unpack(order);
  for (const line of unsent) cancelQuantity(order, line, notLeftOf(order, line));
  amendment.status = 'withdrawn';
  const kept = order.lines.find(({ id }) => id === returns[0]?.lineId);
  if (kept && returns.every(({ received }) => received === 0)) kept.refundedAhead += refundSetOff;
  if (replacements.every(({ quantity }) => quantity === 0))
    order.shipping = Math.max(0, order.shipping - shippingAdded);
  shareCharges(order);
}
