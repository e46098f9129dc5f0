import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { verifyWebhook } from '@pallu/sdk/admin';
import { Webhook } from 'standardwebhooks';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { ok, OWNER, startTestShop, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';
import { startReceiver } from '../../testing/receiver';

const receiver = await startReceiver();
afterAll(() => receiver.close());
const { answers, callsTo } = receiver;

const LOOPBACK = [{ address: '127.0.0.1', family: 4 }];
const resolveWebhookHost = vi.fn(async () => LOOPBACK);
const env = { WEBHOOK_ORIGINS: receiver.origin };
const shop = useShop({ env, overrides: { resolveWebhookHost } });
const { place } = orderActions(shop);

const ALL = '/api/webhook-endpoints';
const tryAdding = (url, events = ['product.created']) => shop.owner.post(ALL, { url, events });
const add = (path, events) => ok(tryAdding(receiver.origin + path, events));
const logOf = ({ _id }) => ok(shop.owner.get(`${ALL}/${_id}/deliveries`));
const resume = ({ _id }) => shop.owner.post(`${ALL}/${_id}/resume`);
const stops = async (own = shop) => (await ok(own.owner.get(ALL))).map(({ stopped }) => stopped);
const eventsAt = (path) => callsTo(path).map(({ body }) => JSON.parse(body));
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const warnings = () =>
  shop.inbox.messages({ to: OWNER.email, subject: /webhook has stopped/ }).length;

async function addProduct() {
  const product = await shop.addProduct();
  await shop.runJobs();
  return product;
}

async function waitOutRetries() {
  for (const wait of [
    MINUTE,
    6 * MINUTE,
    HOUR,
    ...[3, 6, 11, 16, 22, 27].map((hours) => hours * HOUR),
  ])
    await shop.wait(wait);
}

afterEach(async () => {
  vi.useRealTimers();
  await ok(shop.owner.post('/api/auth/login', OWNER));
  for (const { _id } of await ok(shop.owner.get(ALL))) await ok(shop.owner.delete(`${ALL}/${_id}`));
});

test("the feed's event is sent, and the official verifier and the SDK's agree on it", async () => {
  await place([await addProduct()]);
  const { cursor } = await ok(shop.owner.get('/api/events/cursor'));
  const { secret } = await add('/signed', ['order.confirmed']);
  await place([await addProduct()]);
  await shop.runJobs();
  const feed = await ok(shop.owner.get(`/api/events?after=${cursor}`));
  const event = feed.find(({ type }) => type === 'order.confirmed');
  expect(eventsAt('/signed')).toEqual([event]);
  expect(JSON.stringify(await ok(shop.owner.get(ALL)))).not.toContain(secret);

  const [{ headers, body }] = callsTo('/signed');
  vi.useFakeTimers({ toFake: ['Date'], now: shop.clock.now() });
  expect(new Webhook(secret).verify(body, headers)).toEqual(event);
  const two = {
    ...headers,
    'webhook-signature': `v1,${'A'.repeat(43)}= ${headers['webhook-signature']}`,
  };
  for (const given of [headers, new Headers(two)])
    expect(await verifyWebhook({ secret, headers: given, body: Buffer.from(body) })).toEqual(event);

  const refused = (change) =>
    expect(verifyWebhook({ secret, headers, body, ...change })).rejects.toMatchObject({
      code: 'invalid_signature',
    });
  await refused({ body: body.replace('confirmed', 'cancelled') });
  await refused({ secret: 'whsec_b3RoZXI=' });
  await refused({ headers: {} });
  vi.setSystemTime(shop.clock.now() + 6 * MINUTE);
  await refused({});
});

test('a failure or a redirect is tried again with the same id, and can be replayed from the log', async () => {
  const endpoint = await add('/retried');
  answers['/retried'] = status(500);
  await addProduct();
  expect(await logOf(endpoint)).toMatchObject([{ status: 'pending', attempts: 1, answer: 500 }]);
  answers['/retried'] = status(307, { location: '/elsewhere' });
  await shop.wait(MINUTE);
  delete answers['/retried'];
  await shop.wait(6 * MINUTE);
  const [delivery] = await logOf(endpoint);
  expect(delivery).toMatchObject({ status: 'delivered', attempts: 3, answer: 204, nextAt: null });

  await shop.wait(HOUR);
  await ok(shop.owner.post(`${ALL}/${endpoint._id}/deliveries/${delivery._id}/replay`));
  await shop.runJobs();
  const header = (name) => callsTo('/retried').map(({ headers }) => headers[name]);
  expect(header('webhook-id')).toEqual(Array(4).fill(delivery.event.id));
  expect(new Set(header('webhook-timestamp')).size).toBe(4);
  expect(callsTo('/elsewhere')).toEqual([]);
});

test('an endpoint that does not answer delays no sale, mail or other endpoint', async () => {
  const held = new Promise((resolve) => (answers['/slow'] = resolve));
  const slow = await add('/slow');
  await add('/quick', ['order.confirmed']);
  const product = await shop.addProduct();
  const response = await held;
  await place([product], { userEmail: 'prompt@example.com' });
  await expect
    .poll(
      () => [callsTo('/quick').length, shop.inbox.messages({ to: 'prompt@example.com' }).length],
      { timeout: 10_000 },
    )
    .toEqual([1, 1]);
  expect(await logOf(slow)).toMatchObject([{ attempts: 0 }]);
  response.end();
  await shop.runJobs();
  expect(await logOf(slow)).toMatchObject([{ status: 'delivered' }]);
});

test('three days of failure stop an endpoint, the owner is told, and resuming sends all that it missed', async () => {
  const [endpoint, before] = [await add('/down'), warnings()];
  answers['/down'] = (response) => response.destroy();
  const first = await addProduct();
  await waitOutRetries();
  expect(await logOf(endpoint)).toMatchObject([{ attempts: 10, problem: 'unreachable' }]);
  const second = await addProduct();
  expect([await stops(), warnings() - before, callsTo('/down').length]).toEqual([
    ['failing'],
    1,
    10,
  ]);
  delete answers['/down'];
  await ok(resume(endpoint));
  await shop.runJobs();
  expect(
    eventsAt('/down')
      .slice(10)
      .map(({ data }) => data.productId),
  ).toEqual([first._id, second._id]);
});

test('one event that is always refused fails alone', async () => {
  const endpoint = await add('/picky');
  answers['/picky'] = status(400);
  const { _id } = await addProduct();
  answers['/picky'] = (response, body) => status(body.includes(_id) ? 400 : 200)(response);
  await shop.wait(1);
  await addProduct();
  await waitOutRetries();
  expect((await logOf(endpoint)).map((each) => each.status)).toEqual(['delivered', 'failed']);
  expect(await stops()).toEqual([null]);
});

test('410 stops it at once, and it cannot resume once what it missed is gone', async () => {
  const endpoint = await add('/gone');
  answers['/gone'] = status(410);
  await addProduct();
  await addProduct();
  expect([await stops(), callsTo('/gone').length]).toEqual([['gone'], 1]);
  await shop.wait(31 * DAY);
  await ok(shop.owner.post('/api/auth/login', OWNER));
  expect((await resume(endpoint)).body.code).toBe('cursor_expired');
});

test('an address must be https and public, when it is added and at each call', async () => {
  const { port } = new URL(receiver.origin);
  const connections = vi.fn();
  receiver.server.on('connection', connections);
  const inner = `https://hooks.test:${port}/`;
  for (const url of [inner, `http://hooks.test:${port}/`, `https://127.0.0.1:${port}/`, 'a hook'])
    expect((await tryAdding(url)).body.fields, url).toHaveProperty('url');

  // Adding one makes no call, so this IP is only judged.
  resolveWebhookHost.mockResolvedValueOnce([{ address: '93.184.216.34', family: 4 }]);
  const endpoint = await ok(tryAdding(inner));
  await addProduct();
  expect(await logOf(endpoint)).toMatchObject([{ problem: 'not-public' }]);
  expect(connections).not.toHaveBeenCalled();
});

test('a restore is told to the endpoints of today, and a copy elsewhere sends nothing', async () => {
  const old = await add('/old');
  const { folder } = await backUpShop(shop.config);
  await ok(shop.owner.delete(`${ALL}/${old._id}`));
  await add('/new');
  await restoreShop(shop.config, folder);
  await shop.runJobs();
  expect(eventsAt('/new')).toMatchObject([{ type: 'shop.restored' }]);

  const copy = await startTestShop({ env });
  onTestFinished(() => copy.close());
  await restoreShop(copy.config, folder);
  await copy.runJobs();
  await ok(copy.owner.post('/api/auth/login', OWNER));
  expect([await stops(copy), callsTo('/old')]).toEqual([['restored'], []]);
});

test('a secret is stored encrypted, the old one signs for a day after a new one, and a lost one stops it', async () => {
  const endpoint = await add('/rotated');
  const rotate = async () => (await ok(shop.owner.post(`${ALL}/${endpoint._id}/rotate`))).secret;
  const secrets = [endpoint.secret, await rotate(), await rotate()];
  const stored = await shop.db.selectFrom('webhookEndpoints').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain('whsec_');
  async function signers() {
    await addProduct();
    const { body, headers } = callsTo('/rotated').at(-1);
    const [id, at] = [headers['webhook-id'], new Date(headers['webhook-timestamp'] * 1000)];
    const signatures = headers['webhook-signature'].split(' ');
    return secrets.map((each) => signatures.includes(new Webhook(each).sign(id, at, body)));
  }
  expect(await signers()).toEqual([true, true, true]);
  await shop.wait(DAY);
  expect(await signers()).toEqual([false, false, true]);

  await rm(join(shop.config.dataDir, 'secrets.key'));
  await addProduct();
  expect([await stops(), callsTo('/rotated').length]).toEqual([['secret-lost'], 2]);
  secrets.push(await rotate());
  await ok(resume(endpoint));
  expect(await signers()).toEqual([false, false, false, true]);
});
