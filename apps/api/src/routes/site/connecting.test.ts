import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdir, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { startInbox, startShiprocket } from '@pallu/sandbox';
import { freeOrigins } from '@pallu/tooling/testing';
import { expect, onTestFinished, test } from 'vitest';
import { isPublicIp } from '../../adapters/public-network';
import { loadConfig } from '../../config';
import { withConnections } from '../../connector';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { settlerOf } from '../../modules/payments';
import { replaceConnection } from '../../modules/site/connections';
import { ServiceFailure } from '../../platform/errors';
import { startApi } from '../../start';
import { Caller, ok, OWNER, startTestShop } from '../../testing';
import { PHOTO } from '../../testing/fuzz/files';
import { orderActions } from '../../testing/orders';

const { password } = OWNER;
const NO_KEYS = { RAZORPAY_KEY_ID: '', RAZORPAY_KEY_SECRET: '', RAZORPAY_WEBHOOK_SECRET: '' };

/** A shop that knows where the local gateway is, and has none of its keys. Every name leads to this machine. */
async function open(env = {}, options = {}) {
  const addressPolicy = {
    allows: () => true,
    needsTls: false,
    resolve: async () => [{ address: '127.0.0.1', family: 4 }],
  };
  const shop = await startTestShop({
    gateway: true,
    env: { ...NO_KEYS, LOG_LEVEL: 'silent', ...env },
    overrides: { addressPolicy },
    ...options,
  });
  onTestFinished(() => shop.close());
  const list = () => ok(shop.owner.get('/api/connections'));
  const form = async (name) => (await list()).find((each) => each.name === name);
  async function filled(name, typed) {
    const { version, fields } = await form(name);
    const values = {
      ...Object.fromEntries(fields.map((each) => [each.name, each.value])),
      ...typed,
    };
    return { password, version, values };
  }
  const post = (name, body) => shop.owner.post(`/api/connections/${name}`, body);
  const connect = async (name, typed) => post(name, await filled(name, typed));
  const { RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET } = shop.gateway.env;
  return Object.assign(shop, {
    ...orderActions(shop),
    ...{ addressPolicy, list, form, filled, post, connect },
    keys: { RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET },
    remove: async (name) =>
      post(`${name}/remove`, { password, version: (await form(name)).version }),
    reminders: async () => (await ok(shop.owner.get('/api/today'))).connections,
    activity: async () => (await ok(shop.owner.get('/api/activity'))).map((each) => each.summary),
    signInAgain: () => ok(shop.owner.post('/api/auth/login', OWNER)),
  });
}

const hasGateway = async (caller) => (await ok(caller.get('/api/shop'))).hasGateway;

async function everythingIn({ db }) {
  let text = '';
  for (const { name } of await db.introspection.getTables())
    text += JSON.stringify(await db.selectFrom(name).selectAll().execute());
  return text;
}

