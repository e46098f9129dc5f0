import { sum } from '../../platform/collections';
import { prorate, scale } from '../checkout/pricing';
import { amountDueOf } from './balance';
import { goesAbroad } from './destination';
import { quantityIn, unpackedOf } from './parcels';
import type { ShipmentStatus } from './states';
import type { OrderLineRow, OrderRecord } from './tables';

/** What is still asked for a line, in each parcel and then in whatever is not packed. */
function sharesOf(order: OrderRecord, line: OrderLineRow): number[] {
  const id = line.parentLineId ?? line.id;
  const inParcels = order.shipments.map((parcel) => (parcel.waived ? 0 : quantityIn([parcel], id)));
  const kept = order.shipments.map((parcel, index) =>
    Math.max(0, (inParcels[index] ?? 0) - quantityIn([parcel], id, 'returned')),
  );
  const rest = unpackedOf(order).find(({ lineId }) => lineId === id)?.quantity ?? 0;
  return prorate(line.total - line.credited, [
    ...(rest > 0 || kept.some(Boolean) ? kept : inParcels),
    rest,
  ]);
}

/** The piece that was delivered has been paid for at the door, so its replacement collects only the difference. */
function carryExchanges(order: OrderRecord, shares: Map<OrderLineRow, number[]>): void {
  for (const { status, changes } of order.amendments.toReversed()) {
    if (status === 'withdrawn') continue;
    const replacements = [...shares].filter(([line]) =>
      changes.added.some(({ lineId }) => lineId === (line.parentLineId ?? line.id)),
    );
    for (const [line, own] of shares) {
      const at = order.shipments.findLastIndex(
        (parcel) =>
          parcel.status === 'delivered' && quantityIn([parcel], line.parentLineId ?? line.id) > 0,
      );
      const quantity = sum(changes.returns, (each) =>
        each.lineId === line.id ? each.quantity : 0,
      );
      let left = at < 0 ? 0 : scale(line.total - line.charges, quantity, line.quantity || 1);
      for (const [, theirs] of replacements) {
        for (const [index, share] of theirs.entries()) {
          const moved = Math.min(left, share);
          if (moved === 0) continue;
          theirs[index] = share - moved;
          own[at] = (own[at] ?? 0) + moved;
          left -= moved;
        }
      }
    }
  }
}

/**
 * The amount due, shared over the parcels in turn and then whatever is not packed. What was paid
 * covers the earliest first, so that a later change leaves a printed label right.
 */
export function cashToCollect(order: OrderRecord): { byParcel: number[]; onTheRest: number } {
  // No courier collects cash abroad.
  if (goesAbroad(order)) return { byParcel: order.shipments.map(() => 0), onTheRest: 0 };
  const shares = new Map(order.lines.map((line) => [line, sharesOf(order, line)]));
  carryExchanges(order, shares);
  const worth = [...order.shipments, undefined].map((_parcel, index) =>
    sum([...shares.values()], (share) => share[index] ?? 0),
  );
  let covered = sum(worth, Number) - amountDueOf(order);
  const due = worth.map((value) => {
    const paid = Math.min(value, covered);
    covered -= paid;
    return value - paid;
  });
  return { byParcel: due.slice(0, -1), onTheRest: due.at(-1) ?? 0 };
}

export function cashFor(order: OrderRecord, shipmentId: string): number {
  const index = order.shipments.findIndex(({ id }) => id === shipmentId);
  return cashToCollect(order).byParcel[index] ?? 0;
}

/** What parcels in these states have yet to bring in. One whose cash came short brings no more. */
export function cashOn(order: OrderRecord, ...statuses: ShipmentStatus[]): number {
  if (order.shipments.length === 0) return 0;
  const { byParcel } = cashToCollect(order);
  return sum([...order.shipments.entries()], ([index, { status, cameShort }]) =>
    statuses.includes(status) && !cameShort ? (byParcel[index] ?? 0) : 0,
  );
}

/** What the shopper can pay from the order's page: not the cash that a courier is to collect, or has. */
export function payableOf(order: OrderRecord): number {
  return amountDueOf(order) - cashOn(order, 'in-transit', 'delivered', 'refused');
}

/** The part of that which a parcel that has yet to leave could collect. */
export function cashToCome(order: OrderRecord): number {
  return cashOn(order, 'packed') + cashToCollect(order).onTheRest;
}
