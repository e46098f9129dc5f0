import { msg, type Phrase } from '@pallu/messages';
import { toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  newOrderKey,
  owesOnDelivery,
  refusalToJoin,
  unsentOrdersOf,
  type JoinRequest,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { customerIdOf } from '../../modules/people/customers';
import type { Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { requireTotal } from '../checkout/price-items';
import { recordEvent } from '../messages/record-event';
import { changeOrder, previewChange, type Target } from '../orders/change-order';
import { keepingUsualShipping, refusalIfBooked } from '../orders/one-parcel';
import { holdUntil, readHold } from '../orders/release-order';
import { closingOutdatedLinks } from '../payments/payment-links';
import { amend } from './amend-order';

async function refusalOf(db: Reader, order: OrderRecord): Promise<Phrase | undefined> {
  return refusalToJoin(order) ?? (await refusalIfBooked(db, order));
}

/** The orders that a buyer's next booking can join, newest first. */
export async function listJoinable(
  db: Reader,
  { phone = '', email = '' }: { phone?: string; email?: string },
): Promise<OrderRecord[]> {
  const customerId = await customerIdOf(db, { name: '', phone, email: email.toLowerCase() });
  const joinable = [];
  for (const order of customerId ? await unsentOrdersOf(db, customerId) : [])
    if (!(await refusalOf(db, order))) joinable.push(order);
  return joinable;
}

/** Books pieces onto an order that has not left. */
export async function addBooking(
  shop: Shop,
  change: OrderChange,
  request: JoinRequest,
): Promise<void> {
  const { tx, order } = change;
  const refusal = await refusalOf(tx, order);
  if (refusal) throw conflict('cannot_merge', refusal);
  const [wasOnDelivery, { subtotal }] = [owesOnDelivery(order), order];
  const discount = toPaise(request.discount ?? 0);
  const { cartItems: add, shipping } = request;

  const edit = (): Promise<unknown> =>
    amend(shop, change, {
      add,
      discount: discount > 0 ? toRupees(order.discount + discount) : undefined,
      shipping,
    });
  await (shipping === undefined ? keepingUsualShipping(change, edit) : edit());
  if (discount > order.subtotal - subtotal)
    throw invalid('discount', msg('The discount is more than the goods cost.'));
  // Booking a piece is not choosing cash on delivery.
  if (!wasOnDelivery) change.money.takeRestOnDelivery(false);
  if (order.status === 'pending' && request.holdUntil)
    await holdUntil(change, readHold(request.holdUntil, tx.now));
  requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });
}

export function joinOrder(
  shop: Shop,
  target: Target & { id: string },
  request: JoinRequest,
): Promise<OrderRecord> {
  // A new order's scope, so that a booking whose answer was lost cannot be made again as one.
  const key = newOrderKey(target.key, { ...request, joins: target.id });
  return closingOutdatedLinks(shop, target, () =>
    changeOrder(shop, target, async (change) => {
      const { tx, order } = change;
      if (await key.claim(tx, order.id)) return;
      await addBooking(shop, change, request);
      change.parcels.waitForNext(false);
      await recordEvent(shop, tx, { type: 'order-amended', order });
    }),
  );
}

export function previewJoin(
  shop: Shop,
  target: Target,
  request: JoinRequest,
): Promise<OrderRecord> {
  return previewChange(shop, target, (change) => addBooking(shop, change, request));
}
