// Has release 2 write the files beside this folder. In an installed checkout of that release:
//   npx tsx --conditions=@pallu/source <path to this file>
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { exportedNames } from '@pallu/tooling/sdk-names';
import { stockCatalogue } from '../../1/recorder/catalogue.js';
import { welcomePeople } from '../../1/recorder/people.js';
import { recordAnswers } from './answers.js';
import { bookParcels, sendCashOrders } from './cash.js';
import { changeOrders } from './changes.js';
import { orderDesk } from './desk.js';
import { leaveOrdersWaiting, takePayments } from './payments.js';
import { refundOrders } from './refunds.js';
import { ok, sharp, startShiprocket, startTestShop } from './release.js';
import { furnishShop, keepCustomers, leaveMessagesWaiting, moveIn } from './shop.js';
import { tradeWidely } from './trade.js';

const beside = (name) => new URL(`../${name}`, import.meta.url);
const dataDir = mkdtempSync(join(tmpdir(), 'pallu-release-'));
// Fixed, since answers quote them.
const origins = Object.fromEntries(
  ['shop', 'admin', 'api'].map((app) => [`${app.toUpperCase()}_URL`, `https://${app}.example.com`]),
);
const courier = await startShiprocket({ recordsFile: join(dataDir, 'courier.json') });
const started = await startTestShop({
  gateway: { recordsFile: join(dataDir, 'gateway.json') },
  whatsApp: true,
  env: { ...origins, ...courier.env, DATA_DIR: dataDir, DATABASE_URL: '' },
});
courier.setWebhookUrl(`http://localhost:${started.config.apiPort}/api/webhooks/courier`);

const shop = {
  ...started,
  ok,
  courier,
  newCaller: () => started.guest.with({}),
  configure: (settings) => ok(started.owner.patch('/api/settings', settings)),
  /** Requests that carried an idempotency key, to be sent again after an upgrade. */
  keyed: [],
  sendWithKey(as, method, path, body) {
    const key = `key-${shop.keyed.length}`;
    shop.keyed.push({ as, method, path, body, key });
    return ok(shop[as].with({ 'idempotency-key': key }).send(method, path, body));
  },
  postWithKey: (as, path, body) => shop.sendWithKey(as, 'POST', path, body),
  photo(background) {
    const create = { width: 40, height: 60, channels: 3, background };
    return sharp({ create }).jpeg().toBuffer();
  },
};

const catalogue = await stockCatalogue(shop);
const people = await welcomePeople(shop, catalogue);
const packer = await furnishShop(shop, catalogue);
const desk = orderDesk(shop, catalogue);
// Days pass in `takePayments`, so what must still be waiting comes after it.
for (const scene of [
  sendCashOrders,
  takePayments,
  bookParcels,
  changeOrders,
  tradeWidely,
  refundOrders,
  moveIn,
  keepCustomers,
  leaveOrdersWaiting,
  leaveMessagesWaiting,
])
  await scene(shop, desk, { ...people, packer });

const callers = { owner: shop.owner, guest: shop.guest, packer, ...people };
const record = {
  now: new Date(shop.clock.now()).toISOString(),
  origins,
  cookies: Object.fromEntries(Object.keys(callers).map((as) => [as, callers[as].cookie])),
  whatsAppTemplates: shop.whatsApp.templates(),
  orders: desk.ids,
  keyed: shop.keyed,
  answers: await recordAnswers(callers, desk.ids),
};
await Promise.all([shop.close(), courier.close()]);

const files = {
  // Brotli makes these two half the size that gzip does.
  'record.json.br': brotliCompressSync(JSON.stringify(record)),
  'pallu.sqlite.br': brotliCompressSync(readFileSync(join(dataDir, 'pallu.sqlite'))),
  'gateway.json.gz': gzipSync(readFileSync(join(dataDir, 'gateway.json'))),
  'courier.json.gz': gzipSync(readFileSync(join(dataDir, 'courier.json'))),
  'openapi.json.gz': gzipSync(readFileSync('apps/api/openapi.json')),
  'sdk-names.json.gz': gzipSync(JSON.stringify(exportedNames(resolve('packages/sdk')))),
};
for (const [name, content] of Object.entries(files)) writeFileSync(beside(name), content);
rmSync(beside('media'), { recursive: true, force: true });
const filter = (path) => !path.endsWith('versions');
cpSync(join(dataDir, 'media'), beside('media'), { recursive: true, filter });
rmSync(dataDir, { recursive: true });
console.log(`${Object.keys(desk.ids).length} orders and ${record.answers.length} answers.`);
