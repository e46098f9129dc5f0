import { msg } from '@pallu/messages';
import { dateTimePhrase, nameOfLine, toPaise, toStoredQuantity } from '@pallu/rules';
import type { Shop } from '../../../context';
import { lockProducts, type ProductRecord } from '../../../modules/catalogue/products';
import { moveStock, setShortfall } from '../../../modules/catalogue/stock';
import type { CartItem } from '../../../modules/checkout/cart';
import type { PricedCart } from '../../../modules/checkout/pricing';
import {
  draftOrder,
  getOrder,
  newOrderKey,
  OrderChange,
  unsentNumbersWith,
  type DraftLine,
  type OrderRecord,
} from '../../../modules/orders';
import {
  addStall,
  lockStall,
  markClosed,
  setHeld,
  type StallSale,
} from '../../../modules/selling/counter';
import type { Settings } from '../../../modules/site/settings';
import { percentOf } from '../../../platform/arithmetic';
import { unique } from '../../../platform/collections';
import { fromJson, toJson } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import type { Sender } from '../../../platform/http';
import { RequestKey } from '../../../platform/idempotency';
import { newId } from '../../../platform/ids';
import { draftLines, priceLines } from '../../checkout/price-items';
import { finishChange } from '../../orders/change-order';
import { coverShortfalls, toHeirs } from '../../orders/order-stock';
import { reportProblem } from '../../orders/report-problem';
import { discountFor } from '../sell-in-chat';
import { handOver } from './sell-at-counter';

function requireOnceEach(variantIds: unknown[], field: string): void {
  if (unique(variantIds).length < variantIds.length)
    throw invalid(field, msg('A piece is listed twice.'));
}

/** Takes the pieces off sale, at today's prices. Gives the stall's id. */
export function openStall(
  shop: Shop,
  cartItems: CartItem[],
  { actorId, key }: Sender,
): Promise<string> {
  const reused = (): ReturnType<typeof msg> =>
    msg('This Idempotency-Key was used for a different request.');
  const once = new RequestKey({ scope: 'stall', key, request: cartItems, reused });
  return shop.db.transact(async (tx) => {
    const stallId = newId();
    const earlierId = await once.claim(tx, stallId);
    if (earlierId) return earlierId;
    const products = await lockProducts(
      tx,
      cartItems.map(({ id }) => id),
    );
    const rules = await shop.pricingRules.read(tx);
    const { mode, flatPercent } = rules.settings.tax;
    const counted = products
      .flatMap(({ variants }) => variants)
      .filter(({ stock }) => stock !== null);
    const pieces = (await draftLines(tx, tx.now, cartItems, products, rules)).map((line) => ({
      stallId,
      variantId: line.variantId ?? '',
      productId: line.productId,
      // A phone with no signal cannot work out an offer by quantity.
      line: toJson({ ...line, offers: null }),
      price: line.unitPrice + percentOf(line.unitPrice, mode === 'flat' ? toPaise(flatPercent) : 0),
      held: counted.some(({ id }) => id === line.variantId) ? line.quantity : 0,
    }));
    requireOnceEach(
      pieces.map(({ variantId }) => variantId),
      'cartItems',
    );
    const moves = pieces.map(({ variantId, held }) => ({ variantId, change: -held }));
    await moveStock(tx, moves, { reason: 'stall', actorId });
    await addStall(tx, stallId, actorId, pieces);
    return stallId;
  });
}

/** What it has not sold goes back on sale. Harmless to repeat. */
export function closeStall(shop: Shop, id: string, actorId: string): Promise<void> {
  return shop.db.transact(async (tx) => {
    const { closedAt, pieces } = await lockStall(tx, id);
    if (closedAt !== null) return;
    const left = pieces.filter(({ held }) => held > 0);
    const productIds = left.map(({ productId }) => productId);
    const moves = left.map(({ variantId, held }) => ({ variantId, change: held }));
    await moveStock(tx, await coverShortfalls(tx, await lockProducts(tx, productIds), moves), {
      reason: 'stall',
      actorId,
    });
    await markClosed(tx, id);
    await shop.serveQueues(tx, productIds);
  });
}

