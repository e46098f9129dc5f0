import { prorate, scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { expectedOf, quantityIn } from '../parcels/contents';
import { isCalledOff } from '../states';
import type { OrderDraft, OrderLineRow, OrderRecord } from '../tables';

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
  const waivedParcels = order.parcels.filter(({ waived }) => waived);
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

/** The part of a line's credit that is for its goods, with any tax on top, and not for their delivery. */
export function goodsCreditOf(order: OrderRecord, line: OrderLineRow): number {
  const { total, charges, credited, chargesRefunded } = line;
  const ofCharges = Math.min(charges, ownCreditOf(order, line).ofCharges + chargesRefunded);
  return Math.max(0, Math.min(total - charges, credited - ofCharges));
}

export type Share = 'chargesRefunded' | 'goodwill' | 'refundedAhead';

/** How much of such refunds a line can bear, after what it has been credited so far. */
function roomIn(order: OrderRecord, line: OrderLineRow, share: Share): number {
  const left = line.total - line.credited;
  if (share !== 'chargesRefunded') return left;
  return Math.min(left, line.charges - ownCreditOf(order, line).ofCharges);
}

/** A share stays on its line. Only what no longer fits there, as after a return, moves on to lines with room. */
function creditShares(order: OrderDraft, share: Share): void {
  const { lines } = order;
  if (lines.every((line) => line[share] === 0)) return;
  const spare = lines.map((line) => roomIn(order, line, share) - line[share]);
  const [over, room] = [
    spare.map((each) => Math.max(0, -each)),
    spare.map((each) => Math.max(0, each)),
  ];
  const moving = Math.min(sum(over, Number), sum(room, Number));
  const [leaving, coming] = [prorate(moving, over), prorate(moving, room)];
  for (const [index, line] of lines.entries()) {
    line[share] += (coming[index] ?? 0) - (leaving[index] ?? 0);
    line.credited += Math.min(line[share], roomIn(order, line, share));
  }
}

/** What each line's own fate, and its shares of refunds, take off it. */
export function deriveCredits(order: OrderDraft): void {
  const { lines } = order;
  const own = lines.map((line) => ownCreditOf(order, line));
  for (const [index, line] of lines.entries())
    line.credited = isCalledOff(order) ? line.total : (own[index]?.amount ?? 0);
  for (const share of ['chargesRefunded', 'goodwill', 'refundedAhead'] as const)
    creditShares(order, share);
  order.credited = sum(lines, (line) => line.credited);
  order.returnedValue = sum(own, (credit) => credit.forReturns);
}
