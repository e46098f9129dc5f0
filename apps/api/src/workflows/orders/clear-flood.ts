import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  claimsOf,
  closeNetwork,
  isCalledOff,
  nameOfClaim,
  readNetwork,
} from '../../modules/orders';
import { changeCustomer, readTrackRecord } from '../../modules/people/customers';
import { changeOrder } from './change-order';
import { releaseOrder } from './release-order';

/**
 * Cancels those of a network's unpaid orders that the seller names, and blocks their phones. Nobody is
 * written to, and a customer who has taken a delivery is not blocked: the phones may be other people's.
 */
export async function clearFlood(
  shop: Shop,
  ipHash: string,
  orderIds: string[],
  actorId: string,
): Promise<{ cancelled: number; blocked: number }> {
  await shop.db.transact((tx) => closeNetwork(tx, ipHash));
  const [cancelled, blocked] = [new Set<string>(), new Set<string>()];
  const named = new Set(orderIds);
  const { holds } = await readNetwork(shop.db, ipHash);
  for (const { id } of holds.filter(({ id }) => named.has(id))) {
    await changeOrder(shop, { id, actorId }, async (change) => {
      const { tx, order } = change;
      // It has been paid, packed or called off meanwhile.
      if (order.ipHash !== ipHash || isCalledOff(order)) return;
      await releaseOrder(
        change,
        'cancel',
        'staff',
        msg('One of many unpaid orders from one internet connection'),
      );
      change.markSeen();
      for (const claim of claimsOf(order))
        change.money.answerClaim(nameOfClaim(claim), { status: 'rejected' });
      cancelled.add(id);
      const { customerId } = order;
      if (!customerId || (await readTrackRecord(tx, customerId)).deliveries > 0) return;
      await changeCustomer(tx, customerId, { blocked: true });
      blocked.add(customerId);
    });
  }
  return { cancelled: cancelled.size, blocked: blocked.size };
}
