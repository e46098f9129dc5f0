const ANSWER_WITHIN = 5000;

export interface Webhook {
  event: string;
  /** The exact text that was signed. */
  body: string;
  headers: Record<string, string>;
  /** The status that each delivery got; 0 if there was no answer. */
  answers: number[];
}

/** A held webhook is only listed: deliver it later, in any order, or never. */
type Delivery = 'once' | 'twice' | 'hold';

export interface WebhookControls {
  /** Where to deliver. Until this is set, webhooks are held. */
  setUrl(url: string): void;
  setDelivery(delivery: Delivery): void;
  /** Every webhook raised so far, or those of one event, oldest first. */
  list(event?: string): Webhook[];
  /** Posts one now, whether or not it was delivered before; gives the answer's status. */
  deliver(webhook: Webhook): Promise<number>;
  /** Resolves when the deliveries under way have been answered. */
  settled(): Promise<void>;
}

export interface Webhooks {
  controls: WebhookControls;
  raise(webhook: Webhook): void;
}

export function createWebhooks(): Webhooks {
  const raised: Webhook[] = [];
  let url: string | undefined;
  let delivery: Delivery = 'once';
  let queue: Promise<unknown> = Promise.resolve();

  async function deliver(webhook: Webhook): Promise<number> {
    if (!url) throw new Error('Call setUrl() before delivering a webhook.');
    const { body, headers } = webhook;
    const signal = AbortSignal.timeout(ANSWER_WITHIN);
    const response = await fetch(url, { method: 'POST', body, headers, signal }).catch(() => null);
    await response?.body?.cancel();
    const status = response?.status ?? 0;
    webhook.answers.push(status);
    return status;
  }

  return {
    raise(webhook) {
      raised.push(webhook);
      if (!url || delivery === 'hold') return;
      queue = queue.then(() => deliver(webhook));
      if (delivery === 'twice') queue = queue.then(() => deliver(webhook));
    },
    controls: {
      setUrl(next) {
        url = next;
      },
      setDelivery(next) {
        delivery = next;
      },
      list: (event) => raised.filter((webhook) => !event || webhook.event === event),
      deliver,
      async settled() {
        await queue;
      },
    },
  };
}
