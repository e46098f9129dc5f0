import { trackingLink } from '@pallu/rules';
import { sum } from '../../../platform/collections';
import { fromJson } from '../../../platform/db';
import type { OrderStatus, ParcelStatus } from '../states';
import type { LineQuantity, OrderLineRow, OrderRecord, Parcel } from '../tables';

/** The lines that stand and are not add-ons. */
export function goodsOf<Line extends OrderLineRow>(order: { lines: readonly Line[] }): Line[] {
  return order.lines.filter(({ parentLineId, quantity }) => parentLineId === null && quantity > 0);
}

export function quantityIn(
  parcels: readonly Parcel[],
  lineId: string,
  figure: 'quantity' | 'returned' = 'quantity',
): number {
  return sum(
    parcels.flatMap(({ lines }) => lines),
    (line) => (line.lineId === lineId ? line[figure] : 0),
  );
}

export function parcelsThatAre<Each extends Parcel>(
  order: { parcels: readonly Each[] },
  ...statuses: ParcelStatus[]
): Each[] {
  return order.parcels.filter(({ status }) => statuses.includes(status));
}

export function parcelsGone(order: OrderRecord): Parcel[] {
  return parcelsThatAre(order, 'in-transit', 'delivered', 'refused');
}

/** How much of a line has yet to leave. An add-on leaves with its piece. */
export function notLeftOf(order: OrderRecord, line: OrderLineRow): number {
  const parent = order.lines.find(({ id }) => id === line.parentLineId);
  if (parent) return Math.min(line.quantity, notLeftOf(order, parent));
  return line.quantity - quantityIn(parcelsGone(order), line.id);
}

/** What an exchange is waiting to get back. */
export function expectedOf({ amendments }: OrderRecord, lineId: string): number {
  const returns = amendments.flatMap(({ status, changes }) =>
    status === 'awaiting' ? changes.returns : [],
  );
  return sum(returns, (each) => (each.lineId === lineId ? each.quantity - each.received : 0));
}

/** How much of a line is with the shopper, or on its way back in a refused parcel. */
export function returnableOf(order: OrderRecord, line: OrderLineRow): number {
  const arrived = quantityIn(
    parcelsThatAre(order, 'delivered', 'refused'),
    line.parentLineId ?? line.id,
  );
  return Math.min(line.quantity, arrived) - line.returned;
}

/** A replacement that waits for its return. */
export function isHeldBack({ amendments }: OrderRecord, lineId: string): boolean {
  return amendments.some(
    ({ status, changes }) =>
      status === 'awaiting' &&
      !changes.shipFirst &&
      changes.added.some((each) => each.lineId === lineId),
  );
}

export function unpackedOf(order: OrderRecord): LineQuantity[] {
  return goodsOf(order)
    .map(({ id, quantity }) => ({
      lineId: id,
      quantity: quantity - quantityIn(order.parcels, id),
    }))
    .filter(({ quantity }) => quantity > 0);
}

export function readyToPack(order: OrderRecord): LineQuantity[] {
  return unpackedOf(order).filter(({ lineId }) => !isHeldBack(order, lineId));
}

export function trackingUrlOf({ courier, trackingNumber, trackingUrl }: Parcel): string {
  return trackingUrl || trackingLink(courier, trackingNumber);
}

/** The add-ons that take work, on pieces that are ready to pack. */
export function stitchingOf(order: OrderRecord): OrderLineRow[] {
  const ready = readyToPack(order).map(({ lineId }) => lineId);
  return order.lines.filter(
    ({ parentLineId, quantity, extraDays, measurements }) =>
      quantity > 0 &&
      ready.includes(parentLineId ?? '') &&
      (extraDays > 0 || Object.keys(fromJson(measurements)).length > 0),
  );
}

export function isBack({ lines }: Parcel): boolean {
  return lines.every(({ quantity, returned }) => returned === quantity);
}

/** A confirmed order is as far as its least advanced part. */
export function statusOfGoods(order: OrderRecord): OrderStatus {
  if (readyToPack(order).length > 0) return 'processing';
  const unfinished = (['packed', 'in-transit', 'refused'] as const).find((status) =>
    parcelsThatAre(order, status).some((parcel) => !isBack(parcel)),
  );
  // Whether stitching is given back is the seller's to decide, so add-ons do not keep an order open.
  return (
    unfinished ??
    (order.parcels.every(isBack) && unpackedOf(order).length === 0 ? 'returned' : 'delivered')
  );
}
