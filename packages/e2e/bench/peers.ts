import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCatalogue, type Catalogue } from './catalogue';
import { startCeiling } from './ceiling';
import { during, idleMegabytesOf, printTable, rateOf, type Shop, type ShowPicture } from './load';
import { importCatalogue, picturesOf, renderPages, startPallu, workOf } from './pallu';
import { photographs } from './photographs';
import type { Bench } from './run';
import { settle } from './settle';
import { startVendure, VENDURE_VERSION } from './vendure';

const WORK = {
  listing: 'Category page',
  product: 'Product by slug',
  search: 'Search',
  order: 'Guest order',
};
const READS = ['listing', 'product', 'search'] as const;
const ORDER_INTERVAL = 50;
const PHOTOGRAPHS = 12;

type Rates = Partial<Record<keyof Shop, number>>;

async function ratesOf(shop: Partial<Shop>, seconds: number): Promise<Rates> {
  const rates: Rates = {};
  for (const name of Object.keys(WORK) as (keyof Shop)[])
    if (shop[name]) rates[name] = await rateOf(shop[name], seconds);
  return rates;
}

async function megabytesAfterPictures(
  show: ShowPicture,
  ...pids: (number | undefined)[]
): Promise<number> {
  for await (const photo of photographs(PHOTOGRAPHS)) await show(photo);
  return idleMegabytesOf(...pids);
}

async function measurePallu(
  { folder, seconds }: Bench,
  catalogue: Catalogue,
  databaseUrl?: string,
): Promise<{ memory: number; alone: Rates; busy: Rates; ceiling: Rates }> {
  const dataDir = await mkdtemp(join(folder, 'pallu-'));
  const stocking = await startPallu(dataDir, databaseUrl);
  await importCatalogue(stocking, catalogue);
  await stocking.stop();
  if (databaseUrl) await settle(databaseUrl);

  // Like Vendure, it is started afresh on a full database.
  const pallu = await startPallu(dataDir, databaseUrl);
  const shop = await workOf(pallu, catalogue);
  const alone = await ratesOf(shop, seconds);
  const busy: Rates = {};
  for (const name of READS)
    busy[name] = await during(shop.order, ORDER_INTERVAL, rateOf(shop[name], seconds));

  await renderPages(pallu, catalogue);
  const memory = await megabytesAfterPictures(picturesOf(pallu), pallu.pid);

  const bare = databaseUrl ? await startCeiling(pallu.call, catalogue, dataDir) : undefined;
  await pallu.stop();
  const ceiling = await ratesOf(bare ?? {}, seconds);
  bare?.stop();
  return { memory, alone, busy, ceiling };
}

export async function comparePeers(bench: Bench): Promise<void> {
  const catalogue = makeCatalogue(2000);
  console.log(
    `Vendure ${VENDURE_VERSION}: installing, stocking and measuring. This takes minutes.`,
  );
  const peerDatabase = await bench.newDatabase();
  const vendure = await startVendure(
    join(tmpdir(), `pallu-bench-vendure-${VENDURE_VERSION}`),
    peerDatabase,
    catalogue,
  );
  await settle(peerDatabase);
  const peer = await ratesOf(vendure, bench.seconds);
  const peerMemory = await megabytesAfterPictures(vendure.showPicture, ...vendure.pids);
  vendure.stop();

  console.log('Pallu on PostgreSQL, and the ceiling.');
  const postgres = await measurePallu(bench, catalogue, await bench.newDatabase());
  console.log('Pallu on SQLite.');
  const sqlite = await measurePallu(bench, catalogue);

  const names = Object.keys(WORK) as (keyof Shop)[];
  const ratio = (rate = NaN, base?: number): number | string => (base ? rate / base : '');
  printTable(
    ['A second', 'Vendure', 'Pallu', '× Vendure', 'Ceiling', 'Of the ceiling', 'Pallu on SQLite'],
    names.map((name) => {
      const [rate, ceiling] = [postgres.alone[name], postgres.ceiling[name]];
      return [
        WORK[name],
        peer[name] ?? '',
        rate ?? '',
        ratio(rate, peer[name]),
        ceiling ?? '',
        ratio(rate, ceiling),
        sqlite.alone[name] ?? '',
      ];
    }),
  );
  printTable(
    [
      `While up to ${1000 / ORDER_INTERVAL} orders a second are placed`,
      'Pallu',
      '× idle Vendure',
      'Pallu on SQLite',
    ],
    READS.map((name) => [
      WORK[name],
      postgres.busy[name] ?? '',
      ratio(postgres.busy[name], peer[name]),
      sqlite.busy[name] ?? '',
    ]),
  );
  printTable(
    ['After pages and pictures', 'Vendure with its worker', 'Pallu', 'Share', 'Pallu on SQLite'],
    [['Megabytes', peerMemory, postgres.memory, postgres.memory / peerMemory, sqlite.memory]],
  );
}
