import { once } from 'node:events';
import { spawn } from 'node:child_process';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePorts } from '@pallu/tooling/testing';
import type { Lot } from '@pallu/sdk/admin';
import { orderOf } from '../faults/orders';
import { connectTo, during, megabytesOf, printTable, rateOf, Refusal, type Call } from './load';
import { startPallu, type RunningPallu } from './pallu';
import { photographs } from './photographs';
import type { Bench } from './run';

const [SHOPPERS, PIECES, ARRIVAL] = [3000, 60, 10_000];
/** From publishing to opening: less than a seller takes to send the link round. */
const NOTICE = 60_000;
const CARD = /\/media\/[\w-]+\.w400\.webp/g;
const GZIP = { 'accept-encoding': 'gzip' };

async function scheduleLot({ owner }: RunningPallu): Promise<Lot> {
  await owner.settings.update({ payments: { upi: true, upiAddress: 'bench@example' } });
  const { _id, sheet } = await owner.lots.create();
  const pieces = Array.from({ length: PIECES }, (_, index) => ({
    name: `Saree ${index + 1}`,
    price: 2000,
    photos: [{ key: String(index), takenAt: 0 }],
  }));
  await owner.lots.save(_id, { ...sheet, title: 'Friday', category: 'Silk', pieces });
  let key = 0;
  for await (const photo of photographs(PIECES))
    await owner.lots.uploadPhoto(_id, String(key++), photo);
  return owner.lots.publish(_id, { at: new Date(Date.now() + NOTICE).toISOString() });
}

async function race(pallu: RunningPallu, lot: Lot, shop: Call): Promise<(string | number)[]> {
  const api = connectTo(pallu.apiUrl, 200);
  const path = new URL(lot.url ?? '').pathname;
  const seen = { pages: 0, pictures: 0, errors: 0, slowestPage: 0 };
  const note = (error: unknown): undefined => {
    if (!(error instanceof Refusal) || error.status >= 500) seen.errors++;
  };

  async function visit(shopper: number): Promise<void> {
    await sleep((ARRIVAL * shopper) / SHOPPERS);
    const ip = shopper % 3 === 0 ? '198.18.0.1' : `198.19.${shopper >> 8}.${shopper & 255}`;
    const headers = { 'x-forwarded-for': ip };
    const asked = performance.now();
    const page = String((await shop(path, undefined, headers)).body);
    seen.slowestPage = Math.max(seen.slowestPage, performance.now() - asked);
    const pictures = [...new Set(page.match(CARD))];
    if (lot.products.every(({ slug }) => page.includes(`href="/product/${slug}"`))) seen.pages++;

    const order = {
      ...orderOf([lot.products[(shopper * 7) % PIECES]?._id ?? '']),
      userEmail: `shopper-${shopper}@example.com`,
      userPhone: String(9_000_000_000 + shopper),
      paymentMethod: shopper % 2 === 0 ? 'upi' : 'cod',
    };
    const buying = api('/api/checkout/orders', order, headers).catch(note);
    // Six at a time, as a browser would.
    await Promise.all(
      Array.from({ length: 6 }, async () => {
        for (let next = pictures.pop(); next; next = pictures.pop())
          if (await api(next, undefined, headers).catch(note)) seen.pictures++;
      }),
    );
    await buying;
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: SHOPPERS }, (_, each) => visit(each).catch(note)));
  const seconds = (performance.now() - start) / 1000;
  const { total: sold } = await pallu.owner.orders.list({ limit: 1 });
  const { pages, pictures, errors, slowestPage } = seen;
  return [
    String(pages),
    String(pictures),
    sold,
    errors,
    slowestPage,
    seconds,
    megabytesOf(pallu.pid, 'VmHWM'),
  ];
}

const BARE = `
  const body = require('node:fs').readFileSync(process.argv[1]);
  require('node:http')
    .createServer((request, response) => response.writeHead(200, { 'content-length': body.length }).end(body))
    .listen(process.argv[2], '127.0.0.1', () => console.log('Ready'));`;

async function bareRate(body: Buffer, { folder, seconds }: Bench): Promise<number> {
  const [file, [port]] = [join(folder, 'page'), await freePorts(1)];
  await writeFile(file, body);
  const server = spawn(process.execPath, ['-e', BARE, file, String(port)]);
  await once(server.stdout, 'data');
  const call = connectTo(`http://127.0.0.1:${String(port)}`);
  return rateOf(() => call('/'), seconds / 2).finally(() => server.kill());
}

/** Each sale is of a piece on both pages, so each makes them stale. */
async function pageRates(
  bench: Bench,
  pallu: RunningPallu,
  lot: Lot,
  shop: Call,
): Promise<(string | number)[][]> {
  const { _id } = await pallu.owner.products.update(lot.products.at(-1)?._id ?? '', {
    stock: 10_000,
  });
  const sell = (): Promise<unknown> =>
    pallu.owner.orders.sellInChat({
      cartItems: [{ id: _id, quantity: 1 }],
      paidBy: 'cash',
      handedOver: true,
    });
  const rows = [];
  for (const path of [new URL(lot.url ?? '').pathname, '/fabrics/silk']) {
    const read = (): ReturnType<Call> => shop(path, undefined, GZIP);
    const quiet = await rateOf(read, bench.seconds / 2);
    const selling = await during(sell, 200, rateOf(read, bench.seconds / 2));
    const bare = await bareRate((await read()).body, bench);
    rows.push([path, quiet, selling, bare, quiet / bare, selling / bare]);
  }
  return rows;
}

export async function measureDrop(bench: Bench): Promise<void> {
  const pallu = await startPallu(await mkdtemp(join(bench.folder, 'drop-')), '', {
    RATE_LIMITS: 'on',
    TRUST_PROXY: 'loopback',
  });
  console.log(`Uploading ${PIECES} photographs.`);
  const lot = await scheduleLot(pallu);
  await sleep(NOTICE + 1500);
  const shop = connectTo(pallu.shopUrl, 200);
  printTable(
    [
      'Whole pages',
      'Pictures',
      'Sold',
      'Failures',
      'Slowest page, ms',
      'Seconds',
      'Peak megabytes',
    ],
    [await race(pallu, lot, shop)],
  );
  printTable(
    [
      'Rendered, a second',
      'Quiet',
      'While 5 a second sell',
      'Bare node:http',
      'Share',
      'Share while selling',
    ],
    await pageRates(bench, pallu, lot, shop),
  );
  await pallu.stop();
}
