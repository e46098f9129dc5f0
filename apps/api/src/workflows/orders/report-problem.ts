import type { Shop } from '../../context';
import { problemOf, type OrderEvent } from '../../modules/messages';
import type { OrderChange } from '../../modules/orders';
import { storeWords } from '../../platform/stored-words';
import { recordEvent } from '../messages/record-event';

/** Flags the order, in the event's words, until the seller has dealt with it. */
export async function reportProblem(
  shop: Shop,
  change: OrderChange,
  event: OrderEvent,
): Promise<void> {
  const problem = problemOf(event);
  change.flag(storeWords(problem));
  change.note('problem', problem);
  await recordEvent(shop, change.tx, event);
}
