import type { Shop } from '../../context';
import {
  collectEvents,
  endpointsWithWork,
  MOST_ENDPOINTS,
  nextDelivery,
  recordAttempt,
  secretsOf,
  signedHeaders,
  updateEndpoint,
} from '../../modules/messages';
import { enqueue, handle, isQueued, type Job, type JobHandler } from '../../platform/jobs';
import { recordEvent } from './record-event';

/** One for each endpoint, in a lane of its own, so that a slow one delays only itself. */
const sendWebhooksJob: Job<{ endpointId: string }> = {
  kind: 'send-webhooks',
  maxAttempts: Infinity,
  lanes: MOST_ENDPOINTS,
};

/** No call is begun after this many milliseconds, so a turn ends well within its lease. */
const TURN = 2000;

async function takeTurn(
  shop: Shop,
  endpointId: string,
): Promise<{ runAgainAt: number } | undefined> {
  const { db, clock, webhookSender } = shop;
  await db.transact((tx) => collectEvents(tx, endpointId));
  const end = performance.now() + TURN;
  do {
    const delivery = await nextDelivery(db, endpointId, clock.now());
    if (!delivery) return undefined;
    const { url, event, secret } = delivery;
    const stopped = { type: 'webhook-stopped', host: new URL(url).host } as const;
    const secrets = secretsOf(shop.sealer, endpointId, secret, clock.now());
    if (secrets.length === 0) {
      await db.transact(async (tx) => {
        await updateEndpoint(tx, endpointId, { stopped: 'secret-lost' });
        await recordEvent(shop, tx, stopped);
      });
      return undefined;
    }
    const headers = signedHeaders(delivery, secrets, clock.now());
    const attempt = await webhookSender.post(url, headers, event);
    await db.transact(async (tx) => {
      if (await recordAttempt(tx, delivery, attempt)) await recordEvent(shop, tx, stopped);
    });
  } while (performance.now() < end);
  return { runAgainAt: clock.now() };
}

/** The feed is looked at from here, so a sale writes nothing for a webhook. */
export function webhookJob(shop: Shop): JobHandler {
  const { db, clock } = shop;
  return {
    ...handle(sendWebhooksJob, ({ endpointId }) => takeTurn(shop, endpointId)),
    async seek() {
      for (const { id } of await endpointsWithWork(db, clock.now()))
        if (!(await isQueued(db, sendWebhooksJob, id)))
          await db.transact((tx) =>
            enqueue(tx, sendWebhooksJob, { endpointId: id }, { dedupeKey: id }),
          );
    },
  };
}
