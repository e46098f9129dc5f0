import { HOUR } from '@pallu/rules';
import type { Shop } from '../../context';
import { broadcastJob, sendMailJob, sendPushJob, sendWhatsAppJob } from '../../modules/messages';
import type { Tx } from '../../platform/db';
import { enqueue, handle, type JobHandler } from '../../platform/jobs';
import { deliverMail } from './deliver-mail';
import { deliverPush } from './deliver-push';
import { deliverWhatsApp } from './deliver-whatsapp';
import { sendBroadcast } from './send-broadcast';
import { syncTemplates, syncTemplatesJob, syncTemplatesSoon } from './whatsapp-account';

/** Templates are read at every start, since the account may be another, and hourly in case a webhook is lost. */
export async function scheduleNotices({ messenger }: Shop, tx: Tx): Promise<void> {
  if (!messenger) return;
  await syncTemplatesSoon(tx);
  await enqueue(
    tx,
    syncTemplatesJob,
    { recurs: true },
    { dedupeKey: 'recurring', runAt: tx.now + HOUR },
  );
}

export function noticeJobs(shop: Shop): JobHandler[] {
  return [
    handle(sendMailJob, ({ messageId }) => deliverMail(shop, messageId)),
    handle(sendWhatsAppJob, (message) => deliverWhatsApp(shop, message)),
    handle(sendPushJob, (message) => deliverPush(shop, message)),
    handle(broadcastJob, ({ broadcastId }) => sendBroadcast(shop, broadcastId)),
    handle(syncTemplatesJob, async ({ recurs }) => {
      await syncTemplates(shop);
      return recurs && shop.messenger ? { runAgainAt: shop.clock.now() + HOUR } : undefined;
    }),
  ];
}
