import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '@pallu/rules';
import { launchPallu } from '@pallu/tooling/testing';
import Sqlite from 'better-sqlite3';
import { makeCatalogue } from './catalogue';
import { check, during, megabytesOf, printTable, rateOf, type Work } from './load';
import { importCatalogue, startPallu, workOf } from './pallu';
import type { Bench } from './run';
import { printScreens } from './screens';
import { settle } from './settle';
import { lastDays, printStalls } from './stalls';

const [SMALL, LARGE, REAL_ORDERS] = [2000, 20_000, 200];
const WORK = ['Category page', 'Product by slug', 'Search', "Admin's order list", 'Today'];

/** Placing them all would take too long, so the first orders are copied, each copy a day earlier. Half bring new customers. */
function multiplyOrders(file: string, total: number): void {
  const db = new Sqlite(file);
  // As long as a real id, and lower for an earlier day.
  const ofCopy = (column: string, copy = 'copy'): [string, string] => [
    column,
    `printf('%04x', 4096 - ${copy}) || substr(${column}, 5)`,
  ];
  const earlier = (column: string): [string, string] => [column, `${column} - copy * ${DAY}`];
  const fresh = new Map([
    ...['id', 'order_id', 'line_id', 'shipment_id', 'payment_id', 'token', 'key'].map((column) =>
      ofCopy(column),
    ),
    ofCopy('customer_id', '((copy - 1) / 2 * 2 + 1)'),
    ...[
      'created_at',
      'confirmed_at',
      'issued_at',
      'dispatched_at',
      'delivered_at',
      'active_at',
    ].map(earlier),
    ['orders.number', `number + copy * ${REAL_ORDERS}`],
    ['documents.number', "number || '-' || copy"],
  ]);
  const tables =
    'customers orders order_lines order_events shipments payments money_movements documents line_earnings';
  for (const table of tables.split(' ')) {
    const values = db
      .prepare<[], { name: string }>(`select name from pragma_table_info('${table}')`)
      .all()
      .map(({ name }) => fresh.get(`${table}.${name}`) ?? fresh.get(name) ?? name);
    const step = table === 'customers' ? 2 : 1;
    db.exec(`
      with recursive copies (copy) as (select 1 union all select copy + ${step} from copies where copy + ${step} < ${total / REAL_ORDERS})
      insert into ${table} select ${values.join(', ')} from ${table}, copies`);
  }
  db.exec(`update counters set value = ${total} where name = 'order'`).close();
}

/** Milliseconds for each kind of work, one request at a time. */
async function timesOf(
  dataDir: string,
  products: number,
  seconds: number,
  databaseUrl?: string,
): Promise<number[]> {
  const pallu = await startPallu(dataDir, databaseUrl);
  const { listing, product, search } = await workOf(pallu, makeCatalogue(products));
  const orders: Work = async (turn) => {
    const { body } = await pallu.call(`/api/orders?limit=5&page=${1 + (turn % 20)}`, undefined, {
      cookie: pallu.owner.cookie,
    });
    check(String(body).split('"token":').length === 6, body);
  };
  const today: Work = () => pallu.call('/api/today', undefined, { cookie: pallu.owner.cookie });
  const times: number[] = [];
  for (const work of [listing, product, search, orders, today])
    times.push(1000 / (await rateOf(work, seconds, 1)));
  await pallu.stop();
  return times;
}

/** The same shop in both databases. Gives the import's seconds, megabytes and slowest page. */
async function fillShop(dataDir: string, databaseUrl: string, products: number): Promise<number[]> {
  const catalogue = makeCatalogue(products);
  const pallu = await startPallu(dataDir);

  let slowest = 0;
  const browse: Work = async () => {
    const asked = performance.now();
    await pallu.call('/api/products?limit=24');
    slowest = Math.max(slowest, performance.now() - asked);
  };
  const start = performance.now();
  await during(browse, 100, importCatalogue(pallu, catalogue));
  const importing = [(performance.now() - start) / 1000, megabytesOf(pallu.pid, 'VmHWM'), slowest];

  const { order } = await workOf(pallu, catalogue);
  for (let turn = 0; turn < REAL_ORDERS; turn++) await order(turn);
  for await (const { _id } of pallu.owner.orders.iterate()) {
    for (const step of ['dispatch', 'deliver'] as const)
      await pallu.owner.orders.step(_id, { step });
    await pallu.owner.orders.recordPayment(_id, { method: 'cod' });
  }
  await pallu.stop();
  multiplyOrders(join(dataDir, 'pallu.sqlite'), products * 5);

  // A report adds up the days that it lacks, as a shop would have done day by day.
  const grown = await startPallu(dataDir, '', { DAILY_BACKUP: 'off' });
  await grown.call(`/api/earnings?${lastDays(366)}`, undefined, { cookie: grown.owner.cookie });
  await grown.stop();

  const copying = launchPallu(['copy-to-postgres', databaseUrl], {
    cwd: dataDir,
    env: { DATA_DIR: dataDir },
  });
  if ((await copying.exited) !== 0) throw new Error(copying.output());
  await settle(databaseUrl);
  return importing;
}

async function measureSize(
  bench: Bench,
  products: number,
): Promise<{ sqlite: number[]; postgres: number[]; importing: number[] }> {
  console.log(`${products} products and ${products * 5} orders.`);
  const dataDir = await mkdtemp(join(bench.folder, 'growth-'));
  const databaseUrl = await bench.newDatabase();
  const importing = await fillShop(dataDir, databaseUrl, products);
  const seconds = bench.seconds / 2;
  const sqlite = await timesOf(dataDir, products, seconds);
  const postgres = await timesOf(dataDir, products, seconds, databaseUrl);
  if (products === LARGE) {
    await printScreens(dataDir, databaseUrl);
    // Last, since its sale changes a price.
    await printStalls(dataDir);
  }
  return { importing, sqlite, postgres };
}

export async function measureGrowth(bench: Bench): Promise<void> {
  const [small, large] = [await measureSize(bench, SMALL), await measureSize(bench, LARGE)];
  printTable(
    [
      'Milliseconds',
      'PostgreSQL',
      'Ten times the size',
      'Ratio',
      'SQLite',
      'Ten times the size',
      'Ratio',
    ],
    WORK.map((name, index) => [
      name,
      ...(['postgres', 'sqlite'] as const).flatMap((database) => {
        const [before = NaN, after = NaN] = [small[database][index], large[database][index]];
        return [before, after, after / before];
      }),
    ]),
  );
  printTable(
    ['Import on SQLite', 'Seconds', 'Peak megabytes', 'Slowest page meanwhile, ms'],
    [['20,000 rows', ...large.importing]],
  );
}
