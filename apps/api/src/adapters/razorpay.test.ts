import { once } from 'node:events';
import { createServer } from 'node:http';
import { startRazorpay } from '@pallu/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { razorpayGateway } from './razorpay';

const offline = razorpayGateway({
  apiUrl: 'http://localhost',
  keyId: 'id',
  keySecret: 'example',
  webhookSecret: '123456',
});

test("a browser's return is believed only with the documented signature", () => {
  const query = {
    razorpay_payment_link_id: 'plink_1',
    razorpay_payment_link_reference_id: 'ORD1042',
    razorpay_payment_link_status: 'paid',
    razorpay_payment_id: 'pay_1',
    razorpay_signature: 'b94fc68ecb7879093d46505d684524fad4d2d3b14564e5a24def7bedb1fcd995',
  };
  expect(offline.readReturn(query)).toBe('ORD1042');
  expect(offline.readReturn({ ...query, razorpay_payment_id: 'pay_2' })).toBeUndefined();
  expect(offline.readReturn({ ...query, razorpay_signature: undefined })).toBeUndefined();
});

test('a webhook is believed only with the signature of its very bytes', () => {
  const signature = '2fe04e22977002e6c7cb553adab8b460cb9e2a4970d5953cb27a8472752e3bbc';
  expect(offline.readWebhook(Buffer.from('{"a":1,"b":2,"c":{"d":3}}'), signature)).toEqual({
    kind: 'other',
  });
  expect(offline.readWebhook(Buffer.from('{"a":1, "b":2,"c":{"d":3}}'), signature)).toBeUndefined();
});

test("it needs few fields, and takes neither a stranger's link nor a paid one for its own unpaid one", async () => {
  const answers = {
    '/v1/payment_links?reference_id=lost': {
      payment_links: [{ id: 'plink_1', reference_id: 'other' }],
    },
    '/v1/payment_links/plink_1': {
      id: 'plink_1',
      status: 'paid',
      payments: [{ payment_id: 'pay_1', amount: 500, status: 'captured' }],
    },
    '/v1/payment_links/plink_2': { id: 'plink_2', status: 'paid', payments: null },
    '/v1/payments/pay_1/refund': { id: 'rfnd_1', status: 'processed' },
  };
  const server = createServer(({ url }, response) => response.end(JSON.stringify(answers[url])));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const apiUrl = `http://127.0.0.1:${server.address().port}`;
  const gateway = razorpayGateway({ apiUrl, keyId: 'id', keySecret: 'secret', webhookSecret: '' });

  expect(await gateway.findLink({ id: 'lost', gatewayId: null })).toBeUndefined();
  expect((await gateway.findLink({ id: 'other', gatewayId: 'plink_1' })).payments).toEqual([
    { id: 'pay_1', amount: 500, currency: 'INR' },
  ]);
  await expect(gateway.findLink({ id: 'early', gatewayId: 'plink_2' })).rejects.toThrow(
    'not listed yet',
  );
  expect(
    await gateway.refund({ reference: 'a-refund-id', paymentId: 'pay_1', amount: 500 }),
  ).toEqual({
    id: 'rfnd_1',
    status: 'processed',
  });
});

test('a gateway that does not answer is given up, and a refused phone number is left out', async () => {
  const sandbox = await startRazorpay();
  onTestFinished(() => sandbox.close());
  const { RAZORPAY_KEY_ID: keyId, RAZORPAY_KEY_SECRET: keySecret } = sandbox.env;
  const keys = { apiUrl: sandbox.url, keyId, keySecret, webhookSecret: '' };
  const request = {
    reference: 'first',
    amount: 50_000,
    description: 'Order 1001',
    expiresAt: Date.now() + 3_600_000,
    returnUrl: 'http://localhost/return',
    customer: { name: 'Test Buyer', email: '', phone: '9999999999' },
  };
  expect((await razorpayGateway(keys).createLink(request)).url).toBe(sandbox.links()[0].short_url);
  expect(sandbox.links()[0].customer.contact).toBeUndefined();

  sandbox.setFault('slow');
  await expect(
    razorpayGateway(keys, 50).createLink({ ...request, reference: 'second' }),
  ).rejects.toThrow(/timeout/i);
});
