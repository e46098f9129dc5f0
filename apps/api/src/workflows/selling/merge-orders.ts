import { msg, say } from '@pallu/messages';
import { toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { moveEarnings } from '../../modules/books/earnings';
import { moveDocuments } from '../../modules/books/invoices';
import { PRODUCTS_CHANGED } from '../../modules/catalogue/products';
import {
  canBePaid,
  changeKey,
  formatPaise,
  getOrder,
  lockOrder,
  OrderChange,
  owesOnDelivery,
  refusalToMerge,
  unsentOrdersOf,
  wordLines,
  goodsOf,
  type MergeRequest,
  type OrderRecord,
} from '../../modules/orders';
import { dropLinks } from '../../modules/payments';
import { unique } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import type { Sender } from '../../platform/http';
import { requireTotal } from '../checkout/price-items';
import { recordEvent } from '../messages/record-event';
import { finishChange, previewOf, requireRevision } from '../orders/change-order';
import { chooseRest, codRuleAgainst } from '../orders/cod-rest';
import { clearBoughtLines, confirmOrder } from '../orders/confirm-order';
import { refusalIfBooked, shippingTogether } from '../orders/one-parcel';
import { holdUntil } from '../orders/release-order';
import { closingOutdatedLinks } from '../payments/payment-links';

type Merger = Sender & { id: string };

interface Locked {
  change: OrderChange;
  others: OrderChange[];
}

/** In id order, so that two merges of the same orders wait for each other. */
async function lockAll(tx: Tx, { id, actorId }: Merger, orderIds: string[]): Promise<Locked> {
  const changes: OrderChange[] = [];
  for (const each of unique([id, ...orderIds]).sort())
    changes.push(new OrderChange(tx, await lockOrder(tx, { id: each }), { actorId }));
  const change = changes.find(({ order }) => order.id === id);
  if (!change || changes.length === 1) throw invalid('orderIds', msg('Choose another order.'));
  // One that is part of it already is a second tap.
  const others = changes.filter(({ order }) => order.id !== id && order.mergedInto !== id);
  return { change, others };
}

async function refusalOf(
  db: Reader,
  order: OrderRecord,
  other: OrderRecord,
): Promise<ReturnType<typeof refusalToMerge>> {
  return (
    refusalToMerge(order, other) ??
    (await refusalIfBooked(db, order)) ??
    (await refusalIfBooked(db, other))
  );
}

/** Each pair, since the order that stays may have no address to compare with. */
async function requireMergeable(db: Reader, orders: OrderRecord[]): Promise<void> {
  for (const [index, order] of orders.entries())
    for (const other of orders.slice(index + 1)) {
      const refusal =
        index === 0 ? await refusalOf(db, order, other) : refusalToMerge(order, other);
      if (refusal) throw conflict('cannot_merge', refusal);
    }
}

/** Whether a courier is to collect what they owe, and if so whether the seller's rules allowed that of each. */
async function codTermsOf(db: Reader, orders: OrderRecord[]): Promise<'none' | 'rule' | 'chosen'> {
  const onDelivery = orders.filter(owesOnDelivery);
  for (const order of onDelivery) if (await codRuleAgainst(db, order)) return 'chosen';
  return onDelivery.length > 0 ? 'rule' : 'none';
}

async function absorb(change: OrderChange, other: OrderChange, shipping: number): Promise<void> {
  const { tx, order } = change;
  const { id, number, total } = other.order;
  const goods = goodsOf(other.order).map((line) => ({ lineId: line.id, quantity: line.quantity }));
  const pieces = wordLines(other.order, goods);
  await clearBoughtLines(tx, other.order);
  await change.absorb(other, shipping);
  await moveDocuments(tx, id, order.id);
  await moveEarnings(tx, id, order.id);
  await dropLinks(tx, id);
  change.note(
    'merged',
    msg('Order {number} of {total}: {pieces}', { number, total: formatPaise(total), pieces }),
  );
  other.note('merged', msg('Now part of order {number}', { number: order.number }));
}

async function merge({ change, others }: Locked, request: MergeRequest): Promise<void> {
  const { tx, order } = change;
  const all = [change, ...others];
  const orders = all.map((each) => each.order);
  requireRevision(order, request.revision);
  await requireMergeable(tx, orders);
  const shipping =
    request.shipping === undefined ? await shippingTogether(tx, orders) : toPaise(request.shipping);
  const cod = await codTermsOf(tx, orders);
  // As on her own page: what she has not paid beforehand loses the discount for that.
  for (const each of cod === 'none' ? [] : all)
    if (canBePaid(each.order) && each.order.payNowDiscount > 0)
      each.money.setPayTerms({ codFee: 0 });

  for (const other of others) await absorb(change, other, shipping);
  // It has outgrown what her rules let a courier collect, so that is hers to choose again.
  if (cod === 'rule' && owesOnDelivery(order) && (await codRuleAgainst(tx, order)))
    chooseRest(change, false);
  requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });
}

async function finishMerge(shop: Shop, { change, others }: Locked): Promise<OrderRecord> {
  const { tx, order } = change;
  if (order.holdUntil !== null) await holdUntil(change, order.holdUntil);
  if (canBePaid(order) && order.total === 0) await confirmOrder(shop, change);
  else await recordEvent(shop, tx, { type: 'order-amended', order });
  // What was only booked may now be sold.
  tx.markChanged(
    PRODUCTS_CHANGED,
    order.lines.map(({ productId }) => productId),
  );
  for (const other of others) await finishChange(shop, other);
  return finishChange(shop, change);
}

/** One transaction, which takes and releases no stock. */
export function mergeOrders(
  shop: Shop,
  target: Merger,
  request: MergeRequest,
): Promise<OrderRecord> {
  const { id } = target;
  const run = (): Promise<OrderRecord> =>
    shop.db.transact(async (tx) => {
      const locked = await lockAll(tx, target, request.orderIds);
      const isRepeat = await changeKey('merge', id, target.key, request).claim(tx, id);
      if (isRepeat || locked.others.length === 0) return locked.change.order;
      await merge(locked, request);
      return finishMerge(shop, locked);
    });
  const closing = ([first, ...rest]: string[]): Promise<OrderRecord> =>
    first ? closingOutdatedLinks(shop, { id: first }, () => closing(rest)) : run();
  // Closing a link may find that it has just been paid.
  return closing(unique([id, ...request.orderIds])).then(() => getOrder(shop.db, { id }));
}

export function previewMerge(
  shop: Shop,
  target: Merger,
  request: MergeRequest,
): Promise<OrderRecord> {
  return previewOf(shop, async (tx) => {
    const locked = await lockAll(tx, target, request.orderIds);
    if (locked.others.length > 0) await merge(locked, request);
    return locked.change;
  });
}

/** The customer's other orders that have not left, each with what stops it, if anything does. */
export async function listMergeable(
  db: Reader,
  id: string,
): Promise<{ order: OrderRecord; refusal: string | null }[]> {
  const order = await getOrder(db, { id });
  const unsent = order.customerId ? await unsentOrdersOf(db, order.customerId) : [];
  const listed = [];
  for (const other of unsent.filter((each) => each.id !== id)) {
    const refusal = await refusalOf(db, order, other);
    listed.push({ order: other, refusal: refusal ? say(refusal) : null });
  }
  return listed;
}
