import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, dayOf } from '@pallu/rules';
import { ROOT } from '@pallu/tooling/testing';
import Sqlite from 'better-sqlite3';
import { during, megabytesOf, printTable, type Work } from './load';
import { startPallu, type RunningPallu } from './pallu';

const TODAY = dayOf(Date.now());
const SHOWN = 15;

export function lastDays(count: number): string {
  return `from=${dayOf(Date.now() - (count - 1) * DAY)}&to=${TODAY}`;
}

/** Those that need a value, and the filters that no index answers. */
const ASKED = [
  '/api/products?status=all&limit=24&name=nothing',
  '/api/products?limit=24&colour=red&inStock=true&sort=price-desc',
  '/api/products/search?q=saree&limit=24',
  '/api/products/facets?q=saree',
  '/api/products/no-such-piece',
  '/api/orders?q=nobody&limit=5',
  '/api/orders?status=delivered&channel=web&limit=20&page=2000',
  '/api/orders?limit=20&page=4000',
  '/api/customers?q=nobody',
  '/api/customers?sort=spent',
  '/api/customers?bought=silk&quietDays=90',
  ...['register', 'hsn', 'b2cs'].map((name) => `/api/reports/${TODAY.slice(0, 7)}/${name}`),
  ...['zip', 'review'].map((name) => `/api/reports/${TODAY.slice(0, 7)}/${name}`),
  `/api/earnings?${lastDays(366)}`,
  `/api/earnings/orders?${lastDays(366)}&figure=sales`,
  `/api/money?${lastDays(366)}`,
  `/api/money/movements?${lastDays(366)}&page=2000`,
  '/api/money/pending?list=withCouriers',
  '/api/stock-ages/products?fromDays=0',
];

type Paths = Record<string, { get?: { parameters?: { required?: boolean }[] } }>;

/** Every read that takes no value. */
function bareReads(): string[] {
  const description = readFileSync(join(ROOT, 'apps/api/openapi.json'), 'utf8');
  return Object.entries((JSON.parse(description) as { paths: Paths }).paths).flatMap(
    ([path, { get }]) => (get && !get.parameters?.some(({ required }) => required) ? path : []),
  );
}

/** The longest that a trifling request waits, in milliseconds, while `work` goes on. */
export async function stallOf(pallu: RunningPallu, work: () => Promise<unknown>): Promise<number> {
  let slowest = 0;
  const ping: Work = async () => {
    const asked = performance.now();
    await pallu.call('/api/health');
    slowest = Math.max(slowest, performance.now() - asked);
  };
  await during(ping, 2, work());
  return slowest;
}

export async function printStalls(dataDir: string): Promise<void> {
  // The feeds leave out a product that has no picture.
  new Sqlite(join(dataDir, 'pallu.sqlite'))
    .exec("update products set image = 'https://pictures.test/1.jpg'")
    .close();
  const pallu = await startPallu(dataDir, '', { DAILY_BACKUP: 'off' });
  const { owner, apiUrl, shopUrl } = pallu;
  const rows: [name: string, stall: number, seconds: number][] = [];

  async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
    const start = performance.now();
    rows.push([name, await stallOf(pallu, work), (performance.now() - start) / 1000]);
  }

  async function read(url: string): Promise<void> {
    const headers = { cookie: owner.cookie ?? '' };
    const { status, body } = await fetch(url, { headers, redirect: 'manual' });
    if (status === 400 || status === 500) throw new Error(`${url} answered ${status}.`);
    await body?.pipeTo(new WritableStream());
  }

  // The first page loads the renderer, whatever the shop's size.
  await read(`${shopUrl}/contact`);
  // Signing in elsewhere and paying lead to other sites.
  for (const path of [...bareReads().filter((each) => !/sso|razorpay|rates$/.test(each)), ...ASKED])
    await measure(path, () => read(apiUrl + path));
  for (const path of ['/', '/shop', '/sitemap.xml'])
    await measure(path, () => read(shopUrl + path));

  const productIds = (await owner.products.list({ limit: 1 })).items.map(({ _id }) => _id);
  await measure('A sale on one product', async () => {
    await owner.sales.create({
      name: 'One',
      percent: 10,
      startsOn: TODAY,
      endsOn: TODAY,
      productIds,
    });
    await pallu.call('/api/products?limit=1');
  });
  printTable(
    [`The worst ${SHOWN} of ${rows.length}, on SQLite`, 'Holds others up for, ms', 'Seconds'],
    rows.sort(([, left], [, right]) => right - left).slice(0, SHOWN),
  );
  console.log(`Peak megabytes: ${Math.round(megabytesOf(pallu.pid, 'VmHWM'))}`);
  await pallu.stop();
}
