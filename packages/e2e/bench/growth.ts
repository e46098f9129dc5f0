import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { launchPallu } from '@pallu/tooling/testing';
import Sqlite from 'better-sqlite3';
import { makeCatalogue } from './catalogue';
import { check, during, megabytesOf, printTable, rateOf, type Work } from './load';
import { importCatalogue, startPallu, workOf } from './pallu';
import type { Bench } from './run';

const REAL_ORDERS = 200;
const WORK = ['Category page', 'Product by slug', 'Search', "Admin's order list"];

/** Placing them all would take too long, so the first orders are copied, each copy a day earlier. */
function multiplyOrders(file: string, total: number): void {
  const db = new Sqlite(file);
  const fresh: Record<string, string> = {
    id: "id || '-' || copy",
    order_id: "order_id || '-' || copy",
    token: "token || '-' || copy",
    number: `number + copy * ${REAL_ORDERS}`,
    created_at: 'created_at - copy * 86400000',
  };
  for (const table of ['orders', 'order_lines', 'order_events']) {
    const columns = db
      .prepare<[], { name: string }>(`select name from pragma_table_info('${table}')`)
      .all();
    db.exec(`
      with recursive copies (copy) as (select 1 union all select copy + 1 from copies where copy < ${total / REAL_ORDERS - 1})
      insert into ${table} select ${columns.map(({ name }) => fresh[name] ?? name).join(', ')} from ${table}, copies`);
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
  const times: number[] = [];
  for (const work of [listing, product, search, orders])
    times.push(1000 / (await rateOf(work, seconds, 1)));
  await pallu.stop();
  return times;
}

async function measureSize(
  bench: Bench,
  products: number,
): Promise<{ sqlite: number[]; postgres: number[]; importing: number[] }> {
  console.log(`${products} products and ${products * 5} orders.`);
  const catalogue = makeCatalogue(products);
  const dataDir = await mkdtemp(join(bench.folder, 'growth-'));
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
  await pallu.stop();
  multiplyOrders(join(dataDir, 'pallu.sqlite'), products * 5);

  const databaseUrl = await bench.newDatabase();
  const copying = launchPallu(['copy-to-postgres', databaseUrl], {
    cwd: dataDir,
    env: { DATA_DIR: dataDir },
  });
  if ((await copying.exited) !== 0) throw new Error(copying.output());
  const seconds = bench.seconds / 2;
  return {
    importing,
    sqlite: await timesOf(dataDir, products, seconds),
    postgres: await timesOf(dataDir, products, seconds, databaseUrl),
  };
}

export async function measureGrowth(bench: Bench): Promise<void> {
  const [small, large] = [await measureSize(bench, 2000), await measureSize(bench, 20_000)];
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
