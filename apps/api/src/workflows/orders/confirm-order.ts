import { type Words } from '@pallu/messages';
import type { Shop } from '../../context';
import { removeBoughtLines } from '../../modules/checkout/cart';
import { type OrderChange, type OrderRecord } from '../../modules/orders';
import type { Settings } from '../../modules/site/settings';
import { fromJson, type Tx } from '../../platform/db';
import { recordEvent } from '../messages/record-event';
import { chooseRest, decideRest } from './cod-rest';

export async function clearBoughtLines(tx: Tx, { userId, lines }: OrderRecord): Promise<void> {
  if (userId === null) return;
  const bought = lines.map(({ id, variantId, quantity }) => ({
    variantId,
    quantity,
    addOns: lines
      .filter(({ parentLineId }) => parentLineId === id)
      .map(({ addOnId, measurements }) => ({ id: addOnId, measurements: fromJson(measurements) })),
  }));
  await removeBoughtLines(tx, userId, bought);
}

/** The order is paid, or will be on delivery: it is now the seller's to send. */
export async function confirmOrder(
  shop: Shop,
  change: OrderChange,
  {
    note,
    settings,
    restOnDelivery,
  }: { note?: Words; settings?: Settings; restOnDelivery?: boolean } = {},
): Promise<void> {
  const { tx, order, actorId } = change;
  change.confirm(note);
  chooseRest(change, restOnDelivery);
  await decideRest(change);
  await clearBoughtLines(tx, order);
  if (actorId) change.markSeen();
  await recordEvent(
    shop,
    tx,
    { type: 'order-confirmed', order, byStaff: actorId !== undefined },
    settings,
  );
}