test('Razorpay is tested, saved once, followed by every process, and never shown again', async () => {
  const shop = await open();
  const config = loadConfig({ ...shop.env, ...(await freeOrigins()).env });
  const second = await startApi(config, { clock: shop.clock });
  const elsewhere = new Caller(config.apiUrl);
  try {
    expect(await hasGateway(elsewhere)).toBe(false);
    const body = await shop.filled('razorpay', shop.keys);
    const spoilt = (values) =>
      shop.post('razorpay', { ...body, values: { ...body.values, ...values } });
    expect(
      (await shop.post('razorpay', { ...body, password: 'wrong' })).body.fields,
    ).toHaveProperty('password');
    expect((await spoilt({ RAZORPAY_KEY_ID: 'pasted wrongly' })).status).toBe(400);
    expect((await spoilt({ RAZORPAY_KEY_SECRET: 'wrong' })).body.message).toMatch(
      /^Nothing was saved.*401/,
    );
    // The secret that she may have pasted already is still the one on the form.
    expect(await shop.filled('razorpay', shop.keys)).toEqual(body);

    // A double tap, and then a tab that was opened before it.
    await Promise.all([ok(shop.post('razorpay', body)), ok(shop.post('razorpay', body))]);
    const other = { RAZORPAY_WEBHOOK_SECRET: 'another secret of some length' };
    expect((await spoilt(other)).body.code).toBe('connection_changed');
    expect(await hasGateway(elsewhere)).toBe(true);

    const secret = body.values.RAZORPAY_WEBHOOK_SECRET;
    shop.gateway.setWebhookSecret(secret);
    shop.gateway.webhooks.setUrl(`${config.apiUrl}/api/webhooks/razorpay`);
    expect((await shop.buyOnline([await shop.addProduct()])).paymentStatus).toBe('paid');
    expect(await shop.activity()).toEqual(['Connected Razorpay']);
    expect((await shop.reminders()).hasTestKeys).toBe(true);
    await shop.inbox.waitFor({ to: OWNER.email, subject: /connection/ });

    const seen =
      JSON.stringify([await shop.list(), shop.inbox.messages()]) + (await everythingIn(shop));
    for (const each of [secret, shop.keys.RAZORPAY_KEY_SECRET]) expect(seen).not.toContain(each);
    expect((await stat(join(config.dataDir, 'secrets.key'))).mode & 0o777).toBe(0o600);

    await ok(shop.remove('razorpay'));
    expect(await hasGateway(elsewhere)).toBe(false);
  } finally {
    await second.close();
  }
});

test('a link that is open, and a refund that is pending, finish after Razorpay is removed', async () => {
  const shop = await open();
  await ok(shop.connect('razorpay', shop.keys));
  const [first, second] = [
    await shop.checkOut([await shop.addProduct()]),
    await shop.checkOut([await shop.addProduct()]),
  ];
  await shop.gateway.pay(first.paymentLink.id);
  await shop.wait(MINUTE);
  shop.gateway.holdRefunds(true);
  await ok(shop.act(first.order, 'refunds', { amount: 100 }));
  await shop.runJobs();

  await ok(shop.remove('razorpay'));
  expect(
    (await shop.tryOrder([await shop.addProduct()], { paymentMethod: 'razorpay' })).status,
  ).toBeGreaterThanOrEqual(400);
  await shop.gateway.pay(second.paymentLink.id);
  await shop.gateway.settleRefund(shop.gateway.refunds()[0].id, 'processed');
  await shop.wait(HOUR);
  expect((await shop.reread(second.order)).paymentStatus).toBe('paid');
  expect((await shop.reread(first.order)).refunds).toMatchObject([{ status: 'processed' }]);

  await shop.wait(31 * DAY);
  expect(await shop.db.selectFrom('connections').select('sealed').execute()).toEqual([
    { sealed: null },
  ]);
});

test('an account that is down is not taken for one that does not know the link', async () => {
  const answering = (answer) => ({ findLink: async () => answer });
  const failing = (status) => ({
    findLink: () => Promise.reject(new ServiceFailure(status, String(status))),
  });
  const ask = (...accounts) =>
    settlerOf(accounts)
      .findLink({})
      .catch(({ message }) => message);
  expect(await ask(failing(404), failing(401), answering('link'))).toBe('link');
  expect(await ask(answering(undefined), failing(401))).toBeUndefined();
  expect(await ask(answering(undefined), failing(503))).toBe('503');
  expect(await ask(failing(503), answering('link'))).toBe('503');
});

