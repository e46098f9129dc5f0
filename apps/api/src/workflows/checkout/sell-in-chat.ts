import { DAY, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import { lockProducts, readProducts, type ProductRecord } from '../../modules/catalogue/products';
import type { PricedCart } from '../../modules/checkout/pricing';
import {
  draftOrder,
  getOrder,
  newOrderKey,
  numberOrder,
  OrderChange,
  type ChatOrder,
  type DraftLine,
  type OrderRecord,
  type Quote,
} from '../../modules/orders';
import { paymentMethodsFor, type Settings } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { invalid } from '../../platform/errors';
import { finishChange } from '../orders/change-order';
import { confirmOrder } from '../orders/confirm-order';
import { mailShopper } from '../orders/order-notices';
import { takeStock } from '../orders/order-stock';
import { holdUntil } from '../orders/release-order';
import { receivePayment } from '../payments/settle-payment';
import { referenceTaken } from '../payments/take-direct-payment';
import { draftLines, presentQuote, priceLines, requireTotal } from './price-items';

const LONGEST_HOLD_DAYS = 30;

async function priceChatOrder(
  shop: Shop,
  db: Reader,
  request: ChatOrder,
  products: ProductRecord[],
): Promise<{ priced: PricedCart<DraftLine>; quote: Quote; settings: Settings }> {
  const pricingRules = await shop.pricingRules.read(db);
  const { settings } = pricingRules;
  const lines = await draftLines(db, shop.clock.now(), request.cartItems, products, pricingRules);
  const shipping = request.handedOver ? 0 : request.shipping;
  const discount = toPaise(request.discount ?? 0);
  const priced = priceLines(lines, settings, request.address?.state, {
    discount,
    ...(shipping !== undefined && { shippingFee: toPaise(shipping), freeShippingAbove: null }),
  });
  if (discount > priced.subtotal)
    throw invalid('discount', 'The discount is more than the goods cost.');
  const methods = paymentMethodsFor(settings, shop.gateway !== undefined, priced.total);
  return { priced, settings, quote: presentQuote(priced, settings, null, methods) };
}

export async function quoteChatOrder(shop: Shop, request: ChatOrder): Promise<Quote> {
  const products = await readProducts(
    shop.db,
    request.cartItems.map(({ id }) => id),
  );
  return (await priceChatOrder(shop, shop.db, request, products)).quote;
}

function endOfHold({ holdUntil: until, handedOver }: ChatOrder, now: number): number {
  if (until === undefined)
    throw invalid('holdUntil', 'Say until when to hold it, or how it was paid.');
  if (handedOver) throw invalid('paidBy', 'Say how it was paid before it is handed over.');
  const time = Date.parse(until);
  if (time <= now) throw invalid('holdUntil', 'That time has already passed.');
  if (time > now + LONGEST_HOLD_DAYS * DAY)
    throw invalid('holdUntil', `A piece can be held for up to ${LONGEST_HOLD_DAYS} days.`);
  return time;
}

async function recordAsPaid(
  shop: Shop,
  change: OrderChange,
  request: ChatOrder,
  method: 'upi' | 'cash',
): Promise<void> {
  const { tx, order } = change;
  const { total: amount, email } = order;
  // The email joins last, so that the shopper gets one mail, about how it ends up.
  order.email = '';
  await change.save();
  const reference = method === 'upi' ? (request.reference ?? null) : null;
  if (amount === 0) await confirmOrder(shop, change);
  else if (!(await receivePayment(shop, change, { method, reference, amount })))
    throw referenceTaken();
  if (request.handedOver) change.take('deliver', 'staff', 'Handed over in person');
  order.email = email;
  await mailShopper(shop, tx, order);
}

/** An ordinary order that the seller starts: held for the customer to pay by link, or paid already. */
export function sellInChat(
  shop: Shop,
  request: ChatOrder,
  actorId: string,
  idempotencyKey?: string,
): Promise<OrderRecord> {
  const key = newOrderKey(idempotencyKey, request);
  return shop.db.transact(async (tx) => {
    const earlierId = await key.claim(tx);
    if (earlierId) return getOrder(tx, { id: earlierId });

    const products = await lockProducts(
      tx,
      request.cartItems.map(({ id }) => id),
    );
    const { priced, quote, settings } = await priceChatOrder(shop, tx, request, products);
    requireTotal(request.expectedTotal, priced.total, { quote });
    const order = draftOrder(tx.now, priced, request, settings, {
      channel: 'chat',
      paymentMethod: request.paidBy ?? null,
    });
    const change = new OrderChange(tx, order, { actorId, isNew: true });
    change.note('pending');
    await key.record(tx, order.id, '');
    await takeStock(change, products);
    await numberOrder(tx, order);
    if (request.paidBy) await recordAsPaid(shop, change, request, request.paidBy);
    else await holdUntil(change, endOfHold(request, tx.now));
    return finishChange(shop, change);
  });
}
