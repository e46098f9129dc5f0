import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Live } from '@pallu/sdk/admin';
import { WebSocket } from 'undici';
import { connectTo, megabytesOf, printTable } from './load';
import { startPallu, type RunningPallu } from './pallu';
import type { Bench } from './run';

const [SHOPPERS, PIECES, ARRIVAL] = [2000, 40, 10_000];
/** How many tap each piece at once, and how long it is on show. */
const [RACERS, ON_SHOW] = [25, 1000];

const headersOf = (shopper: number): Record<string, string> => ({
  'x-forwarded-for': `198.19.${shopper >> 8}.${shopper & 255}`,
});

async function goLive({ owner }: RunningPallu): Promise<Live> {
  const productIds = [];
  for (let number = 1; number <= PIECES; number++) {
    const piece = { name: `Saree ${number}`, category: 'Silk', price: 2000, stock: 1 };
    productIds.push((await owner.products.create(piece))._id);
  }
  return owner.lives.start({ productIds });
}

/** Socket.IO's frames by hand, so that 2,000 clients leave the cores to the server. */
function watch(
  apiUrl: string,
  slug: string,
  onBooked: (number: number) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(`${apiUrl}/socket.io/?EIO=4&transport=websocket`);
  const seen = new Set<number>();
  return new Promise((resolve, reject) => {
    socket.onerror = reject;
    socket.onmessage = ({ data }) => {
      const frame = String(data);
      if (frame.startsWith('0')) socket.send('40');
      if (frame.startsWith('40')) socket.send(`42${JSON.stringify(['watchLive', slug])}`);
      if (frame === '2') socket.send('3');
      if (frame.startsWith('42')) resolve(socket);
      for (const [, digits] of frame.matchAll(/"number":(\d+),[^\]]*"state":"booked"/g)) {
        if (!seen.has(Number(digits))) onBooked(Number(digits));
        seen.add(Number(digits));
      }
    };
  });
}

async function run(pallu: RunningPallu): Promise<(string | number)[]> {
  const { _id, slug } = await goLive(pallu);
  const [shop, api] = [connectTo(pallu.shopUrl, 200), connectTo(pallu.apiUrl, 200)];
  const tappedAt = new Map<number, number>();
  const delays: number[] = [];
  let failures = 0;
  const sockets = await Promise.all(
    Array.from({ length: SHOPPERS }, async (_, shopper) => {
      await sleep((ARRIVAL * shopper) / SHOPPERS);
      const { body } = await shop(`/live/${slug}`, undefined, headersOf(shopper));
      if (!body.includes(`Saree ${PIECES}`)) failures++;
      return watch(pallu.apiUrl, slug, (number) =>
        delays.push(performance.now() - (tappedAt.get(number) ?? 0)),
      );
    }),
  );

  for (let number = 1; number <= PIECES; number++) {
    await pallu.owner.lives.update(_id, { showing: number });
    tappedAt.set(number, performance.now());
    const taps = Array.from({ length: RACERS }, (_, racer) => {
      const shopper = (number - 1) * RACERS + racer;
      const buyer = { name: `Shopper ${shopper}`, phone: String(9_000_000_000 + shopper) };
      const path = `/api/live-pages/${slug}/visitors/${crypto.randomUUID()}/claims`;
      return api(path, { number, buyer }, headersOf(shopper)).catch(() => failures++);
    });
    await Promise.all([...taps, sleep(ON_SHOW)]);
  }

  const { claims, bills } = await pallu.owner.lives.end(_id);
  const sold = bills.flatMap(({ pieces }) => pieces);
  for (const socket of sockets) socket.close();
  delays.sort((left, right) => left - right);
  const within = (share: number): number =>
    delays[Math.ceil(share * SHOPPERS * PIECES) - 1] ?? Infinity;
  return [
    `${sold.length} (${new Set(sold).size} different)`,
    claims.length - sold.length,
    failures,
    ...[0.5, 0.99, 1].map(within),
    megabytesOf(pallu.pid, 'VmHWM'),
  ];
}

export async function measureLive(bench: Bench): Promise<void> {
  const rows = [];
  for (const database of ['', await bench.newDatabase()]) {
    const env = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' };
    const pallu = await startPallu(await mkdtemp(join(bench.folder, 'live-')), database, env);
    rows.push([database ? 'PostgreSQL' : 'SQLite', ...(await run(pallu))]);
    await pallu.stop();
  }
  printTable(
    [
      'Database',
      'Sold',
      'Queued',
      'Failures',
      'Half know, ms',
      '99% know, ms',
      'All know, ms',
      'Peak megabytes',
    ],
    rows,
  );
}
