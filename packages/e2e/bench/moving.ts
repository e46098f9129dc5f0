import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { check } from './load';
import { startPallu, type RunningPallu } from './pallu';
import type { Bench } from './run';

const ROWS = 50_000;
const LINES_OF_ORDER = 2;
const CUSTOMERS = 10_000;
const COLUMNS = 79;
const TICKS_A_SECOND = 100;

/** As wide and as heavy as Shopify's export: the columns that are not read are filled too. */
export function ordersFile(): File {
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const order = Math.floor(index / LINES_OF_ORDER);
    const customer = order % CUSTOMERS;
    const time = new Date(Date.UTC(2024, 0, 1) + order * 3e6).toISOString();
    const own = {
      'Financial Status': 'paid',
      'Fulfillment Status': 'fulfilled',
      Currency: 'INR',
      Total: '5000.00',
      'Billing Name': `Customer ${customer}`,
      'Shipping Street': `"${customer}, Weavers' Colony, Second Cross"`,
      'Shipping City': 'Hyderabad',
      'Shipping Zip': "'500001",
      'Shipping Country': 'IN',
    };
    const isFirst = index % LINES_OF_ORDER === 0;
    const cells = Object.entries({
      Name: `#${1001 + order}`,
      Email: `customer${customer}@example.com`,
      Phone: `'+91${9_845_000_000 + customer}`,
      'Created at': `${time.slice(0, 10)} ${time.slice(11, 19)} +0530`,
      'Lineitem quantity': '1',
      'Lineitem name': `Weaver’s Own Ikat Saree ${index % 997}`,
      'Lineitem price': '2500.00',
      ...own,
    }).map(([heading, cell]) => [heading, isFirst || !(heading in own) ? cell : '']);
    while (cells.length < COLUMNS)
      cells.push([`Other ${cells.length}`, isFirst && cells.length % 2 ? `unread ${order}` : '']);
    const line = cells.map(([, cell]) => cell).join();
    return index === 0 ? `${cells.map(([heading]) => heading).join()}\n${line}` : line;
  });
  return new File([rows.join('\n')], 'orders_export.csv');
}

export function usageOf({ pid = 0 }: RunningPallu): { cpu: number; peak: number } {
  const [user, system] =
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return { cpu: (Number(user) + Number(system)) / TICKS_A_SECOND, peak: Number(kilobytes) / 1024 };
}

async function measure(pallu: RunningPallu, file: File): Promise<Record<string, number>> {
  const { owner, call } = pallu;
  await owner.products.create({ name: 'Ikat', category: 'Silk', price: 900, stock: 1 });
  const waits: number[] = [];
  const finished = new AbortController();
  async function browse(): Promise<void> {
    while (!finished.signal.aborted) {
      const asked = performance.now();
      await call('/api/products/ikat');
      waits.push(performance.now() - asked);
      await sleep(50);
    }
  }

  const [began, before, browsing] = [performance.now(), usageOf(pallu), browse()];
  let move = await owner.moves.create([file]);
  const previewed = performance.now();
  move = await owner.moves.start(move._id);
  while (move.state === 'running') move = await sleep(250).then(() => owner.moves.get(move._id));
  const [ended, after] = [performance.now(), usageOf(pallu)];
  finished.abort();
  await browsing;

  const { total } = await owner.pastOrders.list({ limit: 1 });
  const customers = await owner.customers.list({ limit: 1 });
  check(
    total === ROWS / LINES_OF_ORDER && customers.total === CUSTOMERS,
    Buffer.from(`${total} orders came in.`),
  );
  waits.sort((left, right) => left - right);
  const figures = {
    'Preview (s)': (previewed - began) / 1000,
    'In all (s)': (ended - began) / 1000,
    'Server CPU (s)': after.cpu - before.cpu,
    'Peak (MB)': after.peak,
    'Shopper, median (ms)': waits[Math.floor(waits.length / 2)] ?? NaN,
    'Shopper, worst (ms)': waits.at(-1) ?? NaN,
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, Math.round(value)]),
  );
}

/** Uploads, previews and imports a big file of past orders, while a shopper keeps asking for a product. */
export async function measureMoving(bench: Bench): Promise<void> {
  const file = ordersFile();
  const results: Record<string, object> = {};
  for (const [name, url] of Object.entries({ SQLite: '', PostgreSQL: await bench.newDatabase() })) {
    const folder = join(bench.folder, `moving-${name}`);
    mkdirSync(folder);
    const pallu = await startPallu(folder, url);
    results[name] = await measure(pallu, file).finally(() => pallu.stop());
  }
  console.log(`\nMoving in ${ROWS} order rows (${Math.round(file.size / 2 ** 20)} MB)`);
  console.table(results);
}
