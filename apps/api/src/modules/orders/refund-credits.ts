import { sum } from '../../platform/collections';
import { invalid } from '../../platform/errors';
import { prorate } from '../checkout/pricing';
import { refundDueOf } from './balance';
import { ownCreditOf } from './credits';
import { requireLine } from './line-edits';
import type { RefundPurpose } from './states';
import type { OrderDraft } from './tables';
import { formatPaise } from './wording';

export interface RefundReason {
  purpose?: RefundPurpose;
  lineIds?: string[];
}

function creditLines(order: OrderDraft, amount: number, lineIds: string[]): void {
  const lines = [...new Set(lineIds)].map((id) => requireLine(order, id));
  const given = lines.map((line) => ownCreditOf(order, line).amount);
  // What is owed for another line's return stays owed, whichever came first.
  const owed = Math.min(
    refundDueOf(order),
    sum(lines, (line) => ownCreditOf(order, line).amount - line.allowance),
  );
  if (amount <= owed) return;
  const room = lines.map((line, index) => line.total - (given[index] ?? 0));
  if (amount - owed > sum(room, Number))
    throw invalid(
      'amount',
      `At most ${formatPaise(sum(room, Number) + owed)} can be refunded for these.`,
    );
  const shares = prorate(amount - owed, room);
  for (const [index, line] of lines.entries())
    line.allowance = (given[index] ?? 0) + (shares[index] ?? 0);
}

/** Lowers the price by as much of a refund as is not owed already, where its purpose says. */
export function creditRefund(
  order: OrderDraft,
  amount: number,
  { purpose, lineIds = [] }: RefundReason,
): void {
  const beyondWhatIsOwed = Math.max(0, amount - refundDueOf(order));
  if (purpose === 'goodwill') order.goodwill += amount;
  else if (purpose === 'shipping') {
    const left = order.shipping + order.codFee - order.shippingAllowance;
    if (amount > left)
      throw invalid(
        'amount',
        `At most ${formatPaise(Math.max(0, left))} of the delivery charges can be refunded.`,
      );
    order.shippingAllowance += amount;
  } else if (lineIds.length === 0) order.refundedAhead += beyondWhatIsOwed;
  else creditLines(order, amount, lineIds);
}
