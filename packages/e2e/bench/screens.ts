import { DAY, dayOf } from '@pallu/rules';
import { printTable } from './load';
import { startPallu, type RunningPallu } from './pallu';
import { lastDays } from './stalls';

const TRIES = 5;

/** What the back office's screens ask for, of all that grows with the shop. */
async function readsOf({ owner }: RunningPallu): Promise<string[]> {
  const [order] = (await owner.orders.list({ limit: 1 })).items;
  const [customer] = (await owner.customers.list({ limit: 1 })).items;
  const [product] = (await owner.products.list({ limit: 1 })).items;
  const lastMonth = dayOf(Date.now() - 31 * DAY).slice(0, 7);
  return [
    ...[30, 366].flatMap((days) => [
      `earnings?${lastDays(days)}`,
      `earnings/orders?${lastDays(days)}&figure=left&limit=20`,
      `money?${lastDays(days)}`,
      `money/movements?${lastDays(days)}&limit=20`,
    ]),
    'money/pending?list=withCouriers&limit=20',
    'today',
    'orders?limit=20',
    'orders?limit=20&status=delivered',
    'orders?limit=20&paymentStatus=paid&channel=chat',
    'orders?limit=20&q=nobody',
    'orders/count',
    'orders/summary',
    `orders/summary?${lastDays(30)}`,
    'orders/summary?q=nobody',
    'orders/unfinished?limit=20',
    `orders/${String(order?._id)}`,
    `orders/${String(order?._id)}/messages`,
    'customers?limit=20',
    'customers?limit=20&sort=spent',
    'customers?limit=20&q=nobody',
    'customers?limit=20&bought=silk&quietDays=90',
    `customers/${String(customer?._id)}`,
    `reports/${lastMonth}/review`,
    `reports/${lastMonth}/missing-hsn`,
    'stock-ages',
    'stock-ages/products?fromDays=0&limit=20',
    'products?status=all&limit=24',
    'products?status=all&limit=24&name=nothing',
    `products/${String(product?._id)}/stock-history?limit=20`,
    'categories',
    'lots?limit=20',
    'coupons',
    'waiters?limit=20',
    'reviews?limit=20',
    'activity?limit=20',
    'messages/queue?limit=20',
    'messages/replies?limit=20',
    'failed-mail',
    'floods',
    'settings/in-use',
  ];
}

/** The least milliseconds that each read took, since other work on the machine can only add to them. */
async function timesOf(dataDir: string, databaseUrl?: string): Promise<Map<string, number>> {
  const pallu = await startPallu(dataDir, databaseUrl, { DAILY_BACKUP: 'off' });
  const times = new Map<string, number>();
  const reads = await readsOf(pallu);
  for (let turn = 0; turn < TRIES; turn++) {
    for (const path of reads) {
      const start = performance.now();
      await pallu.call(`/api/${path}`, undefined, { cookie: pallu.owner.cookie });
      times.set(path, Math.min(times.get(path) ?? Infinity, performance.now() - start));
    }
  }
  await pallu.stop();
  return times;
}

export async function printScreens(dataDir: string, databaseUrl: string): Promise<void> {
  const [postgres, sqlite] = [await timesOf(dataDir, databaseUrl), await timesOf(dataDir)];
  printTable(
    ["The back office's reads, ms", 'PostgreSQL', 'SQLite'],
    [...sqlite].map(([path, time]) => [path, postgres.get(path) ?? NaN, time]),
  );
}
