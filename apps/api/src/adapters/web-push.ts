import type { Pusher } from '../modules/messages';
import { isOutageStatus } from '../platform/errors';

const TIMEOUT = 10_000;
/** How long a push service keeps an alert for a phone that is off. */
const KEPT_FOR_SECONDS = 86_400;

/** Loaded on first use, to keep an idle shop small. */
async function library(): Promise<typeof import('web-push')> {
  return (await import('web-push')).default;
}

/** The library encrypts and signs. `fetch` sends, because it can be told to follow no redirect. */
export const webPusher: Pusher = {
  newKeys: async () => (await library()).generateVAPIDKeys(),

  async send({ endpoint, p256dh, auth }, push, vapidDetails) {
    const { href } = new URL(endpoint);
    const { headers, body } = (await library()).generateRequestDetails(
      { endpoint: href, keys: { p256dh, auth } },
      JSON.stringify(push),
      { vapidDetails, TTL: KEPT_FOR_SECONDS, urgency: 'high' },
    );
    const response = await fetch(href, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await response.body?.cancel();
    const { ok, status } = response;
    if (isOutageStatus(status)) throw new Error(`The push service answered ${status}`);
    if (status === 404 || status === 410) return 'gone';
    return ok ? 'sent' : 'refused';
  },
};
