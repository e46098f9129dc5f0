import { say } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Shop } from '../../context';
import type { Today } from '../../modules/shipping';
import { CONNECTIONS } from '../../modules/site/connections';
import { readHostState } from '../../modules/site/host';

const DOWNLOAD_LASTS = 7 * DAY;

export async function remindOfConnections(shop: Shop): Promise<Today['connections']> {
  const { db, config, clock, connector } = shop;
  const downloadedAt = (await readHostState(db, 'downloaded-backup'))?.setAt ?? 0;
  return {
    lost: connector.thatAre('lost').map((name) => say(CONNECTIONS[name].title)),
    hasTestKeys: Boolean(config.typed.razorpay && config.razorpay?.keyId.startsWith('rzp_test_')),
    needsBackup: !config.offsite && clock.now() - downloadedAt > DOWNLOAD_LASTS,
  };
}
