import { MINUTE, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import { readProducts, type ProductRecord } from '../../modules/catalogue/products';
import { redeemCoupon } from '../../modules/checkout/coupons';
import { amountOf, type PricedCart } from '../../modules/checkout/pricing';
import {
  findOrder,
  type DraftLine,
  type OrderRecord,
  type Quote,
  type QuoteRequest,
} from '../../modules/orders';
import { paymentMethodsFor } from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import type { RateLimit } from '../../platform/http';
import { draftLines, presentQuote, priceLines } from './price-items';
import type { PricingRules } from './pricing-rules';

const COUPON_TRIES_PER_IP: RateLimit = { name: 'coupon', max: 300, window: 10 * MINUTE };

/** A checkout that was backed out of. One that is said to be paid by UPI is left for the seller. */
export function isReplaceable(order: OrderRecord | undefined): order is OrderRecord {
  return (
    order?.status === 'pending' && order.channel === 'web' && order.paymentStatus === 'pending'
  );
}

interface PricingInputs {
  now: number;
  hasGateway: boolean;
  pricingRules: PricingRules;
  products: ProductRecord[];
  exceptOrderId?: string;
  customer?: { email: string; phone: string };
}

/** The one calculation behind both the quote and the order. */
export async function priceRequest(
  db: Reader,
  request: QuoteRequest,
  inputs: PricingInputs,
): Promise<{ priced: PricedCart<DraftLine>; quote: Quote }> {
  const { now, pricingRules, products, exceptOrderId, customer } = inputs;
  const { settings } = pricingRules;
  const lines = await draftLines(db, now, request.cartItems, products, pricingRules);
  const redeemed = request.coupon
    ? await redeemCoupon(db, {
        code: request.coupon,
        subtotal: sum(lines, amountOf),
        now,
        exceptOrderId,
        customer,
      })
    : undefined;
  const price = (codFee: number): PricedCart<DraftLine> =>
    priceLines(lines, settings, request.address?.state, {
      codFee,
      discount: redeemed?.discount ?? 0,
      ...(redeemed?.coupon.freeShipping === 1 && { shippingFee: 0 }),
    });
  const prepaid = price(0);
  const addsFee =
    request.paymentMethod === 'cod' && prepaid.total > 0 && settings.payments.codFee > 0;
  const priced = addsFee ? price(toPaise(settings.payments.codFee)) : prepaid;
  const methods = paymentMethodsFor(settings, inputs.hasGateway, prepaid.total);
  return { priced, quote: presentQuote(priced, settings, redeemed?.coupon.code ?? null, methods) };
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
  };
  return (await priceRequest(db, request, inputs)).quote;
}
