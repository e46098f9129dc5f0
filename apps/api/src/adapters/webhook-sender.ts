import { request as httpRequest, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { WebhookSender } from '../modules/messages';
import { checkedLookup, isPublicIp, type ResolveHost } from './public-network';

const TIME_LIMIT = 15_000;

/** Only the status is read, and a redirect is not followed. */
function statusOf(url: URL, options: RequestOptions, body: string): Promise<number | null> {
  const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) =>
    request(url, { ...options, method: 'POST', agent: false }, (response) => {
      resolve(response.statusCode ?? null);
      response.destroy();
    })
      .on('error', reject)
      // As after an answer that switches protocols, which raises neither of those.
      .on('close', () => reject(new Error('Closed')))
      .end(body),
  );
}

/** Calls https URLs at public IPs, and any at the origins that the host has listed. */
export function webhookSender(origins: string[], resolve?: ResolveHost): WebhookSender {
  async function wayTo(url: URL, signal: AbortSignal): Promise<RequestOptions | undefined> {
    if (origins.includes(`${url.protocol}//${url.host}`)) return { signal };
    const lookup =
      url.protocol === 'https:' && (await checkedLookup(url, signal, isPublicIp, resolve));
    return lookup ? { signal, lookup } : undefined;
  }

  return {
    mayCall: (url) =>
      wayTo(new URL(url), AbortSignal.timeout(TIME_LIMIT)).then(Boolean, () => false),

    async post(link, signed, body) {
      const [url, signal] = [new URL(link), AbortSignal.timeout(TIME_LIMIT)];
      // eslint-disable-next-line pallu/words -- a name
      const headers = { ...signed, 'content-type': 'application/json', 'user-agent': 'Pallu' };
      try {
        const way = await wayTo(url, signal);
        if (!way) return { answer: null, problem: 'not-public' };
        return { answer: await statusOf(url, { ...way, headers }, body), problem: null };
      } catch {
        return { answer: null, problem: signal.aborted ? 'timeout' : 'unreachable' };
      }
    },
  };
}
