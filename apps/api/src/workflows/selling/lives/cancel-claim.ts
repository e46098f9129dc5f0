import { msg } from '@pallu/messages';
import { fromStoredQuantity } from '@pallu/rules';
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
  paymentsThatAre,
  requireLine,
  type OrderRecord,
} from '../../../modules/orders';
import {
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

/** A shopper cancels only what no money has been sent for. */
export function visitorMayCancel({ status, order }: LiveClaim): boolean {
  return status === 'queued' || (order?.status === 'pending' && order.paymentStatus === 'pending');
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
  if (goodsOf(order).length === 1)
    await releaseOrder(
      change,
      'cancel',
      actorId ? 'staff' : 'shopper',
      msg('Cancelled in the live'),
    );
  else
    await keepingUsualShipping(change, () =>
      amend(shop, change, { remove: [{ lineId, quantity: fromStoredQuantity(quantity, unit) }] }),
    );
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
  if (seen.order) await closeLinksIfAble(shop, await getOrder(shop.db, { id: seen.order.id }));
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
  function isDue(claim: LiveClaim): boolean {
    if (actorId || visitorMayCancel(claim)) return true;
    throw conflict('wrong_state', msg('Please ask the shop to cancel this piece.'));
  }
  if (stands(seen) && isDue(seen))
    await endClaim(shop, seen, { status: 'cancelled', actorId, isDue });
}

/** Nothing has been sent for it since it joined an order that was confirmed already. */
function isUnpaidExtra({ bookedAt }: LiveClaim, order?: OrderRecord): boolean {
  return (
    order?.status === 'processing' &&
    goodsOf(order).length > 1 &&
    mustPayFirst(order) &&
    claimsOf(order).length === 0 &&
    paymentsThatAre(order, 'received').every(({ createdAt }) => createdAt <= (bookedAt ?? 0))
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
  if (isUnpaidExtra(claim, await getOrder(shop.db, { id: claim.order.id })))
    await endClaim(shop, claim, { status: 'expired', isDue: isUnpaidExtra });
  return undefined;
}
