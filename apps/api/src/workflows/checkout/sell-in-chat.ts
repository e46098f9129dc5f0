import { DAY, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import { lockProducts, readProducts, type ProductRecord } from '../../modules/catalogue/products';
import type { PricedCart } from '../../modules/checkout/pricing';
import {
  draftOrder,
  numberOrder,
  OrderChange,
  type ChatSale,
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
import { findRepeat, fingerprint } from './place-order';
import { draftLines, presentQuote, priceLines, requireTotal } from './price-items';

const LONGEST_HOLD_DAYS = 30;

async function priceSale(
  shop: Shop,
  db: Reader,
  sale: ChatSale,
  products: ProductRecord[],
): Promise<{ priced: PricedCart<DraftLine>; quote: Quote; settings: Settings }> {
  const tariff = await shop.tariff.read(db);
  const { settings } = tariff;
  const lines = await draftLines(db, shop.clock.now(), sale.cartItems, products, tariff);
  const shipping = sale.handedOver ? 0 : sale.shipping;
  const discount = toPaise(sale.discount ?? 0);
  const priced = priceLines(lines, settings, sale.address?.state, {
    discount,
    ...(shipping !== undefined && { shippingFee: toPaise(shipping), freeShippingAbove: null }),
  });
  if (discount > priced.subtotal)
    throw invalid('discount', 'The discount is more than the goods cost.');
  const methods = paymentMethodsFor(settings, shop.gateway !== undefined, priced.total);
  return { priced, settings, quote: presentQuote(priced, settings, null, methods) };
}

export async function quoteChatSale(shop: Shop, sale: ChatSale): Promise<Quote> {
  const products = await readProducts(
    shop.db,
    sale.cartItems.map(({ id }) => id),
  );
  return (await priceSale(shop, shop.db, sale, products)).quote;
}

function endOfHold({ holdUntil: until, handedOver }: ChatSale, now: number): number {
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
  sale: ChatSale,
  method: 'upi' | 'cash',
): Promise<void> {
  const { tx, order } = change;
  const { total: amount, email } = order;
  // Her email joins last, so that she gets one mail, about how it ends up.
  order.email = '';
  await change.save();
  const reference = method === 'upi' ? (sale.reference ?? null) : null;
  if (amount === 0) await confirmOrder(shop, change);
  else if (!(await receivePayment(shop, change, { method, reference, amount })))
    throw referenceTaken();
  if (sale.handedOver) change.take('deliver', 'staff', 'Handed over in person');
  order.email = email;
  await mailShopper(shop, tx, order);
}

/** An ordinary order that the seller starts: held for the customer to pay by link, or paid already. */
export function sellInChat(
  shop: Shop,
  sale: ChatSale,
  actorId: string,
  idempotencyKey?: string,
): Promise<OrderRecord> {
  return shop.db.transact(async (tx) => {
    if (idempotencyKey) await tx.lock(`order-key:${idempotencyKey}`);
    const repeat = await findRepeat(tx, idempotencyKey, sale);
    if (repeat) return repeat;

    const products = await lockProducts(
      tx,
      sale.cartItems.map(({ id }) => id),
    );
    const { priced, quote, settings } = await priceSale(shop, tx, sale, products);
    requireTotal(sale.expectedTotal, priced.total, { quote });
    const order = draftOrder(tx.now, priced, sale, settings, {
      channel: 'chat',
      paymentMethod: sale.paidBy ?? null,
      idempotencyKey: idempotencyKey ?? null,
      requestHash: fingerprint(sale),
    });
    const change = new OrderChange(tx, order, { actorId, isNew: true });
    change.note('pending');
    await takeStock(change, products);
    await numberOrder(tx, order);
    if (sale.paidBy) await recordAsPaid(shop, change, sale, sale.paidBy);
    else await holdUntil(change, endOfHold(sale, tx.now));
    return finishChange(shop, change);
  });
}
