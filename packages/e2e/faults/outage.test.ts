import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  startInbox,
  startPushService,
  startRazorpay,
  startShiprocket,
  startWhatsApp,
} from '@pallu/sandbox';
import { connectSocket, disconnectSocket } from '@pallu/sdk/realtime';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { orderOf, OWNER } from './orders';
import { launchShop, POSTGRES, startPostgres } from './shop';

const HAS_PRLIMIT = spawnSync('prlimit', ['--version']).status === 0;
const PATIENT = { timeout: 60_000, interval: 100 };

const newSaree = async ({ owner }) =>
  (await owner.products.create({ name: 'Saree', category: 'Silk', price: 2000, stock: 1000 }))._id;

test.skipIf(!POSTGRES)(
  'while PostgreSQL is down calls fail clearly, and afterwards all is as it was',
  async () => {
    const [cluster, gateway] = [await startPostgres(), await startRazorpay()];
    onTestFinished(() => gateway.close());
    const shop = await launchShop({ ...gateway.env, DATABASE_URL: cluster.url });
    const { owner } = shop;
    gateway.webhooks.setUrl(owner.urls.razorpayWebhook());
    const id = await newSaree(shop);
    const { order, paymentLink } = await owner.checkout.placeOrder(orderOf([id], 'razorpay'));

    let acknowledged = 1;
    async function buyUntilRefused() {
      for (;;) {
        await owner.checkout.placeOrder(orderOf([id]));
        acknowledged++;
      }
    }
    const buyers = Promise.all(
      Array.from({ length: 6 }, () => buyUntilRefused().catch((error) => error)),
    );
    await expect.poll(() => acknowledged, PATIENT).toBeGreaterThan(10);
    await cluster.crash();
    for (const error of [
      ...(await buyers),
      await owner.shop.health().catch((failure) => failure),
    ]) {
      expect(error).toMatchObject({
        status: 503,
        message: 'The shop cannot reach its database just now. Please try again in a moment.',
      });
    }
    await gateway.pay(paymentLink.id);
    const [webhook] = gateway.webhooks.list('payment_link.paid');
    expect(webhook.answers).toEqual([503]);

    await cluster.start();
    expect(await gateway.webhooks.deliver(webhook)).toBe(200);
    expect((await owner.orders.get(order._id)).paymentStatus).toBe('paid');
    const { total } = await owner.orders.list({ limit: 1 });
    expect(total).toBeGreaterThanOrEqual(acknowledged);
    expect((await owner.products.get(id)).stock).toBe(1000 - total);

    const socket = connectSocket({ apiUrl: shop.apiUrl, cookie: owner.cookie });
    onTestFinished(disconnectSocket);
    await new Promise((resolve) => socket.once('connect', resolve));
    await Promise.all([
      new Promise((resolve) => socket.once('newOrder', resolve)),
      owner.checkout.placeOrder(orderOf([id])),
    ]);
  },
);

test.skipIf(!POSTGRES)(
  'after fifteen restarts of PostgreSQL the shop sells, and its log is quiet',
  async () => {
    const cluster = await startPostgres();
    const shop = await launchShop({ DATABASE_URL: cluster.url });
    const id = await newSaree(shop);
    async function listeners() {
      const client = new pg.Client(cluster.url);
      await client.connect();
      const listening = "select from pg_stat_activity where query like 'LISTEN%'";
      return (await client.query(listening).finally(() => client.end())).rowCount;
    }
    for (let restart = 0; restart < 15; restart++) {
      await cluster.crash();
      await cluster.start();
      await expect.poll(listeners, PATIENT).toBe(1);
    }

    const loggedBefore = shop.process.output().length;
    await Promise.all(
      Array.from({ length: 12 }, () => shop.owner.checkout.placeOrder(orderOf([id]))),
    );
    // The adapter clears its table every 30 seconds.
    await sleep(31_000);
    expect(shop.process.output().slice(loggedBefore)).not.toMatch(/"level":[456]0/);
    expect(await shop.process.stop()).toBe(0);
  },
);

