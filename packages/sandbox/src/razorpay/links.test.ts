import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { callbackParameters, sign } from './signatures';
import { START, startTestGateway } from './testing/client';

const inMinutes = (minutes) => START / 1000 + minutes * 60;
const order = {
  amount: 149900,
  reference_id: 'ORD1042',
  expire_by: inMinutes(15),
  callback_url: 'http://localhost/return?order=1042',
  callback_method: 'get',
};
const press = (link, outcome) =>
  fetch(link.short_url, {
    method: 'POST',
    body: new URLSearchParams({ outcome }),
    redirect: 'manual',
  });

it('signs as the known vectors do', () => {
  const callback = { linkId: 'plink_1', referenceId: 'ORD1042', paymentId: 'pay_1' };
  expect(callbackParameters('example', callback).razorpay_signature).toBe(
    'b94fc68ecb7879093d46505d684524fad4d2d3b14564e5a24def7bedb1fcd995',
  );
  expect(sign('123456', '{"a":1,"b":2,"c":{"d":3}}')).toBe(
    '2fe04e22977002e6c7cb553adab8b460cb9e2a4970d5953cb27a8472752e3bbc',
  );
});

it('refuses wrong keys and unknown ids', async () => {
  const { call } = await startTestGateway();
  const authorization = `Basic ${btoa('rzp_test_sandbox:wrong')}`;
  expect((await call('/payment_links', order, { authorization })).status).toBe(401);
  expect((await call('/payment_links/plink_unknown')).status).toBe(400);
});

it.each([
  ['amount', { amount: 99 }],
  ['amount', { amount: 1499.5 }],
  ['reference_id', { reference_id: 'x'.repeat(41) }],
  ['expire_by', { expire_by: inMinutes(15) - 1 }],
  ['expire_by', { expire_by: inMinutes(15) * 1000 }],
  ['description', { description: 'x'.repeat(2049) }],
  ['notes', { notes: { ...Array(16).fill('x') } }],
  ['customer.contact', { customer: { contact: '+919999999999' } }],
  ['callback_method', { callback_method: undefined }],
  ['upi_link', { upi_link: true }],
])('refuses a link with a bad %s', async (field, change) => {
  const { call } = await startTestGateway();
  expect(await call('/payment_links', { ...order, ...change })).toMatchObject({
    status: 400,
    body: { error: { code: 'BAD_REQUEST_ERROR', field } },
  });
});

it('makes a link even if the answer is lost, and refuses its reference again', async () => {
  const { gateway, call } = await startTestGateway();
  await call('/payment_links', { amount: 100, reference_id: 'other' });
  gateway.setFault('hang-up');
  await expect(call('/payment_links', order)).rejects.toThrow();
  gateway.setFault(null);

  const { body } = await call('/payment_links?reference_id=ORD1042');
  expect(body.payment_links).toMatchObject([{ status: 'created', amount: 149900 }]);
  expect((await call('/payment_links', order)).body.error.field).toBe('reference_id');
});

it('takes a payment on its page after a failed one, and signs callback and webhooks', async () => {
  const { gateway, call, received } = await startTestGateway();
  const { body: link } = await call('/payment_links', order);
  expect(await (await fetch(link.short_url)).text()).toContain('Pay ₹1,499.00');
  expect(await (await press(link, 'fail')).text()).toContain('The payment failed');

  const callback = new URL((await press(link, 'succeed')).headers.get('location')).searchParams;
  const paymentId = callback.get('razorpay_payment_id');
  expect(callback.get('order')).toBe('1042');
  expect(callback.get('razorpay_signature')).toBe(
    sign(gateway.env.RAZORPAY_KEY_SECRET, `${link.id}|ORD1042|paid|${paymentId}`),
  );
  expect((await call(`/payment_links?payment_id=${paymentId}`)).body.payment_links).toMatchObject([
    { status: 'paid', amount_paid: 149900, payments: [{ payment_id: paymentId }] },
  ]);
  expect(await (await press(link, 'succeed')).text()).toContain('This link has been paid');

  await gateway.webhooks.settled();
  expect(received.map(({ body }) => JSON.parse(body).event)).toEqual([
    'payment.failed',
    'payment.authorized',
    'payment.captured',
    'payment_link.paid',
  ]);
  const { body, headers } = received.at(-1);
  expect(headers['x-razorpay-signature']).toBe(sign(gateway.env.RAZORPAY_WEBHOOK_SECRET, body));
  expect(JSON.parse(body).payload).toMatchObject({
    payment_link: { entity: { id: link.id, reference_id: 'ORD1042', amount_paid: 149900 } },
    payment: { entity: { id: paymentId, status: 'captured' } },
  });
});

it('cancels only an open link', async () => {
  const { gateway, call } = await startTestGateway();
  const { body: link } = await call('/payment_links', order);
  expect((await call(`/payment_links/${link.id}/cancel`, {})).body.status).toBe('cancelled');
  expect((await call(`/payment_links/${link.id}/cancel`, {})).status).toBe(400);
  await expect(gateway.pay(link.id)).rejects.toThrow('cancelled');
});

it('expires a link by its clock, after which only a late payment arrives', async () => {
  const { gateway, call, clock } = await startTestGateway();
  const { body: link } = await call('/payment_links', order);
  clock.now = order.expire_by * 1000;
  expect((await call(`/payment_links/${link.id}`)).body.status).toBe('expired');
  expect(gateway.webhooks.list('payment_link.expired')).toHaveLength(1);

  await expect(gateway.pay(link.short_url)).rejects.toThrow('expired');
  await gateway.pay(link.short_url, { late: true, amount: 100 });
  expect(gateway.links()).toMatchObject([{ status: 'paid', amount: 149900, amount_paid: 100 }]);
});

it('holds webhooks for later, or repeats them under the same id', async () => {
  const { gateway, call, received } = await startTestGateway();
  const { body: link } = await call('/payment_links', order);
  gateway.webhooks.setDelivery('twice');
  await gateway.failPayment(link.id);
  expect(received).toHaveLength(2);
  expect(received[0]).toEqual(received[1]);

  gateway.webhooks.setDelivery('hold');
  await gateway.pay(link.id);
  expect(received).toHaveLength(2);
  const [paid] = gateway.webhooks.list('payment_link.paid');
  expect(await gateway.webhooks.deliver(paid)).toBe(200);
  expect(received[2].body).toBe(paid.body);
});

it('remembers its links in a file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pallu-gateway-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await startTestGateway(join(folder, 'records.json'));
  const { body: link } = await first.call('/payment_links', order);

  const second = await startTestGateway(join(folder, 'records.json'));
  expect((await second.call(`/payment_links/${link.id}`)).body).toEqual({
    ...link,
    short_url: `${second.gateway.url}/pay/${link.id}`,
  });
});
