import { DAY, HOUR, MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { backUpOffsite, thinOffsite } from '../../maintenance/offsite';
import { clearHostState, readHostState, setHostState } from '../../modules/site/host';
import { messageOf } from '../../platform/errors';
import type { Job, JobOutcome } from '../../platform/jobs';
import { followBackup } from './back-up-daily';

const INTERVAL = 15 * MINUTE;
export const STALE_AFTER = HOUR;

export const offsiteBackupJob: Job<null> = { kind: 'offsite-backup', maxAttempts: Infinity };

function noteFailure(shop: Shop, reason: string): Promise<void> {
  return shop.db.transact(async (tx) => {
    const since = (await readHostState(tx, 'offsite-failing'))?.setAt ?? tx.now;
    await setHostState(tx, 'offsite-failing', reason, since);
  });
}

async function backUpAndThin(shop: Shop, began: number): Promise<void> {
  const { db, config } = shop;
  const backedUp = await backUpOffsite(db, config);
  await db.transact(async (tx) => {
    await setHostState(tx, 'offsite-backup', '', began);
    await clearHostState(tx, 'offsite-failing');
  });
  if (began - ((await readHostState(db, 'offsite-thinned'))?.setAt ?? 0) < DAY) return;
  await thinOffsite(config, began);
  await db.transact((tx) => setHostState(tx, 'offsite-thinned'));
  if (!config.dailyBackup) await followBackup(shop, backedUp);
}

export async function keepOffsiteBackup(shop: Shop): Promise<JobOutcome> {
  if (!shop.config.offsite) return undefined;
  const began = shop.clock.now();
  await backUpAndThin(shop, began).catch((error: unknown) => {
    shop.log.error({ err: error }, 'Could not back up to the bucket');
    return noteFailure(shop, messageOf(error));
  });
  return { runAgainAt: Math.max(began + INTERVAL, shop.clock.now() + MINUTE) };
}
