import { HOUR } from '@pallu/rules';
import type { Shop } from './context';
import { sweepAccounts } from './modules/accounts';
import { sendMailJob } from './modules/mail';
import { enqueue, handle, JobRunner, type Job } from './platform/jobs';
import { deliverMail } from './workflows/deliver-mail';
import { paymentJobs } from './workflows/watch-payments';

const sweepJob: Job<null> = { kind: 'sweep', maxAttempts: Infinity };

/** Jobs that schedule themselves again; every start makes sure that each exists once. */
const RECURRING = [sweepJob];

export async function createJobRunner(shop: Shop): Promise<JobRunner> {
  await shop.db.transact(async (tx) => {
    for (const job of RECURRING) await enqueue(tx, job, null, { dedupeKey: 'recurring' });
  });
  return new JobRunner(shop.db, shop.log, [
    ...paymentJobs(shop),
    handle(sendMailJob, (mail) => deliverMail(shop, mail)),
    handle(sweepJob, async () => {
      await shop.db.transact(sweepAccounts);
      await shop.limiter.sweep();
      return { runAgainAt: shop.clock.now() + HOUR };
    }),
  ]);
}
