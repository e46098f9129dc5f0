import { scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { goesAbroad } from '../destination';
import { ownCreditOf } from '../lines/credits';
import { marginOn, marginToComeOf } from '../lines/margin';
import { amountDueOf, balanceOf } from '../money/balance';
import type { LineQuantity, OrderRecord } from '../tables';
import { isHeldBack, parcelsThatAre, readyToPack, unpackedOf } from './contents';

/** What the parcels on their way will collect, whatever the order has since become. */
export function carriedOf(order: OrderRecord): number {
  return sum(parcelsThatAre(order, 'in-transit'), (parcel) => parcel.collect);
}

/** What the shopper owes that no courier is on its way to collect. */
export function payableOf(order: OrderRecord): number {
  return Math.max(0, amountDueOf(order) - carriedOf(order));
}

/** What they carry, less what of it would be a reseller's margin. */
function carriedForPrice(order: OrderRecord): number {
  return Math.max(0, carriedOf(order) - marginToComeOf(order));
}

/** What the seller will owe the shopper once those parcels are delivered. */
export function owedOnDeliveryOf(order: OrderRecord): number {
  return Math.max(0, carriedForPrice(order) - balanceOf(order));
}

/** The part of that which the parcels themselves will take in excess. */
export function excessCarriedOf(order: OrderRecord): number {
  return Math.max(0, carriedForPrice(order) - amountDueOf(order));
}

/** Whether what is payable goes on the labels of the parcels that have yet to leave. */
export function isOnDelivery(order: OrderRecord): boolean {
  return order.restOnDelivery === 1 && !goesAbroad(order);
}

/** An earlier release lost sight of what a parcel collected, so what the order owes is not known. */
export function hasUnsureCash(order: OrderRecord): boolean {
  return order.parcels.some(({ unsure }) => unsure);
}

export function mustPayFirst(order: OrderRecord): boolean {
  return !isOnDelivery(order) && payableOf(order) > 0;
}

/** What is asked for these pieces, which have not left, and for their add-ons. */
export function worthOf(order: OrderRecord, pieces: readonly LineQuantity[]): number {
  return sum(pieces, ({ lineId, quantity }) => {
    const lines = order.lines.filter((line) => (line.parentLineId ?? line.id) === lineId);
    const kept = sum(lines, (line) =>
      line.id === lineId ? line.quantity - ownCreditOf(order, line).quantity : 0,
    );
    const asked = sum(lines, (line) => line.total - line.credited);
    return scale(asked, quantity, Math.max(kept, quantity));
  });
}

/** What the parcels that have yet to leave are to collect between them, with any reseller's margin. */
function leftToCollect(order: OrderRecord): number {
  const forPrice = amountDueOf(order) - (isOnDelivery(order) ? 0 : payableOf(order));
  return Math.max(0, forPrice + marginToComeOf(order) - carriedOf(order));
}

/**
 * What a parcel collects or, without one, what is ready to pack would. Once it has left, that is a fact.
 * Until then it is its share of what is payable: what has been paid covers the earliest first.
 */
export function collectOf(order: OrderRecord, shipmentId?: string): number {
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  if (parcel && parcel.status !== 'packed') return parcel.collect;
  const left = leftToCollect(order);
  if (left === 0) return 0;
  const askedFor = (lines: readonly LineQuantity[]): number =>
    worthOf(order, lines) + marginOn(order, lines);
  const toLeave = [
    ...parcelsThatAre(order, 'packed'),
    { id: undefined, lines: readyToPack(order) },
    { id: null, lines: unpackedOf(order).filter(({ lineId }) => isHeldBack(order, lineId)) },
  ].filter(({ lines }) => lines.length > 0);
  let covered = sum(toLeave, ({ lines }) => askedFor(lines)) - left;
  for (const { id, lines } of toLeave) {
    const worth = askedFor(lines);
    // Below nought, the first parcel also collects what is still owed for earlier ones.
    const paid = Math.min(worth, covered);
    if (id === parcel?.id) return worth - paid;
    covered -= paid;
  }
  return 0;
}

function hasMoreToSend(order: OrderRecord): boolean {
  return parcelsThatAre(order, 'packed').length + unpackedOf(order).length > 0;
}

/** All that has yet to be paid at the door. */
export function doorCashToCome(order: OrderRecord): number {
  return carriedOf(order) + (hasMoreToSend(order) ? leftToCollect(order) : 0);
}

/** The part of what is payable that parcels which have yet to leave will collect. */
export function cashToCome(order: OrderRecord): number {
  return hasMoreToSend(order) && isOnDelivery(order) ? payableOf(order) : 0;
}
