import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { makeCatalogue } from './catalogue';
import { printTable, rateOf } from './load';
import { importCatalogue, startPallu, workOf } from './pallu';
import type { Bench } from './run';
import { settle } from './settle';

const ROUNDS = 5;

const median = (rates: number[]): number =>
  rates.toSorted((left, right) => left - right)[Math.floor(rates.length / 2)] ?? 0;

/** Guest orders here and in another built checkout. They take turns, since a shared machine's speed drifts. */
export async function compareCheckouts(bench: Bench, other: string): Promise<void> {
  const catalogue = makeCatalogue(2000);
  const rows: (string | number)[][] = [];
  for (const database of ['PostgreSQL', 'SQLite']) {
    const shops = [];
    for (const root of [other, undefined]) {
      const url = database === 'SQLite' ? '' : await bench.newDatabase();
      const pallu = await startPallu(await mkdtemp(join(bench.folder, 'pallu-')), url, {}, root);
      await importCatalogue(pallu, catalogue);
      if (url) await settle(url);
      shops.push({ pallu, work: await workOf(pallu, catalogue), rates: [] as number[] });
    }
    for (let round = 0; round < ROUNDS; round++)
      for (const { work, rates } of round % 2 === 0 ? shops : shops.toReversed())
        rates.push(await rateOf((turn) => work.order(round * 100_000 + turn), bench.seconds));
    const [before = 0, now = 0] = shops.map(({ rates }) => median(rates));
    rows.push([database, before, now, now / before]);
    for (const { pallu } of shops) await pallu.stop();
  }
  printTable(['Guest orders a second', 'The other checkout', 'This one', 'Ratio'], rows);
}
