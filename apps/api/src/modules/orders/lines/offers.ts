import { prorate, scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { offerDiscounts } from '../../checkout/pricing';
import { goodsOf, parcelsGone } from '../parcels/contents';
import type { OrderDraft, OrderLineRow } from '../tables';
import { ownCreditOf } from './credits';
import { refigure } from './edits';

function setOfferDiscount(order: OrderDraft, line: OrderLineRow, offerDiscount: number): void {
  if (offerDiscount === line.offerDiscount) return;
  const discount = line.discount + offerDiscount - line.offerDiscount;
  Object.assign(line, { offerDiscount, discount: Math.max(0, Math.min(line.amount, discount)) });
  refigure(order, line);
}

/**
 * After pieces have come or gone. Until a parcel leaves, the order earns what a cart of them would.
 * From then on no piece loses its share, and those just added get whatever more the offers come to.
 */
export function applyOffers(order: OrderDraft, added: OrderLineRow[]): void {
  const lines = goodsOf(order);
  const keptOf = (line: OrderLineRow): number => line.quantity - ownCreditOf(order, line).quantity;
  const earned = offerDiscounts(lines.map((line) => ({ ...line, quantity: keptOf(line) })));
  if (parcelsGone(order).length === 0) {
    for (const [index, line] of lines.entries()) setOfferDiscount(order, line, earned[index] ?? 0);
    return;
  }
  const given = sum(lines, (line) => scale(line.offerDiscount, keptOf(line), line.quantity));
  const bearers = added.filter((line) => earned[lines.indexOf(line)]);
  const room = bearers.map((line) => line.amount - line.discount);
  const gain = Math.min(Math.max(0, sum(earned, Number) - given), sum(room, Number));
  const shares = prorate(gain, room);
  for (const [index, line] of bearers.entries())
    setOfferDiscount(order, line, line.offerDiscount + (shares[index] ?? 0));
}
