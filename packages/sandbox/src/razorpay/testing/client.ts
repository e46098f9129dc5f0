import { onTestFinished } from 'vitest';
import { createApp, listen } from '../../server';
import { startRazorpay, type Razorpay } from '../gateway';

export const START = Date.parse('2027-01-01T00:00:00Z');

interface Answer {
  status: number;
  body: Record<string, unknown>;
}

interface TestGateway {
  gateway: Razorpay;
  clock: { now: number };
  /** The webhooks that reached the shop. */
  received: { body: string; headers: object }[];
  /** A POST if there is a body. */
  call(path: string, body?: object, headers?: Record<string, string>): Promise<Answer>;
}

/** A gateway and a shop that takes its webhooks, both closed when the test ends. */
export async function startTestGateway(recordsFile?: string): Promise<TestGateway> {
  const clock = { now: START };
  const received: TestGateway['received'] = [];
  const app = createApp();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
  app.post<{ Body: string }>('/', ({ body, headers }) => received.push({ body, headers }));
  const shop = await listen(app);
  const gateway = await startRazorpay({ now: () => clock.now, recordsFile });
  gateway.webhooks.setUrl(shop.url);
  onTestFinished(async () => {
    await gateway.webhooks.settled();
    await Promise.all([gateway.close(), shop.close()]);
  });

  const { RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET } = gateway.env;
  const authorization = `Basic ${btoa(`${RAZORPAY_KEY_ID}:${RAZORPAY_KEY_SECRET}`)}`;
  return {
    gateway,
    clock,
    received,
    async call(path, body, headers) {
      const response = await fetch(`${gateway.url}/v1${path}`, {
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        headers: { authorization, 'content-type': 'application/json', ...headers },
      });
      return { status: response.status, body: (await response.json()) as Answer['body'] };
    },
  };
}
