import { msg } from '@pallu/messages';
import { askFor, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import { lockProducts } from '../../modules/catalogue/products';
import { grantConsent } from '../../modules/messages';
import {
  canBePaid,
  draftOrder,
  isCalledOff,
  findOrder,
  getOrder,
  hasPaidBefore,
  newOrderKey,
  OrderChange,
  sourceOf,
  type CheckoutReply,
  type OrderDetail,
  type OrderRecord,
  type OrderRequest,
} from '../../modules/orders';
import type { LinkRow } from '../../modules/payments';
import { customerFor } from '../../modules/people/customers';
import { localeFor, zoneFor } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import type { RequestKey } from '../../platform/idempotency';
import { newId, sha256 } from '../../platform/ids';
import { toE164 } from '../../platform/phones';
import { requireTotal } from '../checkout/price-items';
import { isReplaceable, priceRequest } from '../checkout/quote-cart';
import { screenCustomer, screenNetwork } from '../checkout/screen-order';
import { changeOrder, finishChange } from '../orders/change-order';
import { takeStock } from '../orders/order-stock';
import { awaitQuote } from '../orders/quote-shipping';
import { releaseOrder } from '../orders/release-order';
import { showOrder } from '../orders/show-order';
import { isCoveredByCredit, spendOwnCredit } from '../orders/store-credit';
import { beginPayment, payOrder, requireMethod } from '../payments/pay-order';
import { awaitLink, closeLinksIfAble, openLink } from '../payments/payment-links';
import { UnknownLink } from '../payments/settle-payment';

function overlaps({ lines }: OrderRecord, cartItems: OrderRequest['cartItems']): boolean {
  return lines.some(({ productId }) => cartItems.some(({ id }) => id === productId));
}

interface Visit {
  network: string;
  userId: string | undefined;
  idempotencyKey: string | undefined;
}

interface Placed {
  order: OrderRecord;
  /** Written but not yet made at the gateway. */
  link?: LinkRow;
}

async function replacePending(
  shop: Shop,
  tx: Tx,
  { pendingOrder, cartItems }: OrderRequest,
): Promise<void> {
  const earlier = pendingOrder
    ? await findOrder(tx, { token: pendingOrder }, { lock: true })
    : undefined;
  // What a booking has paid is only store credit.
  const isPaid = earlier && earlier.paid > 0 && earlier.status !== 'pending';
  if (isPaid && overlaps(earlier, cartItems) && !isCalledOff(earlier)) {
    throw conflict(
      'already_paid',
      msg('Your payment for order {number} went through.', { number: earlier.number }),
      {
        token: earlier.token,
      },
    );
  }
  if (!isReplaceable(earlier)) return;
  // Both orders' products together, so that they are locked in id order.
  await lockProducts(tx, [
    ...earlier.lines.map(({ productId }) => productId),
    ...cartItems.map(({ id }) => id),
  ]);
  const change = new OrderChange(tx, earlier, {});
  await releaseOrder(change, 'cancel', 'shop', msg('Replaced by a new order'));
  await finishChange(shop, change);
}

async function writeOrder(
  shop: Shop,
  tx: Tx,
  request: OrderRequest,
  { network, userId }: Visit,
  key: RequestKey,
): Promise<Placed> {
  const id = newId();
  const earlierId = await key.claim(tx, id);
  if (earlierId) return { order: await getOrder(tx, { id: earlierId }) };

  const { paymentMethod } = request;
  const pricingRules = await shop.pricingRules.read(tx);
  const { settings } = pricingRules;
  if (!request.address && !request.collect && zoneFor(settings, null)?.byQuote)
    throw invalid('address', askFor('address'));
  if (!request.userEmail && settings.checkout.needsEmail)
    throw invalid('userEmail', askFor('userEmail'));
  await replacePending(shop, tx, request);
  const products = await lockProducts(
    tx,
    request.cartItems.map(({ id }) => id),
  );
  const { userName: name, userEmail: email = '', userPhone: phone } = request;
  const customer = await customerFor(
    tx,
    { name, email, phone },
    localeFor(settings, request.locale),
  );
  screenCustomer(shop, customer, paymentMethod, settings);
  const { priced, quote, payNowDiscount } = await priceRequest(tx, request, {
    now: tx.now,
    hasGateway: shop.gateway !== undefined,
    pricingRules,
    products,
    customer: { customerId: customer?.id, userId, email },
  });
  requireTotal(request.expectedTotal, priced.total, { quote });
  const { byQuote, note: deliveryNote } = quote.delivery;
  const credit = byQuote ? undefined : request.credit;
  if (priced.total > toPaise(credit?.amount ?? 0) && !byQuote)
    requireMethod(paymentMethod, quote.paymentMethods, settings, quote.codRefusal);

  const isProven = userId !== undefined && (await hasPaidBefore(tx, userId));
  const order = draftOrder(tx.now, priced, request, settings, {
    id,
    channel: 'web',
    ...sourceOf(request.cameFrom),
    paymentMethod: byQuote ? null : paymentMethod,
    deliveryNote,
    userId: userId ?? null,
    customerId: customer?.id ?? null,
    couponCode: quote.coupon,
    ipHash: isProven ? null : sha256(network),
    payNowRate: toPaise(settings.cod.payNowPercent),
    payNowDiscount,
  });
  const change = new OrderChange(tx, order, { isNew: true });
  change.note('pending');
  await takeStock(change, products);
  if (credit) await spendOwnCredit(change, { ...credit, userId });
  await change.takeNumber();
  // The order counter is locked by now, so no other checkout can slip past this count.
  await screenNetwork(shop, change, byQuote ? 'upi' : paymentMethod, settings);
  const consenting = request.whatsappUpdates && toE164(order.phone);
  if (consenting) await grantConsent(tx, consenting, 'orders', 'checkout');
  if (byQuote) await awaitQuote(shop, change);
  const asksMoney = !byQuote && !isCoveredByCredit(order);
  const link = asksMoney ? await beginPayment(shop, change, paymentMethod, settings) : undefined;
  return { order: await finishChange(shop, change), link };
}

/** For an order that needs no new link, and for a repeat, whose first try may have died making one. */
async function resume(shop: Shop, order: OrderRecord): Promise<CheckoutReply> {
  try {
    return { paymentLink: await awaitLink(shop, order), order: await showOrder(shop, order) };
  } catch (error) {
    if (!canBePaid(await getOrder(shop.db, { id: order.id }))) throw error;
    return payOrder(shop, { id: order.id }, {});
  }
}

/** The order that this very request made under this key. It places none. */
export async function findPlaced(
  shop: Shop,
  request: OrderRequest,
  idempotencyKey: string | undefined,
): Promise<OrderDetail | null> {
  const id = await newOrderKey(idempotencyKey, request).find(shop.db);
  return id ? showOrder(shop, await getOrder(shop.db, { id })) : null;
}

/**
 * One transaction prices the cart, takes its stock and coupon, and writes the order. Only then is
 * the gateway called; if that fails, everything is released.
 */
export async function placeOrder(
  shop: Shop,
  request: OrderRequest,
  visit: Visit,
): Promise<CheckoutReply> {
  const key = newOrderKey(visit.idempotencyKey, request);
  const earlier = request.pendingOrder
    ? await findOrder(shop.db, { token: request.pendingOrder })
    : undefined;
  // Only one link may be payable, and the earlier one may have been paid a moment ago.
  if (isReplaceable(earlier) && !(await key.find(shop.db)))
    await closeLinksIfAble(shop, earlier).catch((error: unknown) => {
      if (!(error instanceof UnknownLink) || overlaps(earlier, request.cartItems)) throw error;
      // That order waits for the gateway's keys, and she can buy other things meanwhile.
      request = { ...request, pendingOrder: undefined };
    });

  const { order, link } = await shop.db.transact((tx) => writeOrder(shop, tx, request, visit, key));
  if (!link) return resume(shop, order);
  const paymentLink = await openLink(shop, order, link).catch(async (error: unknown) => {
    await changeOrder(shop, { id: order.id }, async (change) => {
      // The seller may have added to it meanwhile, which closed the link.
      if (change.order.status !== 'pending' || change.order.amendments.length > 0) return;
      await key.release(change.tx);
      await releaseOrder(change, 'cancel', 'shop', msg('The gateway gave no payment link'));
    });
    throw error;
  });
  return { order: await showOrder(shop, order), paymentLink };
}