test('the environment wins, and a wrong password counts as at signing in', async () => {
  const courier = await startShiprocket();
  onTestFinished(() => courier.close());
  const { SHIPROCKET_API_URL, ...account } = courier.env;
  const env = {
    SHIPROCKET_API_URL,
    WHATSAPP_TOKEN: '',
    WHATSAPP_PHONE_ID: '',
    WHATSAPP_ACCOUNT_ID: '',
    WHATSAPP_APP_SECRET: '',
  };
  const shop = await open(
    { ...env, RATE_LIMITS: 'on', BACKUP_KEY: 'the key that the host has set' },
    { whatsApp: true },
  );
  expect(await shop.form('mail')).toMatchObject({ state: 'host', fields: [] });
  expect((await shop.connect('mail', {})).body.code).toBe('set_by_host');
  expect((await shop.form('backups')).fields.at(-1)).toMatchObject({ isHosts: true, value: '' });

  await ok(shop.connect('whatsapp', shop.whatsApp.env));
  await ok(shop.connect('shiprocket', account));
  expect((await shop.connect('shiprocket', { SHIPROCKET_PASSWORD: 'wrong' })).status).toBe(409);
  expect((await ok(shop.owner.get('/api/today'))).courierService.signInRefused).toBe(false);
  await shop.runJobs();
  expect(shop.whatsApp.templates().length).toBeGreaterThan(0);

  for (let guess = 0; guess < 10; guess++)
    expect((await shop.owner.post('/api/backups', { password: 'wrong' })).status).toBe(400);
  expect((await shop.remove('whatsapp')).status).toBe(429);
});

test('a change of mail is told through the old server too, and its address is checked each time', async () => {
  const shop = await open({ SMTP_URL: '' });
  const next = await startInbox();
  onTestFinished(() => next.close());
  const at = ({ smtpUrl }) => ({
    ...{ host: 'mail.example', port: new URL(smtpUrl).port },
    ...{ user: 'shop', smtpPassword: 'a/b@c d', MAIL_FROM: 'orders@sarees.example' },
  });
  const notices = (inbox) => inbox.messages({ to: OWNER.email, subject: /connection/ }).length;
  await ok(shop.connect('mail', at(shop.inbox)));
  await shop.runJobs();
  await ok(shop.connect('mail', at(next)));
  await shop.runJobs();
  expect([notices(shop.inbox), notices(next)]).toEqual([2, 1]);
  await ok(shop.guest.post('/api/auth/request-otp', { email: OWNER.email }));

  // The local server has no TLS.
  shop.addressPolicy.needsTls = true;
  expect((await shop.connect('mail', at(shop.inbox))).body.message).toContain('STARTTLS');
  Object.assign(shop.addressPolicy, { needsTls: false, allows: isPublicIp });
  expect((await shop.owner.post('/api/connections/test-mail')).body.message).toContain('public');
  expect((await shop.connect('mail', at(shop.inbox))).body.message).toContain('public');
  expect(notices(shop.inbox)).toBe(2);
});

async function startBucket() {
  const bucket = { files: new Map(), calls: 0 };
  const { files } = bucket;
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    bucket.calls++;
    if (method === 'PUT') files.set(url, await buffer(request));
    if (method === 'DELETE') files.delete(url);
    if (method !== 'GET') return response.writeHead(method === 'PUT' ? 200 : 204).end();
    if (url.includes('list-type'))
      return response.end('<ListBucketResult><IsTruncated>false</IsTruncated></ListBucketResult>');
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url) ?? '<Code>NoSuchKey</Code>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const endpoint = `http://bucket.example:${server.address().port}`;
  return Object.assign(bucket, { typed: { endpoint, bucket: 'shop', keyId: 'id', secret: 'a/b' } });
}

test('a bucket gets a backup at once, opens only with the key that she kept, and must be public', async () => {
  const [shop, bucket] = [await open(), await startBucket()];
  for (const change of [{ needsTls: true }, { needsTls: false, allows: isPublicIp }]) {
    Object.assign(shop.addressPolicy, change);
    expect((await shop.connect('backups', bucket.typed)).body.message).toContain('public');
  }
  expect([bucket.calls, (await shop.reminders()).needsBackup]).toEqual([0, true]);

  shop.addressPolicy.allows = () => true;
  const body = await shop.filled('backups', bucket.typed);
  const { BACKUP_KEY } = body.values;
  await ok(shop.post('backups', body));
  await shop.runJobs();
  expect([...bucket.files.keys()].filter((key) => key.includes('/databases/'))).toHaveLength(1);
  expect((await shop.reminders()).needsBackup).toBe(false);
  expect((await withConnections(shop.config)).offsite.key).toBe(BACKUP_KEY);

  expect((await shop.connect('backups', bucket.typed)).body.message).toContain(
    'BACKUP_KEY is wrong',
  );
  await ok(shop.connect('backups', { ...bucket.typed, secret: 'new', BACKUP_KEY }));
  await shop.runJobs();

  shop.addressPolicy.allows = isPublicIp;
  const { calls } = bucket;
  await shop.wait(15 * MINUTE);
  expect(bucket.calls).toBe(calls);
});

