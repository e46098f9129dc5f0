import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Shop } from '../../context';
import { formatPaise, type OrderChange } from '../../modules/orders';
import { recordEvent } from '../messages/record-event';
import { clearBoughtLines, confirmOrder } from './confirm-order';
import { holdUntil } from './release-order';

const TIME_TO_QUOTE = 3 * DAY;
const TIME_TO_PAY = 2 * DAY;

/** Holds a pending order, which cannot be paid until the seller has priced its shipping. */
export async function awaitQuote(shop: Shop, change: OrderChange): Promise<void> {
  const { tx, order } = change;
  change.waitFor({ awaits: 'quote' });
  // From when it was placed, so that changing its address cannot hold the pieces for ever.
  if (order.channel === 'web') await holdUntil(change, order.createdAt + TIME_TO_QUOTE);
  await clearBoughtLines(tx, order);
  await recordEvent(shop, tx, { type: 'shipping-quote-wanted', order });
}

/** The order's shipping, as it now stands, is the seller's answer. */
export async function giveQuote(shop: Shop, change: OrderChange): Promise<void> {
  const { tx, order } = change;
  change.waitFor({ awaits: null });
  change.note('quote', msg('Shipping is {shipping}', { shipping: formatPaise(order.shipping) }));
  if (order.total === 0) return confirmOrder(shop, change);
  await holdUntil(change, tx.now + TIME_TO_PAY);
  await recordEvent(shop, tx, { type: 'shipping-quoted', order });
}
