import { msg } from '@pallu/messages';
import { isAbroad, toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { lockProducts, readProducts, type ProductRecord } from '../../modules/catalogue/products';
import type { PricedCart, Terms } from '../../modules/checkout/pricing';
import {
  amountDueOf,
  draftOrder,
  getOrder,
  newOrderKey,
  formatPaise,
  OrderChange,
  type ChatOrder,
  type ChatQuote,
  type DraftLine,
  type OrderRecord,
  type Quote,
  type Resale,
} from '../../modules/orders';
import { creditOf, customerIdOf, getCustomer } from '../../modules/people/customers';
import {
  offeredPaymentMethods,
  paymentMethodsFor,
  type Settings,
} from '../../modules/site/settings';
import { percentOf, scale } from '../../platform/arithmetic';
import { sum } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';
import {
  presentDelivery,
  priceWanted,
  requireSoundSale,
  shippingTermsOf,
  zoneOf,
} from '../checkout/price-delivery';
import { draftLines, presentQuote, priceLines, requireTotal } from '../checkout/price-items';
import { recordEvent } from '../messages/record-event';
import { finishChange } from '../orders/change-order';
import { chooseRest, codRuleFor } from '../orders/cod-rest';
import { confirmOrder } from '../orders/confirm-order';
import { fileUnderCustomer } from '../orders/file-order';
import { takeStock } from '../orders/order-stock';
import { holdUntil, readHold } from '../orders/release-order';
import { customerOf, spendCredit } from '../orders/store-credit';
import { receivePayment, requireFreeReference } from '../payments/receive-payment';
import { atResellersPrices, beginResale, readResale } from './resale';

/** The discount that brings the whole to `finalPrice`. With tax on top, it may come a paisa short. */
export function discountFor(
  finalPrice: number,
  full: PricedCart<DraftLine>,
  { tax }: Settings,
): number {
  const charges = full.shipping + full.codFee;
  if (finalPrice > full.total)
    throw invalid(
      'finalPrice',
      msg('That is more than the full price of {total}.', { total: formatPaise(full.total) }),
    );
  if (finalPrice < charges)
    throw invalid(
      'finalPrice',
      msg('That is less than the delivery charges of {charges}.', {
        charges: formatPaise(charges),
      }),
    );
  const rate = tax.mode === 'flat' ? toPaise(tax.flatPercent) : 0;
  const goods = scale(finalPrice - charges, 10_000, 10_000 + rate);
  const isOver = goods + percentOf(goods, rate) > finalPrice - charges;
  return full.subtotal - full.discount - goods + Number(isOver);
}

async function priceChatOrder(
  shop: Shop,
  db: Reader,
  request: ChatQuote,
  products: ProductRecord[],
  resale?: Resale,
): Promise<{ priced: PricedCart<DraftLine>; quote: Quote; settings: Settings }> {
  const pricingRules = await shop.pricingRules.read(db);
  const { settings } = pricingRules;
  const lines = atResellersPrices(
    await draftLines(db, shop.clock.now(), request.cartItems, products, pricingRules),
    resale,
  );
  requireSoundSale(settings, request);
  const isCod = request.paidBy === 'cod';
  if (isCod && isAbroad(request.address))
    throw invalid('paidBy', msg('An order sent abroad is paid for beforehand.'));
  const zone = zoneOf(settings, request);
  const agreed = request.handedOver ? 0 : request.shipping;
  const shipping =
    agreed === undefined
      ? zone?.byQuote === false && (await shippingTermsOf(db, settings, zone, lines))
      : { shippingFee: toPaise(agreed), freeShippingAbove: null };
  if (!shipping) throw priceWanted();
  const price = (terms: Partial<Terms>): PricedCart<DraftLine> =>
    priceLines(lines, settings, request, {
      codFee: isCod && !request.collect ? toPaise(settings.payments.codFee) : 0,
      ...shipping,
      ...terms,
    });
  const discount = toPaise(request.discount ?? 0);
  let priced = price({ discount });
  if (discount > sum(priced.lines, (line) => line.amount - line.offerDiscount))
    throw invalid('discount', msg('The discount is more than the goods cost.'));
  if (request.finalPrice !== undefined) {
    if (discount > 0)
      throw invalid('finalPrice', msg('Give a discount or a final price, not both.'));
    const off = discountFor(toPaise(request.finalPrice), priced, settings);
    priced = price({ discount: off, shippingFee: priced.shipping, freeShippingAbove: null });
  }
  const methods = paymentMethodsFor(
    settings,
    shop.gateway !== undefined,
    priced.total,
    request.address,
  );
  const delivery = {
    ...presentDelivery(settings, zone, request, shop.clock.now()),
    byQuote: false,
  };
  return { priced, settings, quote: presentQuote(priced, settings, null, methods, delivery) };
}

export async function quoteChatOrder(
  shop: Shop,
  asked: ChatQuote,
): Promise<Quote & { codRefusal: string | null; credit: number }> {
  const { request, resale } = await readResale(shop, shop.db, asked);
  const products = await readProducts(
    shop.db,
    request.cartItems.map(({ id }) => id),
  );
  const { priced, quote } = await priceChatOrder(shop, shop.db, request, products, resale);
  const { userPhone: phone = '', userEmail = '', address: to } = request;
  const customerId = await customerIdOf(shop.db, {
    name: '',
    phone,
    email: userEmail.toLowerCase(),
  });
  const rule = await codRuleFor(shop.db, customerId, { total: priced.total - priced.codFee, to });
  const credit = toRupees(customerId ? await creditOf(shop.db, customerId) : 0);
  return { ...quote, codRefusal: rule ?? null, credit };
}

function endOfHold({ holdUntil: until, handedOver }: ChatOrder, now: number): number {
  if (until === undefined)
    throw invalid('holdUntil', msg('Say until when to hold it, or how it was paid.'));
  if (handedOver) throw invalid('paidBy', msg('Say how it was paid before it is handed over.'));
  return readHold(until, now);
}

/** A hold that paying a part confirms. With `paidBy: 'cod'` the rest is on delivery, with its fee. */
async function awaitAdvance(
  shop: Shop,
  change: OrderChange,
  request: ChatOrder,
  settings: Settings,
): Promise<void> {
  const { tx, order } = change;
  const { paidBy, restOnDelivery } = request;
  const advance = toPaise(request.advance ?? 0);
  if (paidBy && paidBy !== 'cod') throw invalid('advance', msg('A paid order needs no advance.'));
  if (advance >= order.total)
    throw invalid(
      'advance',
      msg('The advance must be less than {total}.', { total: formatPaise(order.total) }),
    );
  if (!offeredPaymentMethods(settings, shop.gateway !== undefined).some((way) => way !== 'cod'))
    throw invalid('advance', msg('To ask for an advance, first add your UPI address in Settings.'));
  await holdUntil(change, endOfHold(request, tx.now));
  change.waitFor({ awaits: 'advance', advance });
  chooseRest(change, restOnDelivery);
}

async function confirmForDelivery(
  shop: Shop,
  change: OrderChange,
  { handedOver }: ChatOrder,
): Promise<void> {
  const { order } = change;
  if (handedOver) throw invalid('paidBy', msg('Say how it was paid before it is handed over.'));
  const needs = {
    address: order.address ?? order.collects,
    userName: order.name,
    userPhone: order.recipientPhone || order.phone,
  };
  const [missing] = Object.entries(needs).find(([, value]) => !value) ?? [];
  if (missing)
    throw invalid(missing, msg('Cash on delivery needs a name, a phone number and an address.'));
  await confirmOrder(shop, change);
}

async function recordAsPaid(
  shop: Shop,
  change: OrderChange,
  request: ChatOrder,
  method: 'upi' | 'cash',
): Promise<void> {
  const { tx, order } = change;
  const { name, phone, email } = order;
  const amount = amountDueOf(order);
  // The email joins last, so that the shopper gets one mail, about how it ends up.
  change.buyer.setContact({ name, phone, email: '' });
  await change.save();
  const reference = method === 'upi' ? (request.reference ?? null) : null;
  if (reference) await requireFreeReference(change, reference);
  if (amount === 0) await confirmOrder(shop, change);
  else await receivePayment(shop, change, { provider: method, reference, amount });
  if (request.handedOver) {
    change.parcels.ship('deliver', {});
    change.note('delivered', msg('Handed over in person'));
  }
  change.buyer.setContact({ name, phone, email });
  await recordEvent(shop, tx, { type: 'order-sold-in-chat', order });
}

/** It has its stock and its number, and has yet to be finished. */
export async function openChatOrder(
  shop: Shop,
  tx: Tx,
  asked: ChatOrder,
  actorId: string | undefined,
  origin?: Partial<Pick<OrderRecord, 'channel' | 'source' | 'campaign' | 'ipHash'>>,
): Promise<OrderChange> {
  const { request, resale } = await readResale(shop, tx, asked);
  const products = await lockProducts(
    tx,
    request.cartItems.map(({ id }) => id),
  );
  const { priced, quote, settings } = await priceChatOrder(shop, tx, request, products, resale);
  requireTotal(request.expectedTotal, priced.total, { quote });
  const customerId = await customerIdOf(tx, {
    name: '',
    phone: request.userPhone ?? '',
    email: request.userEmail ?? '',
  });
  const locale = request.locale ?? (customerId ? (await getCustomer(tx, customerId)).locale : '');
  const order = draftOrder(tx.now, priced, { ...request, locale }, settings, {
    channel: 'chat',
    paymentMethod: request.paidBy ?? null,
    deliveryNote: quote.delivery.note,
    ...origin,
    ...resale,
  });
  const change = new OrderChange(tx, order, { actorId, isNew: true });
  change.note('pending');
  await takeStock(change, products);
  await fileUnderCustomer(change);
  await change.takeNumber();
  if (request.credit)
    await spendCredit(change, { customerId: customerOf(order), amount: toPaise(request.credit) });
  if (resale) await beginResale(shop, change, request);
  if (request.advance !== undefined) await awaitAdvance(shop, change, request, settings);
  else if (request.paidBy === 'cod') await confirmForDelivery(shop, change, request);
  else if (request.paidBy) await recordAsPaid(shop, change, request, request.paidBy);
  else await holdUntil(change, endOfHold(request, tx.now));
  return change;
}

/** An ordinary order that the seller or a reseller starts: held for the customer to pay by link, or paid already. */
export function sellInChat(
  shop: Shop,
  request: ChatOrder,
  actorId: string | undefined,
  idempotencyKey?: string,
): Promise<OrderRecord> {
  const key = newOrderKey(idempotencyKey, request);
  return shop.db.transact(async (tx) => {
    const earlierId = await key.claim(tx);
    if (earlierId) return getOrder(tx, { id: earlierId });
    const change = await openChatOrder(shop, tx, request, actorId);
    await key.record(tx, change.order.id, '');
    return finishChange(shop, change);
  });
}
