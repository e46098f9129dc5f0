import type { Shop } from '../../context';
import { audienceOf, type ShopEvent } from '../../modules/messages';
import { readSettings, type Settings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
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
  const news = { shop, tx, event };
  const mailed =
    shopper !== undefined &&
    (await tellShopper({ ...news, settings: settings ?? (await readSettings(tx)) }, shopper));
  if (staff && !('byStaff' in event && event.byStaff)) {
    const allTold = await tellStaff({ ...news, hearer: 'staff' }, staff);
    if (!allTold && event.type !== 'too-much-to-tell')
      await recordEvent(shop, tx, { type: 'too-much-to-tell' });
  }
  if (owner) await tellStaff({ ...news, hearer: 'owner' }, owner);
  return { mailed };
}
