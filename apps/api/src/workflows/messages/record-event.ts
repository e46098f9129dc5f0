import type { Shop } from '../../context';
import { audienceOf, wordEvent, type Recipient, type ShopEvent } from '../../modules/messages';
import type { Settings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import type { Notification } from './notification';
import { tellShopper } from './tell-shopper';
import { tellStaff } from './tell-staff';

/**
 * Writes a message for everyone who hears of the event, to be sent once the transaction commits.
 * `mailed` is whether the shopper gets a mail.
 */
export async function recordEvent(
  shop: Shop,
  tx: Tx,
  event: ShopEvent,
  settings?: Settings,
): Promise<{ mailed: boolean }> {
  const { shopper, staff, owner } = audienceOf(event.type);
  const to = (hearer: Recipient): Notification => {
    return { shop, tx, event, hearer, settings, words: wordEvent(event, hearer, shop.config) };
  };
  const mailed = shopper !== undefined && (await tellShopper(to('shopper'), shopper));
  if (staff && !('byStaff' in event && event.byStaff)) {
    const allTold = await tellStaff(to('staff'), staff);
    if (!allTold && event.type !== 'too-much-to-tell')
      await recordEvent(shop, tx, { type: 'too-much-to-tell' });
  }
  if (owner) await tellStaff(to('owner'), owner);
  return { mailed };
}
