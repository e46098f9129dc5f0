import { msg, type Words } from '@pallu/messages';
import { DAY, HOUR, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import type { OrderChange, OrderRecord } from '../../modules/orders';
import { readTrackRecord } from '../../modules/people/customers';
import { advanceFor, type Settings } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { requireCodStillOffered } from '../checkout/screen-order';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, type Target } from '../orders/change-order';
import { clearBoughtLines, confirmOrder } from '../orders/confirm-order';
import { holdUntil } from '../orders/release-order';
import { closingOutdatedLinks } from './payment-links';

const TIME_TO_CONFIRM = 2 * DAY;

/** An order is a first one until another has been delivered, so a small order placed a moment before does not clear it. */
export async function riskOf(
  db: Reader,
  { customerId, total }: OrderRecord,
  { confirmAfterRefusal, confirmFirstAbove }: Settings['cod'],
): Promise<OrderRecord['risk']> {
  const isLarge = confirmFirstAbove !== null && total > toPaise(confirmFirstAbove);
  if (customerId === null || !(confirmAfterRefusal || isLarge)) return null;
  const { refusals, deliveries } = await readTrackRecord(db, customerId);
  if (confirmAfterRefusal && refusals > 0) return 'refused-before';
  return isLarge && deliveries === 0 ? 'large-first-order' : null;
}

/** Confirms an order whose shopper chose cash on delivery, unless it must wait for an advance or for a yes. */
export async function beginCod(shop: Shop, change: OrderChange, settings: Settings): Promise<void> {
  const { tx, order } = change;
  const asked = order.advance || advanceFor(settings, shop.gateway !== undefined, order.total);
  // Store credit may have paid as much already.
  const advance = asked > order.paid ? asked : 0;
  const risk = advance > 0 ? null : await riskOf(tx, order, settings.cod);
  if (advance === 0 && risk === null) return confirmOrder(shop, change, { settings });

  change.waitFor(risk ? { awaits: 'confirmation', risk } : { awaits: 'advance', advance });
  // The seller's own hold stands as it was set.
  if (order.channel === 'web')
    await holdUntil(
      change,
      order.createdAt + (risk ? TIME_TO_CONFIRM : settings.payments.upiHoldHours * HOUR),
    );
  await clearBoughtLines(tx, order);
  await recordEvent(shop, tx, {
    type: risk ? 'cod-confirmation-wanted' : 'order-awaits-payment',
    order,
  });
}

/**
 * By staff if the target names one, and otherwise by the shopper. Only staff can do without an
 * advance. A repeat does nothing.
 */
export function confirmCod(shop: Shop, target: Target, note: Words): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'confirmation', request: {} }, async (change) => {
      const { tx, order, actorId } = change;
      if (order.confirmedAt !== null && order.status !== 'cancelled') return;
      if (order.awaits !== 'confirmation' && !(actorId && order.awaits === 'advance'))
        throw conflict('wrong_state', msg('This order is not waiting to be confirmed.'), {
          status: order.status,
        });
      if (!actorId) await requireCodStillOffered(shop, tx, order);
      await confirmOrder(shop, change, { note });
    }),
  );
}
