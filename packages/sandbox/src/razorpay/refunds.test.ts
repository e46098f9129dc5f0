import { DAY } from '@pallu/rules';
import { expect, it, vi } from 'vitest';
import { startTestGateway } from './testing/client';

async function paidGateway() {
  const test = await startTestGateway();
  const { body: link } = await test.call('/payment_links', { amount: 1000 });
  const { payment } = await test.gateway.pay(link.id);
  const refund = (body, key?) =>
    test.call(`/payments/${payment.id}/refund`, body, key && { 'X-Refund-Idempotency': key });
  return { ...test, refund };
}

it('refunds in parts, and never more than was captured', async () => {
  const { refund } = await paidGateway();
  expect((await refund({ amount: 99 })).status).toBe(400);
  expect((await refund({ amount: 400 })).body).toMatchObject({ amount: 400, status: 'processed' });
  expect((await refund({ amount: 601 })).status).toBe(400);
  expect((await refund({})).body.amount).toBe(600);
  expect((await refund({})).body.error.description).toContain('fully refunded');
});

it('refunds once for each idempotency key', async () => {
  const { gateway, refund } = await paidGateway();
  expect((await refund({ amount: 400 }, 'too-short')).status).toBe(400);
  const first = await refund({ amount: 400 }, 'refund-0001');
  expect(await refund({ amount: 400 }, 'refund-0001')).toEqual(first);
  expect((await refund({ amount: 500 }, 'refund-0001')).status).toBe(400);
  expect(gateway.refunds()).toHaveLength(1);
});

it('answers 409 while the first call with a key is running', async () => {
  const { gateway, refund } = await paidGateway();
  gateway.setFault('slow');
  const first = refund({}, 'refund-0001');
  await vi.waitUntil(() => gateway.refunds().length === 1, 20_000);
  const second = refund({}, 'refund-0001');
  await vi.waitUntil(() => gateway.requestCount() === 3, 20_000);
  gateway.setFault(null);
  expect([(await first).status, (await second).status]).toEqual([200, 409]);
});

it('makes the amount of a failed refund refundable again', async () => {
  const { gateway, refund, received } = await paidGateway();
  gateway.holdRefunds(true);
  const { body } = await refund({});
  expect(body.status).toBe('pending');
  await gateway.settleRefund(body.id, 'failed');
  expect(JSON.parse(received.at(-1).body).event).toBe('refund.failed');
  expect((await refund({})).body.amount).toBe(1000);
});

it('refuses a payment older than six months', async () => {
  const { clock, refund } = await paidGateway();
  clock.now += 184 * DAY;
  expect((await refund({})).body.error.description).toContain('6 months');
});
