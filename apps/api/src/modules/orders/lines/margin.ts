import { prorate, scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { goodsOf, parcelsThatAre, quantityIn } from '../parcels/contents';
import { isCalledOff } from '../states';
import type { LineQuantity, OrderLineRow, OrderRecord } from '../tables';
import { ownCreditOf } from './credits';

/** A reseller's margin on these pieces. */
export function marginOn(order: OrderRecord, pieces: readonly LineQuantity[]): number {
  return sum(pieces, ({ lineId, quantity }) => {
    const line = order.lines.find(({ id }) => id === lineId);
    return line?.margin ? scale(line.margin, quantity, line.quantity) : 0;
  });
}

/** Her margin on what her buyer keeps. A refusal or a return takes its share back. */
export function marginKeptOf(order: OrderRecord): number {
  if (isCalledOff(order)) return 0;
  return sum(order.lines, (line) => {
    const { id, margin, quantity } = line;
    if (margin === 0) return 0;
    // These are credited only once they are back.
    const refused = parcelsThatAre(order, 'refused').filter(({ waived }) => !waived);
    const comingBack = quantityIn(refused, id) - quantityIn(refused, id, 'returned');
    const gone = Math.min(quantity, ownCreditOf(order, line).quantity + comingBack);
    return margin - scale(margin, gone, quantity);
  });
}

/** What of it no courier has collected yet. */
export function marginToComeOf(order: OrderRecord): number {
  return marginKeptOf(order) - order.margin;
}

/** Over the pieces among these lines, by their prices. */
export function shareMargin(lines: OrderLineRow[], margin: number): void {
  const pieces = goodsOf({ lines });
  const shares = prorate(
    margin,
    pieces.map(({ amount }) => amount),
  );
  for (const [index, piece] of pieces.entries()) piece.margin = shares[index] ?? 0;
}
