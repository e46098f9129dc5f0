import { sum } from '../../platform/collections';
import { toFlag } from '../../platform/db';
import { attentionOf } from './attention';
import { lacksAddress } from './destination';
import { deriveCredits } from './lines/credits';
import { addUpTotals } from './lines/edits';
import { isUnsent } from './merging';
import { balanceOf, paymentStatusOf } from './money/balance';
import { deriveMoney, paidBy } from './money/ledger';
import { quantityIn, statusOfGoods } from './parcels/contents';
import { isCalledOff } from './states';
import type { OrderDraft, OrderRecord } from './tables';

function followParcels(order: OrderDraft): void {
  if (order.confirmedAt !== null && !isCalledOff(order)) order.status = statusOfGoods(order);
  const latest =
    order.parcels.findLast(({ dispatchedAt }) => dispatchedAt !== null) ?? order.parcels.at(-1);
  if (latest)
    Object.assign(order, { courier: latest.courier, trackingNumber: latest.trackingNumber });
  order.deliveredAt =
    Math.max(0, ...order.parcels.map(({ deliveredAt }) => deliveredAt ?? 0)) || null;
}

/** A line is invoiced once it is packed, so that the invoice travels with it, or once all is paid and there is an address. */
export function markInvoiced(order: OrderDraft): void {
  if (order.confirmedAt === null || isCalledOff(order)) return;
  const isPaid = balanceOf(order) <= 0;
  for (const line of order.lines.filter(({ quantity }) => quantity > 0)) {
    const parcels = order.parcels.filter(
      ({ status }) => !lacksAddress(order) || status !== 'packed',
    );
    if (quantityIn(parcels, line.parentLineId ?? line.id) > 0 || (isPaid && !lacksAddress(order)))
      line.invoiced = 1;
  }
}

/** Everything that follows from an order's lines, parcels and money. */
export function derive(order: OrderDraft): void {
  addUpTotals(order);
  deriveCredits(order);
  deriveMoney(order);
  order.balance = balanceOf(order);
  followParcels(order);
  order.paymentStatus = paymentStatusOf(order);
  if (order.waits && (!isUnsent(order) || order.confirmedAt === null || order.collects))
    order.waits = 0;
  // It then no longer counts against the network that it came from. A little credit costs nothing to put down.
  const isPaidFor = order.paid > (order.balance > 0 ? paidBy(order, 'credit') : 0);
  if (isPaidFor || order.parcels.length > 0) order.ipHash &&= '';
  order.needsAttention = toFlag(attentionOf(order).length > 0);
}

/** A fault here is the program's, so the transaction must not commit. */
export function assertSound(order: OrderRecord): void {
  const { lines, parcels } = order;
  const addedTax = order.taxMode === 'flat' ? order.tax : 0;
  const rules = {
    'its total is the sum of its parts':
      order.total === order.subtotal - order.discount + order.shipping + order.codFee + addedTax,
    'no more is refunded than was charged':
      order.refunding <= order.refunded && order.refunded <= order.paid - order.uncharged,
    'only a delivered parcel has cash with its courier': parcels.every(
      ({ courierOwes, status }) => courierOwes === 0 || (courierOwes > 0 && status === 'delivered'),
    ),
    'no line is credited beyond its total': lines.every(
      ({ credited, total }) => credited >= 0 && credited <= total,
    ),
    'no line holds more stock than it has out': lines.every(
      ({ stockTaken, quantity, returned }) =>
        stockTaken <= (isCalledOff(order) ? 0 : quantity - returned),
    ),
    'its parcels hold no more than its lines': lines.every(
      ({ id, quantity }) => quantityIn(parcels, id) <= quantity,
    ),
    'its returns came from its parcels':
      sum(lines, (line) => (line.parentLineId ? 0 : line.returned)) ===
      sum(
        parcels.flatMap((parcel) => parcel.lines),
        (line) => line.returned,
      ),
  };
  const [broken] = Object.entries(rules).find(([, holds]) => !holds) ?? [];
  if (broken) throw new Error(`Order ${order.number} would break the rule that ${broken}.`);
}
