import { type Words } from '@pallu/messages';
import type { Shop } from '../../context';
import { alreadyMerged, claimsOf, getOrder, type OrderRecord } from '../../modules/orders';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { releaseOrder } from '../orders/release-order';
import { closeLinksIfAble } from './payment-links';

/** By staff if the target names one, and otherwise by the shopper. The gateway is asked first, in case it has just been paid. */
export async function cancelOrder(
  shop: Shop,
  target: Target,
  { note, revision }: { note?: Words; revision?: number },
): Promise<OrderRecord> {
  const seen = await getOrder(shop.db, target);
  if (seen.mergedInto) throw alreadyMerged(seen);
  if (seen.status === 'cancelled') return seen;
  requireRevision(seen, revision);
  await closeLinksIfAble(shop, seen, target.actorId);
  return changeOrderOnce(
    shop,
    target,
    { kind: 'cancellation', request: { note } },
    async (change) => {
      const { tx, order, actorId } = change;
      if (order.status === 'cancelled') return;
      requireRevision(order, revision);
      await releaseOrder(change, 'cancel', actorId ? 'staff' : 'shopper', note);
      const wasUnderWay = order.confirmedAt !== null || claimsOf(order).length > 0;
      const byStaff = actorId !== undefined;
      if (byStaff || wasUnderWay)
        await recordEvent(shop, tx, { type: 'order-cancelled', order, byStaff });
    },
  );
}
