import { createHmac } from 'node:crypto';
import { HOUR, KEY_PERMISSIONS } from '@pallu/rules';
import { startPushService, startShiprocket } from '@pallu/sandbox';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ok, OWNER, useShop } from './testing';
import { spoilt } from './testing/arbitrary';
import { callsTo } from './testing/fuzz/calls';
import { COST, stockShop } from './testing/fuzz/subjects';
import { OPERATIONS } from './testing/operations';
import { expectStockToEqualItsLedger } from './testing/orders';
import { startReceiver } from './testing/receiver';

const [courier, push, receiver] = await Promise.all([
  startShiprocket(),
  startPushService(),
  startReceiver(),
]);
const shop = useShop({
  gateway: true,
  whatsApp: true,
  env: {
    ...courier.env,
    ...push.env,
    WEBHOOK_ORIGINS: receiver.origin,
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
  },
});
afterAll(() => Promise.all([courier.close(), push.close(), receiver.close()]));

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 16);
/** How many more calls an operation may take to succeed once. */
const PERSISTENCE = 400;

/**
 * These need a secret or a failed mail, so only their refusals are tried; the webhooks have a test below.
 * Every other operation must succeed once, or its junk may never have got past a 404.
 */
const NEVER_SUCCEED = `
  setUpOwner verifyOtp verifyEmail beginSso finishSso unsubscribe unsubscribeInOneClick retryMail dropMail finishPayment
  connectService downloadBackup signInWithPasskey addPasskey useRecoveryCode renewRecoveryCodes
  receiveRazorpayEvent receiveWhatsAppEvent receiveCourierEvent`.split(/\s+/);

const PATIENT = { timeout: 3_600_000 };

/** The made-up language doubles and accents every vowel. */
const IN_MADE_UP_LANGUAGE = { 'accept-language': 'qps' };
const WORDED = /áá|éé|íí|óó|úú/i;

const isFault = ({ status, body }) => status >= 500 && body.code !== 'gateway_failed';

/** Whether a guest is shown a cost, or a packer that, a buyer's email or an order's link. */
async function showsSecrets(operation, url, packer) {
  const permission = operation['x-permission'];
  if (['public', 'optional'].includes(permission))
    return String((await shop.guest.get(url)).bytes).includes(COST);
  if (permission !== 'pack') return false;
  const text = String((await packer.get(url)).bytes);
  const orders = await shop.db.selectFrom('orders').select('token').execute();
  return (
    /shopper\d+@/.test(text) ||
    [COST, ...orders.map(({ token }) => token)].some((secret) => text.includes(secret))
  );
}

/** A sentence that is stored in its writer's language can be read in no other. Messages are worded for their readers. */
async function wordedInTables() {
  const found = [];
  for (const { name } of await shop.db.introspection.getTables()) {
    if (['messages', 'jobs'].includes(name)) continue;
    const rows = await shop.db.selectFrom(name).selectAll().execute();
    const cells = rows.flatMap(Object.entries).filter(([, value]) => WORDED.test(value));
    found.push(
      ...new Map(cells.map(([column, value]) => [column, `${name}.${column}: ${value}`])).values(),
    );
  }
  return found;
}

async function expectJobsToRunWell() {
  await shop.wait(HOUR);
  expect(
    await shop.db
      .selectFrom('jobs')
      .select(['kind', 'lastError'])
      .where('lastError', 'is not', null)
      .execute(),
  ).toEqual([]);
}