/** At what she took for it. If that was more than the pieces now come to, the rest is owed back. */
function priceAt(taken: number, lines: DraftLine[], settings: Settings): PricedCart<DraftLine> {
  const price = (discount: number): PricedCart<DraftLine> =>
    priceLines(lines, settings, {}, { shippingFee: 0, freeShippingAbove: null, discount });
  const full = price(0);
  return taken < full.total ? price(discountFor(taken, full, settings)) : full;
}

/** For what the stall no longer held. False if the shop has too little left, which then waits as a shortfall. */
async function takeFromShop(
  { tx, order, actorId }: OrderChange,
  locked: ProductRecord[],
  soldId: string,
  quantity: number,
): Promise<boolean> {
  const { products, moves } = await toHeirs(tx, locked, [{ variantId: soldId, change: -quantity }]);
  const variantId = moves[0]?.variantId ?? soldId;
  const variant = products.flatMap(({ variants }) => variants).find(({ id }) => id === variantId);
  if (!variant || variant.stock === null) return true;
  const taken = Math.min(quantity, variant.stock);
  if (taken > 0)
    await moveStock(tx, [{ variantId, change: -taken }], {
      reason: 'order',
      orderId: order.id,
      actorId,
    });
  if (taken < quantity) await setShortfall(tx, variantId, variant.shortfall + quantity - taken);
  return taken === quantity;
}

/** The pieces have gone and the money is in her hand, so nothing that has happened since refuses it. */
export function recordStallSale(
  shop: Shop,
  stallId: string,
  sale: StallSale,
  { actorId, key }: Sender,
): Promise<OrderRecord> {
  const once = newOrderKey(key, { ...sale, stallId });
  return shop.db.transact(async (tx) => {
    const id = newId();
    const earlierId = await once.claim(tx, id);
    if (earlierId) return getOrder(tx, { id: earlierId });
    const { pieces } = await lockStall(tx, stallId);
    requireOnceEach(
      sale.items.map(({ variantId }) => variantId),
      'items',
    );
    const sold = sale.items.map((item) => {
      const piece = pieces.find(({ variantId }) => variantId === item.variantId);
      const line = piece && fromJson(piece.line);
      const quantity = toStoredQuantity(item.quantity, line?.unit ?? 'piece');
      if (!line || !Number.isInteger(quantity) || quantity < 1 || quantity > line.quantity)
        throw invalid('items', msg('That was not taken to this stall.'));
      return { ...piece, line: { ...line, id: newId(), quantity } };
    });
    const products = await lockProducts(
      tx,
      sold.map(({ productId }) => productId),
    );
    const { settings } = await shop.pricingRules.read(tx);
    const [cash, upi] = [toPaise(sale.cash), toPaise(sale.upi)];
    const priced = priceAt(
      cash + upi,
      sold.map(({ line }) => line),
      settings,
    );
    const circumstances = {
      id,
      channel: 'counter',
      source: 'stall',
      paymentMethod: null,
      deliveryNote: '',
    } as const;
    const change = new OrderChange(tx, draftOrder(tx.now, priced, {}, settings, circumstances), {
      actorId,
      isNew: true,
    });
    change.note(
      'pending',
      msg('Sold at a stall on {time}', { time: dateTimePhrase(Date.parse(sale.soldAt)) }),
    );

    const oversold = [];
    for (const { line, variantId, held } of sold) {
      await setHeld(tx, stallId, variantId, Math.max(0, held - line.quantity));
      change.goods.holdStock(line.id, line.quantity);
      if (
        held < line.quantity &&
        !(await takeFromShop(change, products, variantId, line.quantity - held))
      )
        oversold.push(line);
    }
    await change.takeNumber();
    await change.save();
    // Tax on top is rounded for each line here, and for each piece on the phone. Those few paise are let go.
    const over = cash + upi - priced.total;
    const spare = settings.tax.mode === 'flat' && over > 0 && over < 100 ? over : 0;
    await handOver(
      shop,
      change,
      cash >= spare ? { cash: cash - spare, upi } : { cash, upi: upi - spare },
    );
    if (oversold.length > 0) {
      const numbers = await unsentNumbersWith(
        tx,
        oversold.map(({ variantId }) => variantId ?? ''),
        id,
      );
      const news = { pieces: oversold.map(nameOfLine).join(', '), orders: numbers.join(', ') };
      await reportProblem(shop, change, { type: 'stall-oversold', order: change.order, ...news });
    }
    return finishChange(shop, change);
  });
}
