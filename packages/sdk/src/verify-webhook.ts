import { PalluError } from './error';
import type { FeedEvent } from './generated/models';

/** In seconds. An older call may be a recording. */
const TOLERANCE = 300;

export interface WebhookCall {
  /** As it was given when the endpoint was added, with its `whsec_`. */
  secret: string;
  headers: Headers | Record<string, string | string[] | undefined>;
  /** Exactly as it came, and not parsed. */
  body: string | Uint8Array;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Gives a call's event if the shop signed it in the last five minutes, and otherwise throws `invalid_signature`. */
export async function verifyWebhook({ secret, headers, body }: WebhookCall): Promise<FeedEvent> {
  const given = headers instanceof Headers ? [...headers] : Object.entries(headers);
  const header = (part: string): string =>
    String(given.find(([name]) => name.toLowerCase() === `webhook-${part}`)?.[1] ?? '');
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const signed = new TextEncoder().encode(`${header('id')}.${header('timestamp')}.${text}`);
  const key = await crypto.subtle.importKey(
    'raw',
    bytesOf(secret.replace(/^whsec_/, '')),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['verify'],
  );
  if (Math.abs(Date.now() / 1000 - Number(header('timestamp'))) <= TOLERANCE)
    for (const [, signature = ''] of header('signature').matchAll(/v1,([A-Za-z\d+/]{43}=)/g))
      if (await crypto.subtle.verify('HMAC', key, bytesOf(signature), signed))
        return JSON.parse(text) as FeedEvent;
  throw new PalluError('The webhook is not signed with this secret, or is too old.', {
    code: 'invalid_signature',
  });
}
