import { startShiprocket } from '@pallu/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { IN_KARNATAKA, IN_NEW_JERSEY, orderActions } from '../../testing/orders';
import { pdfPages } from '../../testing/readable';
import { dayActions } from '../../testing/shipping';

const courier = await startShiprocket();
afterAll(() => courier.close());
const shop = useShop({ gateway: true, env: courier.env });
const { place, steps, quote, configure, buyOnline } = orderActions(shop);
const { papers } = dayActions(shop);

/** A rupee for each gram, so that the price shows the weight. */
const BY_THE_GRAM = { fee: 1, byWeight: { grams: 1, fee: 1 } };
const PACKAGING = 50;

beforeAll(() =>
  configure({ shipping: { zones: [{ name: 'All', countries: ['IN', 'US'], ...BY_THE_GRAM }] } }),
);

const addQuilt = (fields) =>
  shop.addProduct({
    variants: [
      { title: 'Cot', weight: 400, stock: 9 },
      { title: 'King', weight: 2400, stock: 9 },
      { title: 'Single', stock: 9 },
    ],
    ...fields,
  });
const lineOf = ({ _id, variants }, index, quantity = 1) => ({
  id: _id,
  variantId: variants[index]._id,
  quantity,
});
const weighed = async (...lines) =>
  (await ok(quote(lines, { address: IN_KARNATAKA }))).shipping - PACKAGING;

test("shipping goes by the variant's weight, else the product's, the category's or the shop's", async () => {
  const quilt = await addQuilt({ weight: 1000 });
  expect(await weighed(lineOf(quilt, 0))).toBe(400);
  expect(await weighed(lineOf(quilt, 1))).toBe(2400);
  expect(await weighed(lineOf(quilt, 0, 2), lineOf(quilt, 2))).toBe(1800);

  const kota = (await ok(shop.guest.get('/api/categories'))).find(({ name }) => name === 'Kota');
  await ok(shop.owner.put(`/api/categories/${kota._id}`, { weight: 300 }));
  expect(await weighed(lineOf(await addQuilt({ category: 'Kota' }), 2))).toBe(300);
  expect(await weighed(lineOf(await addQuilt(), 2))).toBe(600);
  expect(await weighed(lineOf(await addQuilt({ unit: 'metre' }), 0, 2.5))).toBe(1000);
});

test('a weight stays through other edits, until it is cleared', async () => {
  const quilt = await addQuilt();
  const edit = (changes) => shop.owner.put(`/api/products/${quilt._id}`, changes);
  const ofFirst = (fields) => ({
    variants: quilt.variants.map(({ _id }, index) => ({ _id, ...(index === 0 && fields) })),
  });
  await ok(edit({ weight: 1000, ...ofFirst({ price: 1500 }) }));
  expect(await weighed(lineOf(quilt, 0))).toBe(400);
  for (const weight of [0, 0.4, 50_001])
    expect((await edit(ofFirst({ weight }))).body.fields).toHaveProperty(['variants.0.weight']);
  await ok(edit(ofFirst({ weight: null })));
  expect(await weighed(lineOf(quilt, 0))).toBe(1000);
});

test('a booking weighs the variant that was bought, even after it is removed', async () => {
  const quilt = await addQuilt({ weight: 1000 });
  const placed = await steps(await place([lineOf(quilt, 0)]), 'pack');
  const variants = quilt.variants.slice(1).map(({ _id }) => ({ _id }));
  await ok(shop.owner.put(`/api/products/${quilt._id}`, { variants }));
  await ok(shop.owner.post('/api/bookings', { parcels: [{ id: placed._id }] }));
  expect(courier.account.parcels).toMatchObject([{ weight: (400 + PACKAGING) / 1000 }]);
});

test('a customs sheet declares the weight of each variant', async () => {
  const quilt = await addQuilt();
  const placed = await buyOnline([lineOf(quilt, 0), lineOf(quilt, 1)], {
    address: IN_NEW_JERSEY,
    userPhone: '732 555 0123',
  });
  const text = (await pdfPages((await papers([placed])).bytes)).join(' ');
  expect(text).toMatch(/Cot.* 400 g.*King.* 2400 g.*Net 2800 g/s);
});
