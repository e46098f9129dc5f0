import { sum } from '../../platform/collections';
import { prorate } from '../checkout/pricing';
import { amountDueOf } from './balance';
import type { OrderStatus, ShipmentStatus } from './states';
import type { Frozen, LineQuantity, OrderLineRow, OrderRecord, Shipment } from './tables';

type Parcel = Frozen<Shipment>;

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
  order: { shipments: readonly Each[] },
  ...statuses: ShipmentStatus[]
): Each[] {
  return order.shipments.filter(({ status }) => statuses.includes(status));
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
      quantity: quantity - quantityIn(order.shipments, id),
    }))
    .filter(({ quantity }) => quantity > 0);
}

export function readyToPack(order: OrderRecord): LineQuantity[] {
  return unpackedOf(order).filter(({ lineId }) => !isHeldBack(order, lineId));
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
    (order.shipments.every(isBack) && unpackedOf(order).length === 0 ? 'returned' : 'delivered')
  );
}

/**
 * The amount due, shared over the parcels in turn and then whatever is not packed. What was paid
 * covers the earliest first, so that a later change leaves a printed label right.
 */
export function cashToCollect(order: OrderRecord): { byParcel: number[]; onTheRest: number } {
  const shares = order.lines.map((line) => {
    const id = line.parentLineId ?? line.id;
    const inParcels = order.shipments.map((parcel) =>
      parcel.waived ? 0 : quantityIn([parcel], id),
    );
    const kept = order.shipments.map((parcel, index) =>
      Math.max(0, (inParcels[index] ?? 0) - quantityIn([parcel], id, 'returned')),
    );
    const rest = unpackedOf(order).find(({ lineId }) => lineId === id)?.quantity ?? 0;
    return prorate(line.total - line.credited, [
      ...(rest > 0 || kept.some(Boolean) ? kept : inParcels),
      rest,
    ]);
  });
  const worth = [...order.shipments, undefined].map((_parcel, index) =>
    sum(shares, (share) => share[index] ?? 0),
  );
  let covered = sum(worth, Number) - amountDueOf(order);
  const due = worth.map((value) => {
    const paid = Math.min(value, covered);
    covered -= paid;
    return value - paid;
  });
  return { byParcel: due.slice(0, -1), onTheRest: due.at(-1) ?? 0 };
}

export function cashOn(order: OrderRecord, ...statuses: ShipmentStatus[]): number {
  const { byParcel } = cashToCollect(order);
  return sum([...order.shipments.entries()], ([index, { status }]) =>
    statuses.includes(status) ? (byParcel[index] ?? 0) : 0,
  );
}

/** What the shopper can pay from the order's page: not the cash that a courier is to collect, or has. */
export function payableOf(order: OrderRecord): number {
  return amountDueOf(order) - cashOn(order, 'in-transit', 'delivered', 'refused');
}