test.skipIf(!HAS_PRLIMIT)(
  'when the disk takes no more, orders are refused whole, reads go on, and it recovers',
  async () => {
    const shop = await launchShop();
    const { owner } = shop;
    const id = await newSaree(shop);
    // A limit on the size of the process's files makes writes fail as a full disk does, and needs no mount.
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${shop.process.pid}`, `--fsize=${bytes}:`]);
    limitFiles(statSync(join(shop.dataDir, 'pallu.sqlite-wal')).size + 400_000);

    let acknowledged = 0;
    let refusal;
    while (!refusal)
      await owner.checkout.placeOrder(orderOf([id])).then(
        () => acknowledged++,
        (error) => (refusal = error),
      );
    expect(refusal).toMatchObject({
      status: 507,
      message: "The shop's disk is full, so nothing was saved. Please try again later.",
    });
    expect(acknowledged).toBeGreaterThan(0);
    expect((await owner.products.get(id)).stock).toBe(1000 - acknowledged);

    limitFiles('unlimited');
    const { order } = await owner.checkout.placeOrder(orderOf([id]));
    expect([order.number, (await owner.orders.list()).items.length]).toEqual([
      1001 + acknowledged,
      acknowledged + 1,
    ]);
  },
);

test('a gateway that never answers holds nothing, and the next order goes through', async () => {
  const gateway = await startRazorpay();
  onTestFinished(() => gateway.close());
  const shop = await launchShop(gateway.env);
  const id = await newSaree(shop);
  gateway.setFault('slow');
  await expect(shop.owner.checkout.placeOrder(orderOf([id], 'razorpay'))).rejects.toThrow(
    'Failed to get payment link',
  );
  expect((await shop.owner.products.get(id)).stock).toBe(1000);
  gateway.setFault(null);
  expect(
    (await shop.owner.checkout.placeOrder(orderOf([id], 'razorpay'))).paymentLink,
  ).toBeDefined();
});

test('with the courier, WhatsApp, push and both buckets down, the shop starts and sells, and catches up later', async () => {
  const services = await Promise.all([startShiprocket(), startWhatsApp(), startPushService()]);
  const [courier, whatsApp, push] = services;
  const bucket = createServer((_, response) => response.writeHead(503).end());
  await once(bucket.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => Promise.all([...services, bucket].map((each) => each.close())));
  const bucketUrl = `http://key:bucket-secret@127.0.0.1:${bucket.address().port}/shop`;
  const shop = await launchShop({
    ...Object.assign({ LOG_LEVEL: 'debug' }, ...services.map(({ env }) => env)),
    ...{ S3_URL: bucketUrl, BACKUP_S3_URL: bucketUrl, BACKUP_KEY: 'a long key for these tests' },
  });
  const { owner } = shop;
  const id = await newSaree(shop);
  await owner.whatsApp.check();
  const device = push.subscribe((await owner.devices.list()).publicKey);
  await owner.devices.save({ ...device.subscription, alerts: ['orders'] });
  for (const service of services) service.setFault('down');

  const callsBefore = [whatsApp, push].map((service) => service.requestCount());
  const parcels = [];
  for (const userPhone of ['9100000001', '9100000002']) {
    const { order } = await owner.checkout.placeOrder({
      ...orderOf([id]),
      userPhone,
      whatsappUpdates: true,
    });
    parcels.push({ id: order._id });
  }
  const [booked, byHand] = parcels;
  await owner.today.steps({ step: 'pack', parcels });
  expect((await owner.bookings.book({ parcels: [booked] })).failed).toMatchObject([
    { message: expect.stringContaining('did not answer') },
  ]);
  expect((await owner.today.papers({ ids: [byHand.id] })).type).toBe('application/pdf');
  expect((await owner.orders.step(byHand.id, { step: 'dispatch' })).status).toBe('in-transit');
  for (const [index, service] of [whatsApp, push].entries())
    await expect.poll(() => service.requestCount(), PATIENT).toBeGreaterThan(callsBefore[index]);
  await expect.poll(() => shop.process.output(), PATIENT).toContain('Could not back up');
  expect([whatsApp.messages(), device.received]).toEqual([[], []]);

  expect(await shop.process.stop()).toBe(0);
  const log = shop.process.output();
  for (const secret of [
    'bucket-secret',
    whatsApp.env.WHATSAPP_TOKEN,
    courier.env.SHIPROCKET_PASSWORD,
    '9100000001',
  ])
    expect(log).not.toContain(secret);

  for (const service of services) service.setFault(null);
  await shop.relaunch({ minutesLater: 10 });
  await expect.poll(() => device.received.length, PATIENT).toBe(2);
  for (const phone of ['+919100000001', '+919100000002'])
    await expect.poll(() => whatsApp.messages(phone).length, PATIENT).toBeGreaterThan(0);
  expect((await owner.bookings.book({ parcels: [booked] })).failed).toEqual([]);
  expect(courier.account.parcels).toHaveLength(1);
});

test('the log is JSON with request ids, and holds no password, cookie, token or OTP', async () => {
  const inbox = await startInbox();
  onTestFinished(() => inbox.close());
  const shop = await launchShop({ ...inbox.env, LOG_LEVEL: 'debug' });
  const { owner } = shop;
  const cookie = owner.cookie.split('=')[1];
  const { order } = await owner.checkout.placeOrder(orderOf([await newSaree(shop)]));
  await owner.orders.byToken(order.token);
  await owner.auth.requestOtp({ email: OWNER.email });
  const [otp] = /\d{6}/.exec((await inbox.waitFor({ subject: 'OTP' })).text);
  await owner.auth.verifyOtp({ email: OWNER.email, otp, password: 'another secret' });
  const { requestId } = await owner.auth.me().catch((error) => error);
  await shop.process.stop();

  const log = shop.process.output();
  const entries = log
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(entries.find(({ reqId }) => reqId === requestId)).toMatchObject({
    method: 'GET',
    route: '/api/auth/me',
    status: 401,
  });
  for (const secret of [OWNER.password, 'another secret', cookie, order.token])
    expect(log).not.toContain(secret);
  expect(log).not.toMatch(new RegExp(`\\b${otp}\\b`));
});
