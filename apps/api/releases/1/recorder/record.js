// Has release 1 write the files beside this folder. In an installed checkout of that release:
//   npx tsx --conditions=@pallu/source <path to this file>
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { exportedNames } from '@pallu/tooling/sdk-names';
import { recordAnswers } from './answers.js';
import { stockCatalogue } from './catalogue.js';
import { takeOrders } from './orders.js';
import { welcomePeople } from './people.js';

const TARGET = fileURLToPath(new URL('..', import.meta.url));
const OWNER = { email: 'owner@example.com', password: 'owner-password' };

const { loadConfig, startApi } = await import(resolve('apps/api/src/index.ts'));
const { Caller, ok } = await import(resolve('apps/api/src/testing/caller.ts'));
const { startInbox, startRates, startRazorpay } = await import(
  resolve('packages/sandbox/src/index.ts')
);
const { freeAddresses } = await import(resolve('packages/tooling/src/testing.js'));
const sharp = createRequire(resolve('package.json'))('sharp');

let time = Date.parse('2026-11-02T10:00:00+05:30');
const clock = { now: () => time };
const dataDir = mkdtempSync(join(tmpdir(), 'pallu-release-'));
const gatewayFile = join(dataDir, 'gateway.json');
const [inbox, rates] = [await startInbox(), await startRates()];
const gateway = await startRazorpay({ now: clock.now, recordsFile: gatewayFile });
const { env: ports, apiUrl } = await freeAddresses();
// Fixed, since answers quote them.
const origins = {
  SHOP_URL: 'https://shop.example.com',
  ADMIN_URL: 'https://admin.example.com',
  API_URL: 'https://api.example.com',
};
const config = loadConfig({
  ...ports,
  ...origins,
  ...inbox.env,
  ...rates.env,
  ...gateway.env,
  DATA_DIR: dataDir,
  OWNER_EMAIL: OWNER.email,
  OWNER_PASSWORD: OWNER.password,
  RATE_LIMITS: 'off',
  DAILY_BACKUP: 'off',
  LOG_LEVEL: 'error',
});
const api = await startApi(config, { clock });
gateway.webhooks.setUrl(`${apiUrl}/api/webhooks/razorpay`);

const shop = {
  ok,
  clock,
  inbox,
  gateway,
  owner: new Caller(apiUrl),
  guest: new Caller(apiUrl),
  newCaller: () => new Caller(apiUrl),
  /** Requests that carried an idempotency key, to be sent again after an upgrade. */
  keyed: [],
  async postWithKey(as, path, body) {
    const key = `key-${shop.keyed.length}`;
    shop.keyed.push({ as, path, body, key });
    return ok(shop[as].with({ 'idempotency-key': key }).post(path, body));
  },
  async wait(milliseconds) {
    time += milliseconds;
    await api.jobs.runDue();
  },
  photo: (background) =>
    sharp({ create: { width: 40, height: 60, channels: 3, background } })
      .jpeg()
      .toBuffer(),
};
await ok(shop.owner.post('/api/auth/login', OWNER));

const catalogue = await stockCatalogue(shop);
const people = await welcomePeople(shop, catalogue);
const orders = await takeOrders(shop, catalogue, people);

// Last, so that the OTP is still good and one mail is still waiting.
await ok(shop.guest.post('/api/auth/request-otp', { email: people.forgetful.email }));
await shop.wait(0);
const [otp] = /\d{6}/.exec(inbox.messages({ subject: 'OTP' }).at(-1).text);
inbox.refuse('temporarily');
await ok(shop.guest.post('/api/newsletter', { email: 'waiting@example.com' }));
await shop.wait(0);

const callers = { owner: shop.owner, guest: shop.guest, ...people };
const record = {
  now: new Date(time).toISOString(),
  origins,
  cookies: Object.fromEntries(Object.entries(callers).map(([as, { cookie }]) => [as, cookie])),
  password: people.shopper.password,
  otp,
  orders,
  keyed: shop.keyed,
  answers: await recordAnswers(callers),
};
await api.close();
await Promise.all([inbox, rates, gateway].map((server) => server.close()));

const writePacked = (name, content) => writeFileSync(join(TARGET, `${name}.gz`), gzipSync(content));
writePacked('record.json', JSON.stringify(record));
writePacked('pallu.sqlite', readFileSync(join(dataDir, 'pallu.sqlite')));
writePacked('gateway.json', readFileSync(gatewayFile));
writePacked('openapi.json', readFileSync('apps/api/openapi.json'));
writePacked('sdk-names.json', JSON.stringify(exportedNames(resolve('packages/sdk'))));
rmSync(join(TARGET, 'media'), { recursive: true, force: true });
cpSync(join(dataDir, 'media'), join(TARGET, 'media'), {
  recursive: true,
  filter: (path) => !path.endsWith('versions'),
});
rmSync(dataDir, { recursive: true });
console.log(`${Object.keys(orders).length} orders and ${record.answers.length} answers.`);
