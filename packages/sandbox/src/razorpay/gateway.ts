import { addFaults, type FaultControls } from '../faults';
import { loadRecords, saveRecords } from '../records-file';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';
import { createWebhooks, type WebhookControls } from '../webhooks';
import { addApiRoutes } from './api-routes';
import { KEYS, type Account, type Payment, type PaymentLink, type Refund } from './entities';
import { errorBody, findById } from './errors';
import { expireLinks } from './links';
import { addPayPage } from './pay-page';
import { failPayment, payLink, type Paid, type PayOptions } from './payments';
import { settleRefund } from './refunds';
import { createWebhook } from './webhooks';

interface RazorpayOptions extends ServerOptions {
  /** The clock, in epoch milliseconds. A link is found to have expired when next looked at. */
  now?: () => number;
  /** Keeps links, payments and refunds between runs. */
  recordsFile?: string;
}

/** A `link` is its id or its `short_url`. Each action resolves once its webhooks are answered. */
export interface Razorpay extends RunningServer, FaultControls {
  /** The shop's variables for using this server. */
  env: Record<`RAZORPAY_${'API_URL' | 'KEY_ID' | 'KEY_SECRET' | 'WEBHOOK_SECRET'}`, string>;
  webhooks: WebhookControls;
  /** As when it is pasted into the dashboard. */
  setWebhookSecret(secret: string): void;
  /** Oldest first. */
  links(): PaymentLink[];
  refunds(): Refund[];
  pay(link: string, options?: PayOptions): Promise<Paid>;
  failPayment(link: string): Promise<Payment>;
  /** While true, new refunds stay pending until `settleRefund`. */
  holdRefunds(pending: boolean): void;
  settleRefund(refundId: string, outcome: 'processed' | 'failed'): Promise<void>;
}

/** Razorpay's Payment Links and refunds as its documentation describes them, with a pay page. */
export async function startRazorpay(options: RazorpayOptions = {}): Promise<Razorpay> {
  const { port, now = Date.now, recordsFile } = options;
  const webhooks = createWebhooks();
  let { webhookSecret } = KEYS;
  const refundPolicy = { pending: false };
  const account: Account = {
    records: loadRecords<Account['records']>(recordsFile, {
      links: [],
      payments: [],
      refunds: [],
      refundKeys: [],
    }),
    now: () => Math.floor(now() / 1000),
    emit: (event, entities) =>
      webhooks.raise(createWebhook(event, entities, account.now(), webhookSecret)),
  };

  function save(): void {
    if (recordsFile) saveRecords(recordsFile, account.records);
  }

  function links(): PaymentLink[] {
    expireLinks(account);
    return account.records.links;
  }

  function findLink(idOrUrl: string): PaymentLink {
    return findById(links(), idOrUrl.slice(idOrUrl.lastIndexOf('/') + 1));
  }

  async function act<Result>(action: () => Result): Promise<Result> {
    const result = action();
    save();
    await webhooks.controls.settled();
    return result;
  }

  const app = createApp();
  const faults = addFaults(app, '/v1/', (message) => errorBody(message, 'SERVER_ERROR'));
  app.addHook('preHandler', (_request, _reply, done) => {
    expireLinks(account);
    done();
  });
  app.addHook('onSend', (request, _reply, _payload, done) => {
    if (request.method === 'POST') save();
    done();
  });
  addPayPage(app, account);
  await app.register(
    (api, _options, done) => {
      addApiRoutes(api, account, refundPolicy);
      done();
    },
    { prefix: '/v1' },
  );

  const server = await listen(app, port);
  // The port may differ from that of the run which made these links.
  for (const link of account.records.links) link.short_url = `${server.url}/pay/${link.id}`;

  return {
    ...server,
    ...faults,
    env: {
      RAZORPAY_API_URL: server.url,
      RAZORPAY_KEY_ID: KEYS.id,
      RAZORPAY_KEY_SECRET: KEYS.secret,
      RAZORPAY_WEBHOOK_SECRET: KEYS.webhookSecret,
    },
    webhooks: webhooks.controls,
    setWebhookSecret(secret) {
      webhookSecret = secret;
    },
    links,
    refunds: () => account.records.refunds,
    pay: (link, payOptions) => act(() => payLink(account, findLink(link), payOptions)),
    failPayment: (link) => act(() => failPayment(account, findLink(link))),
    holdRefunds(pending) {
      refundPolicy.pending = pending;
    },
    settleRefund: (refundId, outcome) => act(() => settleRefund(account, refundId, outcome)),
  };
}
