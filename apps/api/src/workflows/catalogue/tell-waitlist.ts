import type { Shop } from '../../context';
import {
  contactOfWaiter,
  describeWait,
  markTold,
  readDueWaiters,
} from '../../modules/catalogue/waitlist';
import type { JobOutcome } from '../../platform/jobs';
import { recordEvent } from '../messages/record-event';

const AT_A_TIME = 50;

/** Each is marked in the transaction that writes the message, so nobody is told twice. */
export function tellWaitlist(shop: Shop): Promise<JobOutcome> {
  return shop.db.transact(async (tx) => {
    const due = await readDueWaiters(tx, AT_A_TIME);
    for (const waiter of due) {
      await markTold(tx, waiter.id);
      const news = {
        to: { ...contactOfWaiter(waiter), locale: waiter.locale },
        askedFrom: waiter.ipHash,
        ...(await describeWait(tx, waiter)),
      };
      await recordEvent(
        shop,
        tx,
        waiter.lotId === null
          ? { type: 'piece-back', waiterId: waiter.id, ...news }
          : { type: 'lot-opened', ...news },
      );
    }
    return due.length < AT_A_TIME ? undefined : { runAgainAt: tx.now };
  });
}