test('a restore over a working shop leaves the connections as they are, and test keys never replace live ones', async () => {
  const shop = await open();
  await ok(shop.connect('razorpay', shop.keys));
  const { folder } = await backUpShop(shop.config);
  expect(await readdir(folder)).not.toContain('secrets.key');
  await ok(shop.remove('razorpay'));
  await restoreShop(shop.config, folder);
  expect(await hasGateway(shop.guest)).toBe(false);

  await shop.signInAgain();
  const { version, values } = await shop.filled('razorpay', {
    ...shop.keys,
    RAZORPAY_KEY_ID: 'rzp_live_1',
  });
  await shop.db.transact((tx) =>
    replaceConnection(tx, shop.api.shop.sealer, { name: 'razorpay', version, values }),
  );
  expect((await shop.connect('razorpay', shop.keys)).body.message).toContain('live key');
  await ok(shop.remove('razorpay'));
  expect((await shop.connect('razorpay', shop.keys)).body.message).toContain('live key');
});

test('a link of the test keys confirms nothing once the keys are live', async () => {
  const shop = await open();
  await ok(shop.connect('razorpay', shop.keys));
  const { order, paymentLink } = await shop.checkOut([await shop.addProduct()]);
  const { version, values } = await shop.filled('razorpay', {
    ...shop.keys,
    RAZORPAY_KEY_ID: 'rzp_live_1',
  });
  await shop.db.transact((tx) =>
    replaceConnection(tx, shop.api.shop.sealer, { name: 'razorpay', version, values }),
  );
  // One secret may serve the webhooks of both modes.
  shop.gateway.setWebhookSecret(values.RAZORPAY_WEBHOOK_SECRET);
  shop.gateway.webhooks.setUrl(`${shop.config.apiUrl}/api/webhooks/razorpay`);
  await shop.gateway.pay(paymentLink.id);
  await shop.gateway.webhooks.settled();
  expect(shop.gateway.webhooks.list('payment_link.paid')[0].answers).toEqual([200]);
  await shop.wait(5 * MINUTE);
  await ok(shop.remove('razorpay'));
  await shop.wait(DAY);
  expect(await shop.reread(order)).toMatchObject({ paid: 0, status: 'expired' });
});

test('test keys are refused where a restore has kept a live link and lost its keys', async () => {
  const shop = await open();
  await ok(shop.connect('razorpay', shop.keys));
  await shop.checkOut([await shop.addProduct()]);
  // The local gateway takes only test keys.
  await shop.db.transact((tx) => tx.updateTable('paymentLinks').set({ mode: 'live' }).execute());
  const moved = await open({ RAZORPAY_API_URL: shop.gateway.url });
  await restoreShop(moved.config, (await backUpShop(shop.config)).folder);
  await moved.signInAgain();
  expect((await moved.connect('razorpay', shop.keys)).body.message).toContain('live key');
});

