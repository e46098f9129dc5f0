import { HOUR, MINUTE } from '@pallu/rules';
import type { Shop } from './context';
import { dailyBackupJob, nextBackupTime } from './maintenance/backup';
import { dayTotalsJob, updateDayTotals } from './modules/books/earnings';
import { openLotJob } from './modules/catalogue/lots';
import { markPicturesJob } from './modules/catalogue/matching';
import { backOnSaleJob, noteBackOnSale } from './modules/catalogue/stock';
import { sweepWaiters } from './modules/catalogue/waitlist';
import { importStepJob, sweepImportJobs } from './modules/imports/jobs';
import { copyPicturesJob } from './modules/imports/products';
import { sweepDeliveries, sweepFeed, sweepMessages } from './modules/messages';
import { sweepFloods } from './modules/orders';
import { sweepScreenshots } from './modules/payments';
import { sweepAccounts } from './modules/people/accounts';
import { sweepConnections } from './modules/site/connections';
import { erasePicturesJob, makeVersionsJob } from './modules/site/media';
import { enqueue, handle, JobRunner, type Job } from './platform/jobs';
import { markPictures } from './workflows/catalogue/match-screenshot';
import { openLotIfDue } from './workflows/catalogue/publish-lot';
import { tellWaitlist } from './workflows/catalogue/tell-waitlist';
import { makeVersions } from './workflows/catalogue/versions-ahead';
import { copyNextPicture } from './workflows/imports/copy-pictures';
import { advanceImportJob } from './workflows/imports/run-import-job';
import { noticeJobs } from './workflows/messages/notice-jobs';
import { webhookJob } from './workflows/messages/send-webhooks';
import { chaseClaims } from './workflows/payments/upi-claims';
import { paymentJobs } from './workflows/payments/watch-payments';
import { expireClaimJob, serveEveryQueue } from './workflows/selling/lives/book-claim';
import { expireClaim } from './workflows/selling/lives/cancel-claim';
import { endForgottenLives, sendBills, sendBillsJob } from './workflows/selling/lives/run-live';
import { shippingJobs } from './workflows/shipping/track-parcels';
import { backUpAndReport } from './workflows/site/back-up-daily';
import { keepOffsiteBackup, offsiteBackupJob } from './workflows/site/back-up-offsite';
import { scheduleConnected } from './workflows/site/connect';
import { erasePictures } from './workflows/site/sweep-pictures';

const sweepJob: Job<null> = { kind: 'sweep', maxAttempts: Infinity };

export async function createJobRunner(shop: Shop): Promise<JobRunner> {
  await shop.db.transact(async (tx) => {
    // These schedule themselves again; every start makes sure that each exists once.
    await scheduleConnected(shop, tx);
    await enqueue(tx, sweepJob, null, { dedupeKey: 'recurring' });
    await enqueue(tx, dayTotalsJob, null, { dedupeKey: 'recurring' });
    if (shop.config.picturesAhead)
      await enqueue(tx, markPicturesJob, null, { dedupeKey: 'recurring' });
    await enqueue(tx, dailyBackupJob, null, {
      dedupeKey: 'recurring',
      runAt: nextBackupTime(tx.now),
    });
  });
  const handlers = [
    ...paymentJobs(shop),
    ...shippingJobs(shop),
    ...noticeJobs(shop),
    webhookJob(shop),
    handle(copyPicturesJob, ({ productIds }) => copyNextPicture(shop, productIds)),
    handle(importStepJob, async ({ moveId }) =>
      (await advanceImportJob(shop, moveId)) ? { runAgainAt: shop.clock.now() } : undefined,
    ),
    handle(openLotJob, ({ lotId }) => shop.db.transact((tx) => openLotIfDue(tx, lotId))),
    handle(backOnSaleJob, async () => {
      await serveEveryQueue(shop);
      return tellWaitlist(shop);
    }),
    handle(expireClaimJob, ({ claimId }) => expireClaim(shop, claimId)),
    handle(sendBillsJob, ({ liveId }) => sendBills(shop, liveId)),
    handle(makeVersionsJob, ({ names }) => makeVersions(shop, names)),
    handle(markPicturesJob, () => markPictures(shop)),
    handle(erasePicturesJob, ({ stems }) => erasePictures(shop, stems)),
    handle(offsiteBackupJob, () => keepOffsiteBackup(shop)),
    handle(dailyBackupJob, async () => {
      if (shop.config.dailyBackup) await backUpAndReport(shop);
      return { runAgainAt: nextBackupTime(shop.clock.now()) };
    }),
    handle(dayTotalsJob, async () => {
      await updateDayTotals(shop.db);
      return { runAgainAt: shop.clock.now() + 5 * MINUTE };
    }),
    handle(sweepJob, async () => {
      await shop.db.transact(sweepAccounts);
      await shop.db.transact(sweepMessages);
      await shop.db.transact(sweepFeed);
      await shop.db.transact(sweepDeliveries);
      await shop.db.transact(sweepConnections);
      await shop.db.transact(sweepFloods);
      await shop.db.transact(sweepWaiters);
      await shop.db.transact(sweepImportJobs);
      // For a piece that came back in some other way, as from the archive.
      await shop.db.transact(noteBackOnSale);
      await shop.db.transact(sweepScreenshots);
      await chaseClaims(shop);
      await endForgottenLives(shop);
      await shop.limiter.sweep();
      return { runAgainAt: shop.clock.now() + HOUR };
    }),
  ];
  const following = handlers.map((handler) => ({
    ...handler,
    run: (payload: unknown) => shop.connector.follow(shop).then(() => handler.run(payload)),
  }));
  return new JobRunner(shop.db, shop.log, following);
}
