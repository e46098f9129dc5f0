import type { Job } from '../../platform/jobs';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** What the back office's service worker shows. */
export interface Push {
  title: string;
  body: string;
  path: string;
  /** A repeat replaces the notification that has the same tag. */
  tag: string;
}

export interface Pusher {
  newKeys(): Promise<PushKeys>;
  /** Throws if it is worth another try. `gone` means that the device has unsubscribed. */
  send(
    device: { endpoint: string; p256dh: string; auth: string },
    push: Push,
    sender: PushKeys & { subject: string },
  ): Promise<'sent' | 'gone' | 'refused'>;
}

export const sendPushJob: Job<{ messageId: string; push: Push }> = {
  kind: 'send-push',
  maxAttempts: Infinity,
};

const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|android\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(notify\.windows|push\.apple)\.com)$/;

/** A browser names the URL that the server will call, so only the browsers' own services pass. */
export function isPushService(endpoint: string, moreOrigins: string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  return moreOrigins.includes(origin) || (protocol === 'https:' && PUSH_HOSTS.test(host));
}
