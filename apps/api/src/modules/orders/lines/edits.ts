import { msg } from '@pallu/messages';
import { formatQuantity, fromStoredQuantity, nameOfLine, toStoredQuantity } from '@pallu/rules';
import { percentOf, prorate, scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { fromJson } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import { amountOf, gstRateFor, gstWithin, supplyOf } from '../../checkout/pricing';
import { placeOfSupplyOf } from '../destination';
import { notLeftOf } from '../parcels/contents';
import type { OrderDraft, OrderLineRow, OrderRecord } from '../tables';
import { ownCreditOf } from './credits';

export function wordQuantity({ unit }: OrderLineRow, quantity: number): string {
  return formatQuantity(fromStoredQuantity(quantity, unit), unit);
}

export function requireLine<Line extends OrderLineRow>(
  order: { lines: readonly Line[] },
  lineId: string,
): Line {
  const line = order.lines.find(({ id, quantity }) => id === lineId && quantity > 0);
  if (!line) throw invalid('lines', msg('That line is not part of this order.'));
  return line;
}

/** A request's line and its pieces or metres, as they are stored. */
export function readQuantity<Given extends { lineId: string; quantity: number }>(
  order: OrderRecord,
  given: Given,
): Given {
  const line = requireLine(order, given.lineId);
  const quantity = toStoredQuantity(given.quantity, line.unit);
  if (!Number.isInteger(quantity) || quantity < 1)
    throw invalid(
      'lines',
      msg('That is not a quantity in which {name} is sold.', { name: line.name }),
    );
  return { ...given, quantity };
}

const netOf = ({ amount, discount }: OrderLineRow): number => amount - discount;

/** The part of its discount that no offer by quantity gave. */
export function ownDiscountOf({ discount, offerDiscount }: OrderLineRow): number {
  return Math.max(0, discount - offerDiscount);
}

/** A line's tax and total, from its price, discount and charges. `repriced` lets its rate follow its price. */
export function refigure(order: OrderRecord, line: OrderLineRow, repriced = true): void {
  line.amount = amountOf(line);
  const net = netOf(line);
  if (order.taxMode === 'gst') {
    const supply = supplyOf(order.sellerState, placeOfSupplyOf(order));
    if (repriced && line.gstRule && line.quantity > 0)
      line.taxRate = gstRateFor(
        fromJson(line.gstRule),
        net,
        line.unit === 'piece' ? line.quantity : 1,
        supply,
      );
    line.total = net + line.charges;
    line.tax = gstWithin(line.total, line.taxRate, supply);
    return;
  }
  if (repriced) line.tax = percentOf(net, line.taxRate);
  line.total = net + line.charges + line.tax;
}

export function addUpTotals(order: OrderDraft): void {
  for (const figure of ['discount', 'tax', 'total'] as const)
    order[figure] = sum(order.lines, (line) => line[figure]);
  order.subtotal = sum(order.lines, (line) => line.amount);
}

function shrink(order: OrderDraft, line: OrderLineRow, quantity: number): void {
  const before = line.total;
  line.discount = scale(line.discount, quantity, line.quantity);
  line.offerDiscount = scale(line.offerDiscount, quantity, line.quantity);
  line.margin = scale(line.margin, quantity, line.quantity);
  line.quantity = quantity;
  line.discount = Math.min(line.discount, amountOf(line));
  // Its share of the delivery charges is then the other lines' to bear: see `shareCharges`.
  if (quantity === 0) line.charges = 0;
  refigure(order, line);
  line.allowance = Math.max(0, line.allowance - Math.max(0, before - line.total));
}

/** With its add-ons, which are one for each piece or for a cut. */
export function cancelQuantity(order: OrderDraft, line: OrderLineRow, quantity: number): void {
  const left = notLeftOf(order, line);
  if (quantity > left) {
    throw conflict(
      'already_left',
      left === 0
        ? msg('{name} has already left. Take it back as a return or an exchange.', {
            name: nameOfLine(line),
          })
        : msg('Only {quantity} of {name} can still be removed.', {
            quantity: wordQuantity(line, left),
            name: nameOfLine(line),
          }),
    );
  }
  shrink(order, line, line.quantity - quantity);
  for (const addOn of order.lines)
    if (addOn.parentLineId === line.id && addOn.quantity > line.quantity)
      shrink(order, addOn, line.quantity);
}

/**
 * Moves one figure until the lines add up to `wanted`. The lines just added bear it if they can, else
 * those that have not left, so that as little as possible of what is invoiced or labelled changes.
 */
function moveFigure(
  order: OrderDraft,
  figure: 'discount' | 'charges',
  wanted: number,
  added: OrderLineRow[],
): boolean {
  const change = wanted - sum(order.lines, (line) => line[figure]);
  if (change === 0) return true;
  const standing = order.lines.filter(({ quantity }) => quantity > 0);
  const kept = standing.filter((line) => ownCreditOf(order, line).quantity < line.quantity);
  // What an offer gave is taken back last.
  const sparesOffers = figure === 'discount' && sum(standing, ownDiscountOf) >= -change;
  const heldBy = sparesOffers ? ownDiscountOf : (line: OrderLineRow) => line[figure];
  const weightOf = change < 0 ? heldBy : netOf;
  const isUnbounded = figure === 'charges' && change > 0;
  const bearers = [
    added,
    standing.filter((line) => notLeftOf(order, line) > 0),
    kept,
    standing,
  ].find((lines) => lines.length > 0 && (isUnbounded || sum(lines, weightOf) >= Math.abs(change)));
  if (!bearers) return false;
  const shares = prorate(Math.abs(change), bearers.map(weightOf));
  for (const [index, line] of bearers.entries()) {
    const waived = ownCreditOf(order, line).ofCharges;
    line[figure] += Math.sign(change) * (shares[index] ?? 0);
    refigure(order, line, figure === 'discount');
    // An allowance includes the charges of a refused part, and so moves with them.
    if (line.allowance > 0)
      line.allowance = Math.max(0, line.allowance + ownCreditOf(order, line).ofCharges - waived);
  }
  return true;
}

export function shareDiscount(order: OrderDraft, discount: number, added: OrderLineRow[]): void {
  if (!moveFigure(order, 'discount', discount, added))
    throw invalid('discount', msg('The discount is more than the goods cost.'));
}

/** Makes the lines bear the order's shipping and cash-on-delivery fee as they now are. */
export function shareCharges(order: OrderDraft, added: OrderLineRow[] = []): void {
  moveFigure(order, 'charges', order.shipping + order.codFee, added);
}
