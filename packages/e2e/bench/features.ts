import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { dayOf } from '@pallu/rules';
import type { AdminClient, Product } from '@pallu/sdk/admin';
import { orderOf } from '../faults/orders';
import { printTable } from './load';
import { startPallu } from './pallu';
import type { Bench } from './run';
import { stallOf } from './stalls';

const PRODUCTS = 5000;

/** Gets ready, untimed, and gives the call that is timed. */
type Prepare = (owner: AdminClient, pieces: Product[]) => Promise<Timed> | Timed;
type Timed = () => Promise<unknown>;

const idsOf = (pieces: Product[]): string[] => pieces.map(({ _id }) => _id);
const cartOf = (pieces: Product[]): { id: string; quantity: number }[] =>
  pieces.map(({ _id }) => ({ id: _id, quantity: 1 }));

let lastPhone = 9_000_000_000;
const newPhone = (): string => String(++lastPhone);

/** Each with a small size and a large one, which is its limit where it has one. */
const FEATURES: [name: string, sizes: [number, number], prepare: Prepare][] = [
  [
    'Go live: pieces',
    [10, 240],
    (owner, pieces) => () => owner.lives.start({ productIds: idsOf(pieces) }),
  ],
  [
    'Book a piece: pieces in the live',
    [10, 240],
    async (owner, pieces) => {
      const { _id } = await owner.lives.start({ productIds: idsOf(pieces) });
      return () => owner.lives.claim(_id, { number: 1, buyer: { name: 'A', phone: newPhone() } });
    },
  ],
  [
    'End a live: bills',
    [10, 240],
    async (owner, pieces) => {
      const { _id } = await owner.lives.start({ productIds: idsOf(pieces) });
      for (let number = 1; number <= pieces.length; number++)
        await owner.lives.claim(_id, { number, buyer: { name: `B ${number}`, phone: newPhone() } });
      return () => owner.lives.end(_id);
    },
  ],
  [
    'Merge: orders',
    [2, 20],
    async (owner, pieces) => {
      const [userPhone, ids] = [newPhone(), [] as string[]];
      for (const { _id } of pieces)
        ids.push((await owner.checkout.placeOrder({ ...orderOf([_id]), userPhone })).order._id);
      const [kept = '', ...orderIds] = ids;
      return () => owner.orders.merge(kept, { orderIds });
    },
  ],
  [
    'Sell at the counter: lines',
    [1, 100],
    (owner, pieces) => async () => {
      const { _id, total } = await owner.counter.begin({ cartItems: cartOf(pieces) });
      await owner.counter.pay(_id, { cash: total });
    },
  ],
  [
    'Open and close a stall: pieces',
    [10, 500],
    (owner, pieces) => async () =>
      owner.stalls.close((await owner.stalls.open({ cartItems: cartOf(pieces) }))._id),
  ],
  [
    'Print tags: products',
    [10, 500],
    (owner, pieces) => () => owner.tags.print({ productIds: idsOf(pieces) }),
  ],
  [
    'Count the shelf: pieces',
    [10, 5000],
    (owner, pieces) => () =>
      owner.tags.countStock({
        items: pieces.flatMap(({ variants }) =>
          variants.map(({ _id }) => ({ variantId: _id, quantity: 1 })),
        ),
      }),
  ],
  [
    'Stock by SKU: items',
    [10, 500],
    (owner, pieces) => () =>
      owner.products.setStock({
        items: pieces.flatMap(({ variants }) => variants.map(({ sku }) => ({ sku, onHand: 2 }))),
      }),
  ],
  [
    'Check a bank statement: rows',
    [10, 5000],
    (owner, pieces) => {
      const rows = pieces.map((_, row) => `${dayOf(Date.now())},UPI/${4e11 + row}/Saree,,2000`);
      const file = new File([['Date,Narration,Debit,Credit', ...rows].join('\n')], 'bank.csv');
      return () => owner.today.checkStatement(file);
    },
  ],
  [
    'Read the feed: events',
    [10, 100],
    (owner, pieces) => () => owner.events.list({ limit: pieces.length }),
  ],
];

async function timesOn({ folder }: Bench, databaseUrl: string): Promise<number[][]> {
  const pallu = await startPallu(await mkdtemp(join(folder, 'features-')), databaseUrl);
  const { owner } = pallu;
  const rows = Array.from({ length: PRODUCTS }, (_, n) => `Saree ${n},S-${n},Silk,500,2`);
  await owner.imports.products(
    new File([['Name,SKU,Category,Price,Stock', ...rows].join('\n')], 'bench.csv'),
  );
  const { items } = await owner.products.list();
  const times: number[][] = [];
  let used = 0;
  for (const [, [small, large], prepare] of FEATURES) {
    const figures: number[][] = [];
    // The first is not counted: it loads and compiles the code.
    for (const size of [small, small, large]) {
      const pieces = size === PRODUCTS ? items : items.slice(used, (used += size));
      const work = await prepare(owner, pieces);
      const start = performance.now();
      const stall = await stallOf(pallu, work);
      figures.push([performance.now() - start, stall]);
    }
    times.push([figures[1]?.[0] ?? NaN, ...(figures[2] ?? [])]);
  }
  await pallu.stop();
  return times;
}

/** The seller's larger writes, through the SDK. */
export async function measureFeatures(bench: Bench): Promise<void> {
  const sqlite = await timesOn(bench, '');
  const postgres = await timesOn(bench, await bench.newDatabase());
  const columns = ['small', 'large', 'holds others up'];
  printTable(
    [
      'Milliseconds',
      'Sizes',
      ...['SQLite', 'PostgreSQL'].flatMap((name) => columns.map((each) => `${name}, ${each}`)),
    ],
    FEATURES.map(([name, sizes], row) => [
      name,
      sizes.join(', '),
      ...(sqlite[row] ?? []),
      ...(postgres[row] ?? []),
    ]),
  );
}
