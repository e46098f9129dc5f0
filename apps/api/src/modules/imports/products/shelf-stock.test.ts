import { MINUTE } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { exportedRows, formOf, imported, savedByExcel, warned } from '../../../testing/imports';
import { orderActions } from '../../../testing/orders';

const shop = useShop();
const { act, place, steps } = orderActions(shop);

let serial = 0;
const addPiece = (stock) =>
  shop.addProduct({ variants: [{ sku: `SHELF-${++serial}`, price: 2000, stock }] });
const sheet = (stock) => `SKU,Stock\nSHELF-${serial},${stock}`;
const sendBack = (order) =>
  ok(
    act(order, 'returns', {
      lines: [{ lineId: order.products[0].lineId, quantity: 1, restock: true }],
    }),
  );

test.each([
  [[], 1, 0],
  [['pack'], 1, 0],
  [[], 3, 2],
  [[], '', 0],
  [['dispatch'], 1, 1],
  [['cancel'], 2, 2],
])(
  'of a piece that is ordered, after %j, a count of %j leaves %i on sale',
  async (taken, count, left) => {
    const piece = await addPiece(1);
    await steps(await place([piece]), ...taken);
    await imported(shop, sheet(count));
    expect(await shop.stockOf(piece)).toBe(left);
  },
);

test('a piece that is sold and sent while the preview is read stays sold', async () => {
  const piece = await addPiece(1);
  const importJob = await ok(shop.owner.post('/api/moves', formOf({ 'stock.csv': sheet(1) })));
  await shop.wait(MINUTE);
  await steps(await place([piece]), 'dispatch');
  await ok(shop.owner.post(`/api/moves/${importJob._id}/start`, {}));
  await shop.runJobs();
  expect((await ok(shop.owner.get(`/api/moves/${importJob._id}`))).state).toBe('done');
  expect(await shop.stockOf(piece)).toBe(0);
});

test('a piece that is kept for an exchange stays off sale', async () => {
  const order = await steps(await place([await addPiece(1)]), 'deliver');
  const replacement = await addPiece(1);
  const returns = [{ lineId: order.products[0].lineId, quantity: 1, restock: true }];
  const add = [{ id: replacement._id, quantity: 1 }];
  await ok(act(order, 'amendments', { returns, add, awaitReturn: true }));
  await imported(shop, sheet(1));
  expect(await shop.stockOf(replacement)).toBe(0);
});

test('an export counts what is on the shelf, and comes back changing nothing', async () => {
  const piece = await addPiece(3);
  await place([piece]);
  const rows = await exportedRows(shop);
  expect(rows.at(-1).stock).toBe('3');
  expect(await imported(shop, savedByExcel(rows))).toMatchObject({ unchanged: rows.length });
  expect(await shop.stockOf(piece)).toBe(2);
  await imported(shop, savedByExcel([{ ...rows.at(-1), stock: '4' }]));
  expect(await shop.stockOf(piece)).toBe(3);
});

test('orders for more than a count found give back only the pieces that exist', async () => {
  const piece = await addPiece(3);
  const orders = [await place([piece]), await place([piece]), await place([piece])];
  await imported(shop, sheet(1));
  expect((await exportedRows(shop)).at(-1).stock).toBe('1');
  const left = [];
  for (const order of orders) {
    await steps(order, 'cancel');
    left.push(await shop.stockOf(piece));
  }
  expect(left).toEqual([0, 0, 1]);
});

test('a piece that a count missed, and that is sent all the same, is on sale when it is returned', async () => {
  const piece = await addPiece(1);
  const order = await place([piece]);
  await imported(shop, sheet(0));
  await sendBack(await steps(order, 'dispatch', 'deliver'));
  expect(await shop.stockOf(piece)).toBe(1);
});

test.each([
  [5, 4],
  [0, 0],
])(
  'after a first count of %i, an order from before it gives back what is there',
  async (count, left) => {
    const piece = await addPiece(null);
    const order = await place([piece]);
    await imported(shop, sheet(count));
    expect(await shop.stockOf(piece)).toBe(left);
    await steps(order, 'cancel');
    expect(await shop.stockOf(piece)).toBe(count);
  },
);

/** Previews a count, lets something happen, and imports it. */
async function importAround(count, meanwhile) {
  await imported(shop, sheet(count), '?dryRun=true');
  await shop.wait(MINUTE);
  await meanwhile();
  await shop.wait(MINUTE);
  await imported(shop, sheet(count));
}

test('a piece that is sold and sent after a dry run stays sold', async () => {
  const piece = await addPiece(1);
  await importAround(1, async () => steps(await place([piece]), 'dispatch'));
  expect(await shop.stockOf(piece)).toBe(0);
});

test.each([
  [1, 1, 5],
  [1, 5, 5],
  [null, 3, 0],
])(
  'of %j, with a count of %i previewed, a stock of %i that is set by hand stays',
  async (before, count, stock) => {
    const piece = await addPiece(before);
    await importAround(count, () =>
      ok(shop.owner.put(`/api/products/${piece._id}`, { stock, stockCounted: true })),
    );
    expect(await shop.stockOf(piece)).toBe(stock);
  },
);

test('a piece that is returned during the preview is added to the count', async () => {
  const piece = await addPiece(1);
  const order = await steps(await place([piece]), 'dispatch', 'deliver');
  await importAround(2, () => sendBack(order));
  expect(await shop.stockOf(piece)).toBe(3);
});

test('products and their inventory are previewed as they will be, the first time and again', async () => {
  const files = (price, stock) =>
    formOf({
      'products.csv': `Handle,Title,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Price\nboth,Both,Default Title,shopify,0,${price}`,
      'inventory.csv': `Handle,Title,Option1 Value,Location,Available\nboth,Both,Default Title,Studio,${stock}`,
    });
  for (const [price, stock] of [
    [900, 2],
    [1200, 7],
  ])
    for (const path of ['/api/imports?dryRun=true', '/api/imports']) {
      const report = await ok(shop.owner.post(path, files(price, stock)));
      expect(report.files.map((file) => file.report.products)).toMatchObject([
        [{ sourceKey: 'shopify:both', price }],
        [{ sourceKey: 'shopify:both', price, stock }],
      ]);
      expect(warned(report, 'restocks')).toBeUndefined();
    }
});
