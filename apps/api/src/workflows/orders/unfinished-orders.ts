import { msg } from '@pallu/messages';
import { whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  chatText,
  consentOf,
  forShopper,
  shoppersWords,
  type OrderEvent,
} from '../../modules/messages';
import { type Order, type OrderRecord, presentOrder, shopUrlIn } from '../../modules/orders';
import { conflict } from '../../platform/errors';
import { readSettings } from '../../modules/site/settings';
import { toE164 } from '../../platform/phones';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, type Target } from './change-order';

function reminderOf({ config }: Shop, order: OrderRecord): OrderEvent & { restoreUrl: string } {
  const restoreUrl = `${shopUrlIn(config.shopUrl, order.locale)}/restore-cart?token=${order.token}`;
  return { type: 'payment-unfinished', order, restoreUrl };
}

export async function showUnfinished(
  shop: Shop,
  order: OrderRecord,
): Promise<{ order: Order; restoreUrl: string; whatsappUrl: string | null; reminded: boolean }> {
  const event = reminderOf(shop, order);
  const { words } = shoppersWords(event, await readSettings(shop.db), shop.config);
  const { restoreUrl } = event;
  const { marketing } = await consentOf(shop.db, toE164(order.phone) ?? '');
  return {
    order: presentOrder(order, shop.config.apiUrl),
    restoreUrl,
    whatsappUrl:
      marketing === 'stopped'
        ? null
        : whatsappLink(
            order.phone,
            forShopper(order.locale, () => chatText(words, order.name)),
          ),
    reminded: order.reminded === 1,
  };
}

/** Once for each order. `byHand` only notes that the seller has written. */
export function remindShopper(shop: Shop, target: Target, byHand: boolean): Promise<OrderRecord> {
  return changeOrderOnce(
    shop,
    target,
    { kind: 'reminder', request: { byHand } },
    async (change) => {
      const { tx, order } = change;
      if (order.status !== 'expired' || order.paid > 0)
        throw conflict('wrong_state', msg('This order did not expire unpaid.'));
      if (!change.remind()) return;
      change.note('reminded');
      if (!byHand) await recordEvent(shop, tx, reminderOf(shop, order));
    },
  );
}
