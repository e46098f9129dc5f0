import { msg } from '@pallu/messages';
import { fromStoredQuantity, HOUR } from '@pallu/rules';
import type { Shop } from '../../../context';
import {
  lockProducts,
  readProducts,
  type ProductRecord,
} from '../../../modules/catalogue/products';
import type { WantedItem } from '../../../modules/checkout/cart';
import { grantConsent } from '../../../modules/messages';
import {
  goodsOf,
  isUnproven,
  lockOrder,
  mergedNumbersOf,
  OrderChange,
  owesOnDelivery,
  paidBy,
  type OrderRecord,
} from '../../../modules/orders';
import { customerIdOf, getCustomer } from '../../../modules/people/customers';
import {
  getLive,
  getPiece,
  isClaimOf,
  lockBuyer,
  noteOrder,
  readQueues,
  sellsDraft,
  updateClaims,
  type BuyerRow,
  type ClaimRow,
  type LiveRow,
} from '../../../modules/selling/lives';
import { readSettings, zoneFor } from '../../../modules/site/settings';
import { toIsoTime } from '../../../platform/clock';
import { unique } from '../../../platform/collections';
import { toFlag, unlessRefused, type Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { sha256 } from '../../../platform/ids';
import { enqueue, type Job } from '../../../platform/jobs';
import { toE164 } from '../../../platform/phones';
import { screenCustomer } from '../../checkout/screen-order';
import { recordEvent } from '../../messages/record-event';
import { finishChange } from '../../orders/change-order';
import { hasUsualShipping } from '../../orders/one-parcel';
import { riskOf } from '../../payments/confirm-cod';
import { addBooking, listJoinable } from '../join-order';
import { openChatOrder } from '../sell-in-chat';

export const expireClaimJob: Job<{ claimId: string }> = {
  kind: 'expire-claim',
  maxAttempts: Infinity,
};

/** Anyone can order under her phone, so another order is taken for hers only if the seller made it, or money has come for it. */
function isSurelyHers(order: OrderRecord): boolean {
  const { channel, paid, giftMessage } = order;
  return (
    !isUnproven(order) && (channel === 'chat' || paid > paidBy(order, 'credit')) && !giftMessage
  );
}

/** It was opened for her, and nobody else's link leads to it. */
async function isOwnBill(tx: Tx, buyer: BuyerRow, order: OrderRecord): Promise<boolean> {
  return mergedNumbersOf(order).length === 0 && isClaimOf(tx, buyer.id, order.lines[0]?.id);
}

/** Her last order, and then those that the seller's word for her phone leads to. They are locked. */
export async function lockOrdersOf(tx: Tx, buyer: BuyerRow): Promise<OrderRecord[]> {
  const isVouchedFor = !buyer.keyHash && buyer.phone !== '';
  const others = isVouchedFor ? await listJoinable(tx, buyer) : [];
  const orders = [];
  for (const id of unique([buyer.orderId, ...others.filter(isSurelyHers).map((each) => each.id)])) {
    if (!id) continue;
    const order = await lockOrder(tx, { id, follows: true });
    // The payment that made one seem hers may have been removed since.
    if (!isVouchedFor || !isUnproven(order) || (await isOwnBill(tx, buyer, order)))
      orders.push(order);
  }
  return orders;
}

async function openOrder(
  shop: Shop,
  tx: Tx,
  buyer: BuyerRow,
  booking: { cartItems: WantedItem[]; holdUntil: string },
  { last, actorId }: { last?: OrderRecord; actorId?: string },
): Promise<OrderChange> {
  const { settings } = await shop.pricingRules.read(tx);
  // One who was only a name may have given her phone on her last bill.
  const { name, phone } = buyer.phone || !last ? buyer : last;
  // That is her own word, though her network may be forgotten by now.
  const network = last?.ipHash ?? '';
  const ipHash = phone === buyer.phone ? buyer.ipHash : network || sha256(buyer.id);
  const request = {
    ...booking,
    userName: name,
    userPhone: phone,
    locale: buyer.locale || undefined,
    // Her address will bring its price.
    shipping: zoneFor(settings, null)?.byQuote === false ? undefined : 0,
  };
  const { campaign } = buyer;
  return openChatOrder(shop, tx, request, actorId, { source: 'live', campaign, ipHash });
}

/** A confirmed COD order is not to be held up by one more piece, nor to grow on the page past the seller's check. */
async function requireStillOnDelivery(
  { tx, order }: OrderChange,
  before: OrderRecord,
  { keyHash }: BuyerRow,
): Promise<void> {
  if (before.confirmedAt === null || !owesOnDelivery(before)) return;
  const { cod } = await readSettings(tx);
  const isRisk = keyHash && (await riskOf(tx, order, cod)) !== (await riskOf(tx, before, cod));
  if (isRisk || !owesOnDelivery(order))
    throw conflict('cod_declined', msg('Cash on delivery is not available for this order.'));
}

/** Puts the piece on her open order, or on a new one. A packed parcel is left as it is. */
async function placeOnOrder(
  shop: Shop,
  tx: Tx,
  buyer: BuyerRow,
  booking: { cartItems: WantedItem[]; holdUntil: string },
  actorId?: string,
): Promise<OrderChange> {
  const orders = await lockOrdersOf(tx, buyer);
  for (const order of orders.filter(({ parcels }) => parcels.length === 0)) {
    const change = new OrderChange(tx, order, { actorId });
    const join = (): Promise<void> =>
      addBooking(shop, change, booking).then(() => requireStillOnDelivery(change, order, buyer));
    if (await unlessRefused(tx, join)) return change;
  }
  return openOrder(shop, tx, buyer, booking, { last: orders[0], actorId });
}

export function endOfHold({ holdHours }: LiveRow, from: number): number {
  return from + holdHours * HOUR;
}

/** At the desk, the seller may book for anyone. */
export async function refuseIfBlocked(shop: Shop, tx: Tx, buyer: BuyerRow): Promise<void> {
  const customerId = buyer.keyHash && (await customerIdOf(tx, { ...buyer, email: '' }));
  if (customerId)
    screenCustomer(shop, await getCustomer(tx, customerId), 'upi', await readSettings(tx));
}

/** Unless it has just been `made`, she has waited for it, and is told. */
export async function bookClaim(
  shop: Shop,
  tx: Tx,
  claim: ClaimRow,
  { unit }: ProductRecord,
  made?: { actorId?: string },
): Promise<void> {
  const live = await getLive(tx, { id: claim.liveId });
  const buyer = await lockBuyer(tx, live.id, claim.buyerId);
  await refuseIfBlocked(shop, tx, buyer);
  const item = {
    id: claim.productId,
    variantId: claim.variantId,
    quantity: fromStoredQuantity(claim.quantity, unit),
    evenIfDraft: sellsDraft(live, await getPiece(tx, live.id, claim.number)),
  };
  const until = endOfHold(live, tx.now);
  const booking = { cartItems: [item], holdUntil: toIsoTime(until) };
  const change = await placeOnOrder(shop, tx, buyer, booking, made?.actorId);
  const { order, before } = change;
  const line = goodsOf(order).find(({ id }) => !before?.lines.some((each) => each.id === id));

  // She has given her number for her bill.
  const phone = toE164(buyer.phone);
  if (phone) await grantConsent(tx, phone, 'orders', 'live');
  const isOver = live.endedAt !== null;
  if (isOver) change.parcels.waitForNext(false);
  if (isOver || !made)
    await recordEvent(shop, tx, { type: made ? 'live-bill' : 'queue-turn', order });
  await finishChange(shop, change);
  await noteOrder(tx, buyer.id, order.id);
  await updateClaims(tx, [claim.id], {
    status: 'booked',
    lineId: line?.id,
    bookedAt: tx.now,
    billed: toFlag(isOver),
    ownShipping: toFlag(before ? !(await hasUsualShipping(tx, before)) : false),
  });
  await enqueue(tx, expireClaimJob, { claimId: claim.id }, { runAt: until });
}

export function hasEnough(product: ProductRecord, { variantId, quantity }: ClaimRow): boolean {
  return product.variants.some(
    ({ id, stock }) => id === variantId && (stock ?? Infinity) >= quantity,
  );
}

/** Gives what is free of these locked products to those who wait. One who cannot be booked is passed over. */
export async function serveQueues(shop: Shop, tx: Tx, productIds: string[]): Promise<void> {
  const queued = await readQueues(tx, tx.now, productIds);
  let products = await readProducts(
    tx,
    queued.map(({ productId }) => productId),
  );
  for (const claim of queued) {
    const product = products.find(({ id }) => id === claim.productId);
    if (!product || !hasEnough(product, claim)) continue;
    await unlessRefused(tx, () => bookClaim(shop, tx, claim, product));
    products = await readProducts(
      tx,
      products.map(({ id }) => id),
    );
  }
}

/** For stock that has come in some other way than from an order, as by the seller's own count. */
export async function serveEveryQueue(shop: Shop): Promise<void> {
  const queued = await readQueues(shop.db, shop.clock.now());
  for (const product of await readProducts(
    shop.db,
    queued.map(({ productId }) => productId),
  )) {
    if (!queued.some((claim) => hasEnough(product, claim))) continue;
    await shop.db.transact(async (tx) => {
      await lockProducts(tx, [product.id]);
      await serveQueues(shop, tx, [product.id]);
    });
  }
}
