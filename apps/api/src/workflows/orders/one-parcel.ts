import { msg, type Phrase } from '@pallu/messages';
import { sum } from '../../platform/collections';
import { addressOf, lacksAddress, type OrderChange, type OrderRecord } from '../../modules/orders';
import { bookingsOf } from '../../modules/shipping';
import { collectionZone, readSettings, zoneFor } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { chargeIn, setShipping, type Goods } from './reprice-delivery';

/** What checkout would charge today to send these goods where that order goes, if a zone has a price. */
async function usualShipping(
  db: Reader,
  to: OrderRecord,
  goods: Goods = to,
): Promise<number | undefined> {
  const settings = await readSettings(db);
  const zone = to.collects ? collectionZone(settings) : zoneFor(settings, addressOf(to));
  return zone && !zone.byQuote ? chargeIn({ tx: db, order: goods }, settings, zone) : undefined;
}

export async function hasUsualShipping(db: Reader, order: OrderRecord): Promise<boolean> {
  return order.shipping === (await usualShipping(db, order));
}

/** Shipping that was the usual stays so, for whatever the parcel has become. */
export async function keepingUsualShipping(
  change: OrderChange,
  edit: () => Promise<unknown>,
): Promise<void> {
  const { tx, order } = change;
  const wasUsual = await hasUsualShipping(tx, order);
  await edit();
  if (wasUsual) setShipping(change, (await usualShipping(tx, order)) ?? order.shipping);
}

/**
 * A price that was agreed, or came from a coupon, holds for the whole parcel: the highest, if there are
 * several. Otherwise it is the usual price for all the goods. It is never more than they cost apart.
 */
export async function shippingTogether(db: Reader, orders: OrderRecord[]): Promise<number> {
  const agreed: number[] = [];
  for (const order of orders) if (!(await hasUsualShipping(db, order))) agreed.push(order.shipping);
  const to = orders.find((order) => !lacksAddress(order)) ?? orders[0];
  if (!to || agreed.length > 0) return Math.max(0, ...agreed);
  const usual = await usualShipping(db, to, {
    lines: orders.flatMap(({ lines }) => lines),
    subtotal: sum(orders, (order) => order.subtotal),
    discount: sum(orders, (order) => order.discount),
    payNowDiscount: sum(orders, (order) => order.payNowDiscount),
  });
  return Math.min(
    usual ?? Infinity,
    sum(orders, (order) => order.shipping),
  );
}

/** The courier may have fetched a booked parcel already, without the shop having heard. */
export async function refusalIfBooked(db: Reader, order: OrderRecord): Promise<Phrase | undefined> {
  const bookings = order.parcels.length > 0 ? await bookingsOf(db, [order.id]) : [];
  return bookings.some(({ status }) => !['stopped', 'cancelling', 'cancelled'].includes(status))
    ? msg('A courier is booked for order {number}. Cancel that booking first.', {
        number: order.number,
      })
    : undefined;
}
