import type { Shop } from '../../context';
import { wordEvent, type OrderEvent } from '../../modules/messages';
import type { OrderChange } from '../../modules/orders';
import { recordEvent } from '../messages/record-event';

/** Flags the order, in the event's words, until the seller has dealt with it. */
export async function reportProblem(
  shop: Shop,
  change: OrderChange,
  event: OrderEvent,
): Promise<void> {
  const problem = wordEvent(event, 'staff', shop.config).paragraphs.join(' ');
  change.flag(problem);
  change.note('problem', problem);
  await recordEvent(shop, change.tx, event);
}