test(
  'no input made from the schemas, with junk mixed in, brings a server error or escapes translation',
  PATIENT,
  async () => {
    courier.setWebhookUrl(`${shop.config.apiUrl}/api/webhooks/courier`);
    const { common, subjectsOf } = await stockShop(shop, courier, push);
    const faults = [];
    const refused = [];
    const leaks = [];
    const unworded = new Set();
    const miscounted = new Set();
    const packer = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
    const program = await shop.newKey(...KEY_PERMISSIONS);
    // Whatever changes the products or the terms of sale goes last, as fresh orders are made from those.
    const isLate = ({ method, path }) =>
      method !== 'GET' && /^\/api\/(settings|products(\/bulk|\/\{id\})?)$/.test(path);
    for (const operation of OPERATIONS.toSorted((left, right) => isLate(left) - isLate(right))) {
      const { method, path, operationId, parameters, requestBody } = operation;
      const runs = requestBody || parameters.length > 0 ? RUNS : 1;
      const most = runs + (NEVER_SUCCEED.includes(operationId) ? 0 : PERSISTENCE);
      const subjects = await subjectsOf(path);
      const streams = subjects.map((subject) => fc.noBias(callsTo(operation, subject, common)));
      const callers = subjects.map(({ caller }) => caller?.with(IN_MADE_UP_LANGUAGE));
      let [hasSucceeded, last] = [false];
      for (let run = 0; run < (hasSucceeded ? runs : most); run++) {
        const [{ url, body }] = fc.sample(streams[run % streams.length], {
          seed: SEED * 100_003 + run,
          numRuns: 1,
        });
        // A key makes some of the calls that take one. The others get a copy of the owner's sign-in, which a call may replace.
        const byKey = run % 5 === 2 && operation.security.some((way) => 'key' in way);
        const caller =
          callers[run % callers.length] ?? (byKey ? program : shop.owner).with(IN_MADE_UP_LANGUAGE);
        last = await caller.send(method, url, body);
        const message = last.status >= 400 && last.body.message;
        if (message && !WORDED.test(message)) unworded.add(`${operationId}: ${message}`);
        hasSucceeded ||= last.status < 400;
        const isCounted = 'X-Total-Count' in (operation.responses[last.status]?.headers ?? {});
        if (isCounted !== last.headers.has('x-total-count')) miscounted.add(operationId);
        if (isFault(last)) faults.push([method, url.slice(0, 300), String(body).slice(0, 500)]);
        if (method === 'GET' && last.status === 200 && (await showsSecrets(operation, url, packer)))
          leaks.push(url);
      }
      if (!hasSucceeded && !NEVER_SUCCEED.includes(operationId))
        refused.push([operationId, last.body.message]);
      if ((await shop.owner.get('/api/auth/me')).status === 401)
        await ok(shop.owner.post('/api/auth/login', OWNER));
    }
    expect({
      faults,
      refused,
      leaks,
      unworded: [...unworded],
      miscounted: [...miscounted],
      stored: await wordedInTables(),
    }).toEqual({ faults: [], refused: [], leaks: [], unworded: [], miscounted: [], stored: [] });
    await expectJobsToRunWell();
    await expectStockToEqualItsLedger(shop.db);
  },
);

test('nor does a webhook that is rightly signed, with junk in it', PATIENT, async () => {
  const { razorpay, whatsApp, shiprocket } = shop.config;
  const hmac = (key, text) => createHmac('sha256', key).update(text).digest('hex');
  const raisedBy = ({ webhooks }) => webhooks.list().map(({ body }) => JSON.parse(body));
  const senders = [
    [
      'razorpay',
      raisedBy(shop.gateway),
      (text) => ({ 'x-razorpay-signature': hmac(razorpay.webhookSecret, text) }),
    ],
    [
      'whatsapp',
      raisedBy(shop.whatsApp),
      (text) => ({ 'x-hub-signature-256': `sha256=${hmac(whatsApp.appSecret, text)}` }),
    ],
    [
      'courier',
      courier.account.parcels.map(({ awb }) => ({ awb })),
      () => ({ 'x-api-key': shiprocket.webhookToken }),
    ],
  ];
  for (const [name, real, headersFor] of senders) {
    const bodies = fc.constantFrom(...real).chain((body) => spoilt(body, 15));
    for (const body of fc.sample(fc.noBias(bodies), { seed: SEED, numRuns: 8 * RUNS })) {
      const text = JSON.stringify(body);
      const { status } = await shop.guest
        .with(headersFor(text))
        .post(`/api/webhooks/${name}`, text);
      expect([200, 400], `${name} ${text.slice(0, 1500)}`).toContain(status);
    }
  }
  await expectJobsToRunWell();
});
