import { MINUTE } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { exportedRows, formOf, imported, savedByExcel } from '../../../testing/imports';
import { orderActions } from '../../../testing/orders';

const shop = useShop();
const { place, steps } = orderActions(shop);

let serial = 0;
const addPiece = (stock) =>
  shop.addProduct({ variants: [{ sku: `SHELF-${++serial}`, price: 2000, stock }] });
const sheet = (stock) => `SKU,Stock\nSHELF-${serial},${stock}`;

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
  const move = await ok(shop.owner.post('/api/moves', formOf({ 'stock.csv': sheet(1) })));
  await shop.wait(MINUTE);
  await steps(await place([piece]), 'dispatch');
  await ok(shop.owner.post(`/api/moves/${move._id}/start`, {}));
  await shop.runJobs();
  expect((await ok(shop.owner.get(`/api/moves/${move._id}`))).state).toBe('done');
  expect(await shop.stockOf(piece)).toBe(0);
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
