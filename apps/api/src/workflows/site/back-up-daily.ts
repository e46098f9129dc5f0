import type { Shop } from '../../context';
import { backUpDaily } from '../../maintenance/backup';
import { recordEvent } from '../people/record-event';

/** Nobody watches this backup, so what it lacks is told while older ones may still have it. */
export async function backUpAndReport(shop: Shop): Promise<void> {
  const { db, config, log } = shop;
  const { lacking } = await backUpDaily(db, config);
  if (lacking.length === 0) return;
  log.error({ lacking }, 'Pictures in use are missing or damaged, and are not in the backup');
  await db.transact((tx) => recordEvent(shop, tx, { type: 'backup-lacks-pictures', lacking }));
}
