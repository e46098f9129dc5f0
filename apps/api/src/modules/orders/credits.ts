import { sum } from '../../platform/collections';
import { prorate, scale } from '../checkout/pricing';
import { expectedOf, quantityIn } from './parcels';
import { isCalledOff } from './states';
import type { OrderDraft, OrderLineRow, OrderRecord } from './tables';

/** What a line's own fate takes off it, before anything that is spread over the order. */
interface OwnCredit {
  /** How much of it the shopper is not keeping. */
  quantity: number;
  forReturns: number;
  ofCharges: number;
  amount: number;
}

/** Goods come back at what was paid for them, after discounts. A delivery that was made stays charged. */
export function ownCreditOf(order: OrderRecord, line: OrderLineRow): OwnCredit {
  const piece = order.lines.find(({ id }) => id === line.parentLineId) ?? line;
  if (line.quantity === 0) return { quantity: 0, forReturns: 0, ofCharges: 0, amount: 0 };
  const waivedParcels = order.shipments.filter(({ waived }) => waived);
  const waived = scale(line.quantity, quantityIn(waivedParcels, piece.id), piece.quantity);
  const backFromWaived =
    piece === line
      ? quantityIn(waivedParcels, line.id, 'returned')
      : Math.min(waived, line.returned);
  const returned = line.returned + expectedOf(order, line.id) - backFromWaived;
  const quantity = Math.min(line.quantity, waived + returned);
  const goods = line.total - line.charges;
  const ofCharges = scale(line.charges, waived, line.quantity);
  const amount = Math.max(scale(goods, quantity, line.quantity) + ofCharges, line.allowance);
  return {
    quantity,
    forReturns: scale(goods, returned, line.quantity),
    ofCharges,
    amount: Math.min(amount, line.total),
  };
}

/** What is asked for the lines themselves. */
export function askedForLines(order: OrderRecord): number {
  return sum(order.lines, (line) => line.total - ownCreditOf(order, line).amount);
}

function spread(
  lines: OrderLineRow[],
  amount: number,
  roomOf: (line: OrderLineRow) => number,
): void {
  const room = lines.map(roomOf);
  const shares = prorate(Math.min(amount, sum(room, Number)), room);
  for (const [index, line] of lines.entries()) line.credited += shares[index] ?? 0;
}

/** Credits follow from how things stand and not from how they came about, so the order of steps cannot matter. */
export function deriveCredits(order: OrderDraft): void {
  const { lines } = order;
  const own = (line: OrderLineRow): OwnCredit => ownCreditOf(order, line);
  const left = (line: OrderLineRow): number => line.total - line.credited;
  for (const line of lines) line.credited = isCalledOff(order) ? line.total : own(line).amount;
  spread(lines, order.shippingAllowance, (line) =>
    Math.min(left(line), line.charges - own(line).ofCharges),
  );
  spread(lines, order.goodwill + order.refundedAhead, left);
  order.credited = sum(lines, (line) => line.credited);
  order.returnedValue = sum(lines, (line) => own(line).forReturns);
}