test.each(['absent', "another account's"])(
  'while the keys are %s, an unpaid order keeps its piece, and the seller can still settle one',
  async (keys) => {
    const shop = await open({}, { env: { LOG_LEVEL: 'silent' } });
    const saree = await shop.addProduct({ stock: 2 });
    const [paid, dropped] = [
      await shop.checkOut([saree]),
      await shop.checkOut([await shop.addProduct()]),
    ];
    const { folder } = await backUpShop(shop.config);
    const moved = await open({ RAZORPAY_API_URL: shop.gateway.url });
    await restoreShop(moved.config, folder);
    await moved.signInAgain();
    await shop.gateway.pay(paid.paymentLink.id);
    if (keys !== 'absent') {
      const typed = { RAZORPAY_KEY_ID: 'rzp_test_other', RAZORPAY_KEY_SECRET: 'other' };
      const { version, values } = await moved.filled('razorpay', typed);
      await moved.db.transact((tx) =>
        replaceConnection(tx, moved.api.shop.sealer, { name: 'razorpay', version, values }),
      );
    }

    for (let day = 0; day < 8; day++) await moved.wait(DAY);
    shop.gateway.setFault('down');
    await moved.wait(DAY);
    shop.gateway.setFault(null);
    const giveUp = await moved.guest.post(`/api/orders/by-token/${paid.order.token}/cancel`, {});
    expect(giveUp.status).toBe(503);
    const orderAgain = (product) =>
      moved.tryOrder([product], { paymentMethod: 'cod', pendingOrder: paid.order.token });
    expect((await orderAgain(saree)).status).toBe(503);
    await ok(orderAgain(await moved.addProduct()));
    expect((await moved.reread(paid.order)).status).toBe('pending');
    await ok(moved.act(dropped.order, 'steps', { step: 'cancel' }));
    await ok(moved.connect('razorpay', shop.keys));
    await moved.runJobs();
    expect((await moved.reread(paid.order)).paymentStatus).toBe('paid');
  },
);

test('a downloaded backup restores on a new machine, which asks for the keys and loses no payment', async () => {
  const shop = await open();
  await ok(shop.connect('razorpay', shop.keys));
  const { secure_url: picture } = await ok(shop.owner.upload('/api/uploads', 'saree.jpg', PHOTO));
  const { order, paymentLink } = await shop.checkOut([await shop.addProduct({ image: picture })]);
  const ticketed = async () =>
    `/api/backups/${(await ok(shop.owner.post('/api/backups', { password }))).ticket}`;

  const late = await ticketed();
  await shop.wait(3 * MINUTE);
  expect((await shop.guest.get(late)).status).toBe(404);
  const link = await ticketed();
  const { bytes } = await shop.guest.get(link);
  expect((await shop.guest.get(link)).status).toBe(404);
  expect((await shop.activity())[0]).toBe('Downloaded a backup');
  expect((await shop.reminders()).needsBackup).toBe(false);
  expect(bytes.includes(shop.keys.RAZORPAY_KEY_SECRET)).toBe(false);
  expect((await readdir(shop.config.dataDir)).join()).not.toContain('scratch');
  expect(String(execFileSync('tar', ['-t'], { input: bytes }))).toMatch(
    /^pallu\.sqlite\nmedia\/\S+\n$/,
  );

  const moved = await open({ RAZORPAY_API_URL: shop.gateway.url });
  const file = join(moved.config.dataDir, 'backup.tar');
  await writeFile(file, bytes.subarray(0, -2000));
  await expect(restoreShop(moved.config, file)).rejects.toThrow('did not finish');
  await writeFile(file, bytes);
  expect(await restoreShop(moved.config, file)).toMatchObject({ pictures: 1, lacking: [] });
  await moved.signInAgain();
  expect((await moved.reminders()).lost).toEqual(['Razorpay']);
  expect((await moved.form('razorpay')).state).toBe('lost');

  await shop.gateway.pay(paymentLink.id);
  for (let day = 0; day < 5; day++) await moved.wait(DAY);
  expect((await moved.reread(order)).status).toBe('pending');
  await ok(moved.connect('razorpay', shop.keys));
  await moved.runJobs();
  expect((await moved.reread(order)).paymentStatus).toBe('paid');
  expect(await moved.reminders()).toMatchObject({ lost: [], needsBackup: true });
});
