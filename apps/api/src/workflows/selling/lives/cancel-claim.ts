import { msg } from '@pallu/messages';
import { fromStoredQuantity, HOUR } from '@pallu/rules';
import type { Shop } from '../../../context';
import { lockProducts } from '../../../modules/catalogue/products';
import {
  askedNowOf,
  claimsOf,
  getOrder,
  goodsOf,
  isCalledOff,
  lockOrder,
  mustPayFirst,
  OrderChange,
  payableOf,
  paymentsThatAre,
  requireLine,
  type OrderRecord,
} from '../../../modules/orders';
import {
  awaitsBill,
  claimsOn,
  getClaim,
  getLive,
  stands,
  updateClaims,
  type LiveClaim,
} from '../../../modules/selling/lives';
import type { Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import type { JobOutcome } from '../../../platform/jobs';
import { recordEvent } from '../../messages/record-event';
import { finishChange } from '../../orders/change-order';
import { decideRest } from '../../orders/cod-rest';
import { keepingUsualShipping } from '../../orders/one-parcel';
import { releaseOrder } from '../../orders/release-order';
import { closeLinksIfAble } from '../../payments/payment-links';
import { amend } from '../amend-order';
import { endOfHold } from './book-claim';

/** It is not packed, and nothing has been sent since it was booked. Ids are in the order of time. */
function isUnpaid({ lineId }: LiveClaim, order: OrderRecord): boolean {
  const sent = [...paymentsThatAre(order, 'received'), ...claimsOf(order)];
  return (
    order.parcels.length === 0 &&
    payableOf(order) > 0 &&
    sent.every(({ id }) => id < (lineId ?? ''))
  );
}

export function visitorMayCancel(claim: LiveClaim, order?: OrderRecord): boolean {
  return !order || isUnpaid(claim, order);
}

/** Takes its line off its order, or calls off an order that has nothing else. The queue follows by itself. */
async function removeLine(
  shop: Shop,
  change: OrderChange,
  lineId: string,
  tell: boolean,
): Promise<void> {
  const { tx, order, actorId } = change;
  const { quantity, unit } = requireLine(order, lineId);
  const remove = (): Promise<unknown> =>
    amend(shop, change, { remove: [{ lineId, quantity: fromStoredQuantity(quantity, unit) }] });
  if (goodsOf(order).length === 1)
    await releaseOrder(
      change,
      'cancel',
      actorId ? 'staff' : 'shopper',
      msg('Cancelled in the live'),
    );
  // Free shipping that was agreed looks like the usual once the parcel has grown.
  else if ((await claimsOn(tx, order)).some(({ ownShipping }) => ownShipping)) await remove();
  else await keepingUsualShipping(change, remove);
  await decideRest(change);
  if (tell && !isCalledOff(order) && askedNowOf(order) > 0)
    await recordEvent(shop, tx, { type: 'live-bill', order });
  await finishChange(shop, change);
}

interface Ending {
  status: 'cancelled' | 'expired';
  actorId?: string;
  /** Asked once its order is locked. */
  isDue?: (claim: LiveClaim, order?: OrderRecord) => boolean;
}

async function endClaim(
  shop: Shop,
  seen: LiveClaim,
  { status, actorId, isDue }: Ending,
): Promise<void> {
  const orderOf = async (tx: Tx, claim: LiveClaim): Promise<OrderRecord | undefined> =>
    claim.order && lockOrder(tx, { id: claim.order.id, follows: true });
  // She may have paid a moment ago.
  if (seen.order)
    await closeLinksIfAble(shop, await getOrder(shop.db, { id: seen.order.id }), actorId);
  await shop.db.transact(async (tx) => {
    await orderOf(tx, seen);
    await lockProducts(tx, [seen.productId]);
    const claim = await getClaim(tx, tx.now, { id: seen.id });
    const order = await orderOf(tx, claim);
    if (!stands(claim) || isDue?.(claim, order) === false) return;
    await updateClaims(tx, [claim.id], { status });
    const tell = claim.billed === 1 && (actorId !== undefined || status === 'expired');
    if (order && claim.lineId)
      await removeLine(shop, new OrderChange(tx, order, { actorId }), claim.lineId, tell);
    tx.afterCommit(() => shop.realtime.tellStaff('deskChanged', { _id: claim.liveId }));
  });
}

/** By staff if `actorId` names one, and otherwise by its own visitor. A repeat does nothing. */
export async function cancelClaim(shop: Shop, seen: LiveClaim, actorId?: string): Promise<void> {
  function isDue(claim: LiveClaim, order?: OrderRecord): boolean {
    if (actorId || visitorMayCancel(claim, order)) return true;
    throw conflict('wrong_state', msg('Please ask the shop to cancel this piece.'));
  }
  if (stands(seen) && isDue(seen, seen.order && (await getOrder(shop.db, { id: seen.order.id }))))
    await endClaim(shop, seen, { status: 'cancelled', actorId, isDue });
}

/** It holds up an order that is confirmed without it. */
function isUnpaidExtra(claim: LiveClaim, order?: OrderRecord): boolean {
  return (
    order?.status === 'processing' &&
    (order.paid > 0 || (order.confirmedAt ?? 0) <= (claim.bookedAt ?? 0)) &&
    goodsOf(order).length > 1 &&
    mustPayFirst(order) &&
    claimsOf(order).length === 0 &&
    isUnpaid(claim, order)
  );
}

/** An unconfirmed order expires whole, by its own job. A confirmed one never does, so there each piece must. */
export async function expireClaim(shop: Shop, id: string): Promise<JobOutcome> {
  const now = shop.clock.now();
  const claim = await getClaim(shop.db, now, { id });
  if (claim.status !== 'booked' || !claim.order) return undefined;
  const live = await getLive(shop.db, { id: claim.liveId });
  const due = endOfHold(live, Math.max(claim.bookedAt ?? 0, live.endedAt ?? 0));
  if (due > now) return { runAgainAt: due };
  const order = await getOrder(shop.db, { id: claim.order.id });
  // The seller has yet to answer a UPI claim, or to send the bill.
  if (claimsOf(order).length > 0 || (await awaitsBill(shop.db, order)))
    return { runAgainAt: now + HOUR };
  if (isUnpaidExtra(claim, order))
    await endClaim(shop, claim, { status: 'expired', isDue: isUnpaidExtra });
  return undefined;
}
