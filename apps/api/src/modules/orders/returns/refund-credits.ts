import { msg } from '@pallu/messages';
import { prorate } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { invalid } from '../../../platform/errors';
import { goodsCreditOf, ownCreditOf, type Share } from '../lines/credits';
import { requireLine } from '../lines/edits';
import { owedOnDeliveryOf } from '../parcels/cash';
import type { RefundPurpose } from '../states';
import type { OrderDraft, OrderLineRow } from '../tables';
import { formatPaise } from '../views/wording';

export interface RefundReason {
  purpose?: RefundPurpose;
  lineIds?: string[];
}

/** A refund that names nothing, but is just the price of one line, is taken to be for that line. */
function linesMeantBy(order: OrderDraft, amount: number): OrderLineRow[] {
  const [only, another] = order.lines.filter(
    ({ total, charges, credited }) => credited === 0 && [total, total - charges].includes(amount),
  );
  return only && !another ? [only] : order.lines;
}

/** The lines that bear a refund, and the figure of theirs that keeps it. */
function bearersOf(
  order: OrderDraft,
  cut: number,
  { purpose, lineIds = [] }: RefundReason,
): [lines: OrderLineRow[], share: Share | 'allowance'] {
  if (purpose === 'goodwill') return [order.lines, 'goodwill'];
  if (purpose === 'shipping') return [order.lines, 'chargesRefunded'];
  if (lineIds.length === 0) return [linesMeantBy(order, cut), 'refundedAhead'];
  return [[...new Set(lineIds)].map((id) => requireLine(order, id)), 'allowance'];
}

/** A return is set against the goods, so a refund that comes before one reaches the delivery charges last, as one after it does. */
function goodsFirst(order: OrderDraft, lines: OrderLineRow[], cut: number): number[] {
  const goods = lines.map((line) => line.total - line.charges - goodsCreditOf(order, line));
  const ofGoods = Math.min(cut, sum(goods, Number));
  const charges = lines.map((line, index) => line.total - line.credited - (goods[index] ?? 0));
  const ofCharges = prorate(cut - ofGoods, charges);
  return prorate(ofGoods, goods).map((part, index) => part + (ofCharges[index] ?? 0));
}

/** A refund first pays what is owed. The rest lowers the price, and is shared over the lines now, for good. */
export function creditRefund(order: OrderDraft, amount: number, reason: RefundReason): void {
  const owed = Math.min(amount, owedOnDeliveryOf(order));
  const cut = amount - owed;
  const [lines, share] = bearersOf(order, cut, reason);
  const room = lines.map((line) => {
    const charges = line.charges - ownCreditOf(order, line).ofCharges - line.chargesRefunded;
    const most = share === 'chargesRefunded' ? Math.max(0, charges) : Infinity;
    return Math.min(most, line.total - line.credited);
  });
  if (cut > sum(room, Number))
    throw invalid(
      'amount',
      share === 'chargesRefunded'
        ? msg('At most {amount} can be refunded for the delivery charges.', {
            amount: formatPaise(sum(room, Number) + owed),
          })
        : msg('At most {amount} can be refunded for these.', {
            amount: formatPaise(sum(room, Number) + owed),
          }),
    );
  const parts = share === 'refundedAhead' ? goodsFirst(order, lines, cut) : prorate(cut, room);
  for (const [index, line] of lines.entries()) {
    const part = parts[index] ?? 0;
    // An allowance takes in whatever the line's own return has taken off already.
    if (share === 'allowance' && part > 0) line.allowance = ownCreditOf(order, line).amount;
    line[share] += part;
  }
}

/** Goods that go or come back are set against what was refunded for no named purpose: their own share first. Gives how much was. */
export function settingOffRefunds(order: OrderDraft, work: () => void): number {
  const lines = [...order.lines];
  const asked = (line: OrderLineRow): number => line.total - ownCreditOf(order, line).amount;
  const before = lines.map(asked);
  work();
  const falls = lines.map((line, index) => (before[index] ?? 0) - asked(line));
  const setOff = Math.min(
    Math.max(0, sum(falls, Number)),
    sum(lines, (line) => line.refundedAhead),
  );
  let left = setOff;
  for (const [index, line] of lines.entries()) {
    const own = Math.min(left, line.refundedAhead, Math.max(0, falls[index] ?? 0));
    line.refundedAhead -= own;
    left -= own;
  }
  const others = prorate(
    left,
    lines.map((line) => line.refundedAhead),
  );
  for (const [index, line] of lines.entries()) line.refundedAhead -= others[index] ?? 0;
  return setOff;
}
