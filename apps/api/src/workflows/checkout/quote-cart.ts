import { isAbroad, MINUTE, toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { readProducts, type ProductRecord } from '../../modules/catalogue/products';
import { redeemCoupon, type Redeemer } from '../../modules/checkout/coupons';
import {
  amountOf,
  offerDiscounts,
  type PricedCart,
  type Terms,
} from '../../modules/checkout/pricing';
import {
  findOrder,
  type DraftLine,
  type OrderRecord,
  type Quote,
  type QuoteRequest,
} from '../../modules/orders';
import { customerIdOf } from '../../modules/people/customers';
import { advanceFor, codRefusalFor, paymentMethodsFor } from '../../modules/site/settings';
import { percentOf } from '../../platform/arithmetic';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import type { RateLimit } from '../../platform/http';
import {
  notServed,
  presentDelivery,
  requireSoundSale,
  shippingTermsOf,
  zoneOf,
} from './price-delivery';
import { draftLines, presentQuote, priceLines } from './price-items';
import type { PricingRules } from './pricing-rules';

const COUPON_TRIES_PER_IP: RateLimit = { name: 'coupon', max: 300, window: 10 * MINUTE };

/** A checkout that was backed out of. One that is said to be paid by UPI, or has been added to, is left for the seller. */
export function isReplaceable(order: OrderRecord | undefined): order is OrderRecord {
  return (
    order?.status === 'pending' &&
    order.channel === 'web' &&
    order.paymentStatus === 'pending' &&
    order.awaits === null &&
    order.amendments.every(({ changes }) => changes.added.length === 0)
  );
}

interface PricingInputs {
  now: number;
  hasGateway: boolean;
  pricingRules: PricingRules;
  products: ProductRecord[];
  exceptOrderId?: string;
  customer?: Redeemer;
  /** Nothing is locked. */
  onlyQuoting?: boolean;
}

/** The one calculation behind both the quote and the order. */
export async function priceRequest(
  db: Reader,
  request: QuoteRequest,
  inputs: PricingInputs,
): Promise<{ priced: PricedCart<DraftLine>; quote: Quote; payNowDiscount: number }> {
  const { now, pricingRules, products, exceptOrderId, customer } = inputs;
  const { settings } = pricingRules;
  requireSoundSale(settings, request);
  const zone = zoneOf(settings, request);
  if (!zone) throw notServed(settings, request);
  const lines = await draftLines(db, now, request.cartItems, products, pricingRules);
  const shipping = await shippingTermsOf(db, settings, zone, lines);
  const redeemed = request.coupon
    ? await redeemCoupon(db, {
        code: request.coupon,
        subtotal: sum(lines, amountOf) - sum(offerDiscounts(lines), Number),
        now,
        exceptOrderId,
        customer,
        ordering: customer !== undefined && !inputs.onlyQuoting,
      })
    : undefined;
  const couponDiscount = redeemed?.discount ?? 0;
  const price = (terms: Partial<Terms>): PricedCart<DraftLine> =>
    priceLines(lines, settings, request, {
      discount: couponDiscount,
      ...shipping,
      ...(redeemed?.coupon.freeShipping === 1 && !isAbroad(request.address) && { shippingFee: 0 }),
      ...terms,
    });
  const plain = price({});
  // The way to pay is chosen once there is a total.
  const method = zone.byQuote ? undefined : request.paymentMethod;
  const codFee = plain.total > 0 && !request.collect ? toPaise(settings.payments.codFee) : 0;
  const onDelivery = codFee > 0 ? price({ codFee }) : plain;
  const saving = percentOf(plain.subtotal - plain.discount, toPaise(settings.cod.payNowPercent));
  // Shipping stays as it was, or the discount could lose the shopper free delivery.
  const prepaid =
    saving > 0
      ? price({
          discount: couponDiscount + saving,
          shippingFee: plain.shipping,
          freeShippingAbove: null,
        })
      : plain;
  const priced = method === undefined ? plain : method === 'cod' ? onDelivery : prepaid;

  const { hasGateway } = inputs;
  const codCase = { total: plain.total, to: request.address };
  const methods = paymentMethodsFor(settings, hasGateway, codCase.total, codCase.to);
  const quote = {
    ...presentQuote(
      priced,
      settings,
      redeemed?.coupon.code ?? null,
      methods,
      presentDelivery(settings, zone, request, now),
    ),
    payNowSaving: toRupees(plain.total - prepaid.total),
    codAdvance: toRupees(advanceFor(settings, hasGateway, onDelivery.total)),
    codRefusal: codRefusalFor(settings, codCase) ?? null,
    ...(redeemed?.coupon.maxUsesPerCustomer && !customer && { couponUnchecked: true }),
  };
  return { priced, quote, payNowDiscount: priced.discount - plain.discount };
}

async function redeemerIn(
  db: Reader,
  { coupon, userEmail: email = '', userPhone: phone = '' }: QuoteRequest,
): Promise<Redeemer | undefined> {
  if (!coupon || !(email || phone)) return undefined;
  return {
    email,
    userId: undefined,
    customerId: await customerIdOf(db, { name: '', email, phone }),
  };
}

export async function quoteCart(
  { db, clock, gateway, limiter, pricingRules }: Shop,
  request: QuoteRequest,
  network: string,
): Promise<Quote> {
  if (request.coupon) await limiter.count(COUPON_TRIES_PER_IP, network);
  const products = await readProducts(
    db,
    request.cartItems.map(({ id }) => id),
  );
  const pending = request.pendingOrder
    ? await findOrder(db, { token: request.pendingOrder })
    : undefined;
  const own = isReplaceable(pending) ? pending : undefined;
  for (const variant of products.flatMap(({ variants }) => variants)) {
    if (own && variant.stock !== null)
      variant.stock += sum(own.lines, (line) =>
        line.variantId === variant.id ? line.stockTaken : 0,
      );
  }
  const inputs = {
    now: clock.now(),
    hasGateway: gateway !== undefined,
    pricingRules: await pricingRules.read(db),
    products,
    exceptOrderId: own?.id,
    customer: await redeemerIn(db, request),
    onlyQuoting: true,
  };
  return (await priceRequest(db, request, inputs)).quote;
}
