import type { Tx } from '../../../platform/db';
import { enqueue, type Job } from '../../../platform/jobs';

export const backOnSaleJob: Job<null> = { kind: 'back-on-sale', maxAttempts: Infinity };

/** For whatever may have put a piece on sale. The job finds out what, and who waits for it. */
export function noteBackOnSale(tx: Tx): Promise<void> {
  return enqueue(tx, backOnSaleJob, null);
}
