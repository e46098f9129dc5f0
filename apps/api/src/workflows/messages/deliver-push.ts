import { HOUR } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  findMessage,
  isPushService,
  keepPushKeys,
  moveMessage,
  readPushKeys,
  type Push,
  type PushKeys,
} from '../../modules/messages';
import { deleteDevice, listDevices } from '../../modules/people/accounts';
import { sellerEmail } from './seller-email';

/** After this an alert is no longer news. */
const KEEP_TRYING = HOUR;

/** Made on first use, so there is nothing to configure. */
export async function pushKeysOf({ db, pusher }: Shop): Promise<PushKeys> {
  const kept = await readPushKeys(db);
  if (kept) return kept;
  const keys = await pusher.newKeys();
  return db.transact((tx) => keepPushKeys(tx, keys));
}

export async function deliverPush(
  shop: Shop,
  { messageId, push }: { messageId: string; push: Push },
): Promise<void> {
  const { db, config, clock, pusher } = shop;
  const message = await findMessage(db, messageId);
  if (message?.status !== 'queued') return;
  const device = (await listDevices(db)).find(({ id }) => id === message.recipient);
  const isWanted =
    device &&
    isPushService(device.endpoint, config.pushOrigins) &&
    clock.now() < message.createdAt + KEEP_TRYING;
  // Apple refuses a sender that is neither of these.
  const subject = config.adminUrl.startsWith('https:')
    ? config.adminUrl
    : `mailto:${await sellerEmail(db)}`;
  const outcome =
    isWanted && (await pusher.send(device, push, { ...(await pushKeysOf(shop)), subject }));
  if (outcome === 'refused') shop.log.warn({ messageId }, 'A push service refused an alert');
  await db.transact(async (tx) => {
    if (outcome === 'gone') await deleteDevice(tx, message.recipient);
    await moveMessage(tx, messageId, ['queued'], {
      status: outcome === 'sent' ? 'sent' : 'failed',
    });
  });
}
