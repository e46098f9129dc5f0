import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { startCloudinary, startOidcProvider, startShiprocket } from '@pallu/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { examineShop } from '../../doctor';
import { ok, OWNER, startTestShop } from '../../testing';
import { orderActions } from '../../testing/orders';

const byName = (findings) => Object.fromEntries(findings.map((each) => [each.name, each]));
const failedIn = (findings) =>
  findings.flatMap(({ name, state }) => (state === 'failed' ? name : []));

test('each service is tried harmlessly, and each failure names what to check', async () => {
  const standIns = await Promise.all([startCloudinary(), startOidcProvider(), startShiprocket()]);
  const env = Object.assign({ LOG_LEVEL: 'silent' }, ...standIns.map((each) => each.env));
  const shop = await startTestShop({ gateway: true, whatsApp: true, env });
  onTestFinished(() => Promise.all([shop, ...standIns].map((each) => each.close())));
  await shop.runJobs();
  const check = () => ok(shop.owner.post('/api/connections/check'));

  // Only the API runs here.
  const first = await check();
  expect(failedIn(first)).toEqual(['Storefront', 'Back office']);
  expect(first.filter(({ state }) => state === 'ok').map(({ name }) => name)).toEqual(
    expect.arrayContaining(['API', 'Mail', 'Razorpay', 'Shiprocket', 'WhatsApp', 'Cloudinary']),
  );
  expect(byName(first)['Razorpay’s webhook'].detail).toBe('None has come yet.');
  expect([shop.inbox.messages(), shop.gateway.links()]).toEqual([[], []]);

  await shop.guest.post('/api/webhooks/razorpay', {});
  expect(byName(await check())['Razorpay’s webhook'].advice).toContain('RAZORPAY_WEBHOOK_SECRET');
  await orderActions(shop).buyOnline([await shop.addProduct()]);
  expect(byName(await check())['Razorpay’s webhook'].state).toBe('ok');

  const [cloudinary, , courier] = standIns;
  const services = [shop.gateway, courier, shop.whatsApp, shop.rates, cloudinary];
  const { config } = shop;
  for (const fault of ['down', 'throttled', 'hang-up']) {
    for (const service of services) service.setFault(fault);
    // A provider that is as badly off as the gateway.
    const oidc = { ...config.oidc, name: 'Example', issuer: `${shop.gateway.url}/v1` };
    const later = (await examineShop({ ...config, oidc })).filter(({ advice }) =>
      advice.includes('try again later'),
    );
    expect(failedIn(later), fault).toEqual([
      'Razorpay',
      'Shiprocket',
      'WhatsApp',
      'Sign-in with Example',
      'Exchange rates',
      'Cloudinary',
    ]);
  }
  for (const service of services) service.setFault(null);

  const wrong = await examineShop({
    ...config,
    smtpUrl: config.shopUrl.replace('http', 'smtp'),
    razorpay: { ...config.razorpay, keySecret: 'wrong' },
    shiprocket: { ...config.shiprocket, password: 'wrong' },
    whatsApp: { ...config.whatsApp, token: 'wrong' },
    cloudinaryUrl: config.cloudinaryUrl.replace('secret', 'wrong'),
    ratesApiUrl: config.shopUrl,
  });
  // By the doctor's clock, which is the real one, this shop's jobs may be late.
  expect(
    failedIn(wrong)
      .filter((name) => name !== 'Background work')
      .slice(2),
  ).toEqual(['Mail', 'Razorpay', 'Shiprocket', 'WhatsApp', 'Exchange rates', 'Cloudinary']);
  for (const name of ['Razorpay', 'Shiprocket', 'WhatsApp', 'Cloudinary'])
    expect(byName(wrong)[name].advice).toMatch(new RegExp(`^Check ${name.toUpperCase()}_`));
  expect(byName(wrong).Mail.advice).toMatch(/out of reach.*the host and port in SMTP_URL/);
  expect(JSON.stringify(wrong)).not.toContain(config.razorpay.webhookSecret);
});

/** A bucket that keeps versions, as Backblaze's do: deleting only hides a file. */
async function startVersionedBucket() {
  const files = new Map();
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    if (method === 'PUT') files.set(url, await buffer(request));
    if (method === 'DELETE') response.setHeader('x-amz-delete-marker', 'true');
    if (method !== 'GET') return response.end();
    if (url.includes('list-type'))
      return response.end('<ListBucketResult><IsTruncated>false</IsTruncated></ListBucketResult>');
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url) ?? '<Code>NoSuchKey</Code>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://key:secret@127.0.0.1:${server.address().port}/shop`;
}

test('a service that takes the keys, but would still let the shop down, is pointed out', async () => {
  const env = { LOG_LEVEL: 'silent', S3_URL: await startVersionedBucket() };
  const shop = await startTestShop({ whatsApp: true, env });
  onTestFinished(() => shop.close());
  const { configure } = orderActions(shop);
  await configure({ contact: { email: 'sarees@gmail.com' } });
  shop.whatsApp.setNumberStatus('PENDING');
  shop.inbox.verifySenders(['orders@sarees.example']);

  expect(byName(await ok(shop.owner.post('/api/connections/check')))).toMatchObject({
    Mail: { state: 'warning', advice: expect.stringContaining('MAIL_FROM') },
    WhatsApp: { state: 'failed', advice: expect.stringContaining('register it') },
    'Bucket for pictures': { state: 'warning', advice: expect.stringContaining('lifecycle') },
  });

  const sendTest = () => shop.owner.post('/api/connections/test-mail');
  expect((await sendTest()).body.message).toMatch(/sarees@gmail\.com.*Sender is not verified/);
  await configure({ contact: { email: 'orders@sarees.example' } });
  await ok(sendTest());
  expect(shop.inbox.messages({ to: OWNER.email, subject: 'test mail' })).toHaveLength(1);
});
