import { isAbroad } from '@pallu/rules';
import { isDeepStrictEqual } from 'node:util';
import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import { shipsFree } from '../../modules/checkout/coupons';
import { shippingOn } from '../../modules/checkout/pricing';
import {
  addressOf,
  formatPaise,
  parcelsGone,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { collectionZone, zoneFor, type Settings, type Zone } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { invalid } from '../../platform/errors';
import {
  notServed,
  priceWanted,
  shippingTermsOf,
  zoneOf,
  type Sale,
} from '../checkout/price-delivery';
import { awaitQuote } from './quote-shipping';

export function saleOf(order: OrderRecord): Sale {
  return {
    address: addressOf(order) ?? undefined,
    collect: order.collects === 1,
    gstin: order.gstin,
  };
}

export type Goods = Pick<OrderRecord, 'lines' | 'subtotal' | 'discount' | 'payNowDiscount'>;

/** What checkout would charge in that zone for the order as it now is. */
export async function chargeIn(
  { tx, order }: { tx: Reader; order: Goods },
  settings: Settings,
  zone: Zone,
): Promise<number> {
  const goods = order.subtotal - order.discount + order.payNowDiscount;
  return shippingOn(goods, await shippingTermsOf(tx, settings, zone, order.lines));
}

/** A coupon's free shipping, and a price agreed before there was an address, hold anywhere in India. */
async function hasOwnTerms(
  change: OrderChange,
  settings: Settings,
  before: Sale,
  earlier: Zone | undefined,
): Promise<boolean> {
  const { tx, order } = change;
  if (isAbroad(addressOf(order)) || order.collects) return false;
  if (order.couponCode && order.shipping === 0 && (await shipsFree(tx, order.couponCode)))
    return true;
  if (before.address !== undefined || before.collect || !earlier) return false;
  return order.channel === 'chat' && order.shipping !== (await chargeIn(change, settings, earlier));
}

export function setShipping(change: OrderChange, shipping: number): void {
  const before = change.order.shipping;
  if (shipping === before) return;
  change.goods.setShipping(shipping);
  change.note(
    'shipping',
    msg('From {before} to {shipping}', {
      before: formatPaise(before),
      shipping: formatPaise(shipping),
    }),
  );
}

/** A shopper's order goes back to the seller for a price, if no money has moved. */
async function askForQuote(shop: Shop, change: OrderChange): Promise<void> {
  const { paymentStatus, awaits } = change.order;
  if (awaits === 'quote') return;
  if (paymentStatus !== 'pending' || awaits !== null)
    throw invalid('address', msg('We price shipping to this address by hand. Please write to us.'));
  setShipping(change, 0);
  change.money.setPayTerms({ codFee: 0 });
  await awaitQuote(shop, change);
}

/** After an order's destination has changed from `before`. `agreed` is the seller's own price, in paise. */
export async function repriceDelivery(
  shop: Shop,
  change: OrderChange,
  settings: Settings,
  before: Sale,
  agreed?: number,
): Promise<void> {
  const { order, actorId } = change;
  const sale = saleOf(order);
  const zone = zoneOf(settings, sale);
  const earlier = before.collect ? collectionZone(settings) : zoneFor(settings, before.address);
  const isNear = before.address?.country === sale.address?.country;
  // A quote is for one place, however wide its zone. The seller can judge a small correction.
  const isPricedByHand = !zone || zone.byQuote;
  const isSamePlace =
    isNear && (actorId !== undefined || before.address?.pincode === sale.address?.pincode);
  const isSameZone = isDeepStrictEqual(zone, earlier) && (!isPricedByHand || isSamePlace);
  if (!isSameZone) change.buyer.describeDelivery(zone?.note ?? '');
  if (agreed !== undefined || isSameZone || parcelsGone(order).length > 0) return;
  if (!isPricedByHand) {
    if (order.awaits === 'quote') change.waitFor({ awaits: null });
    if (!(await hasOwnTerms(change, settings, before, earlier)))
      setShipping(change, await chargeIn(change, settings, zone));
  } else if (actorId) {
    if (order.awaits !== 'quote') throw priceWanted();
  } else if (zone) await askForQuote(shop, change);
  else throw notServed(settings, sale);
}
