import type { Shop } from '../../context';
import { backUpDaily, type BackedUp } from '../../maintenance/backup';
import { setHostState } from '../../modules/site/host';
import { recordEvent } from '../messages/record-event';
import { sweepPictures } from './sweep-pictures';

/** Nobody watches a daily backup, so what it lacks is told while older ones may still have it. */
export async function followBackup(
  shop: Shop,
  { lacking, mentioned }: Omit<BackedUp, 'pictures'>,
): Promise<void> {
  const { db, log } = shop;
  if (lacking.length > 0) {
    log.error({ lacking }, 'Pictures in use are missing or damaged, and are not in the backup');
    await db.transact((tx) => recordEvent(shop, tx, { type: 'backup-lacks-pictures', lacking }));
  }
  await sweepPictures(shop, mentioned).catch((error: unknown) =>
    log.warn({ err: error }, 'Could not sweep unused pictures'),
  );
}

export async function backUpAndReport(shop: Shop): Promise<void> {
  const backedUp = await backUpDaily(shop.db, shop.config);
  await shop.db.transact((tx) => setHostState(tx, 'daily-backup'));
  await followBackup(shop, backedUp);
}
