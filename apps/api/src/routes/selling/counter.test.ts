import { HOUR, MINUTE } from '@pallu/rules';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { exportedRows, imported, savedByExcel } from '../../testing/imports';
import {
  cartOf,
  expectStockToEqualItsLedger,
  GST_SELLER,
  netOf,
  orderActions,
} from '../../testing/orders';
import { pdfPages } from '../../testing/readable';
import { barcodesIn } from '../../testing/shipping';

const shop = useShop({ now: '2026-11-02T10:00:00+05:30' });
const { place, tryOrder, act, steps, reread, configure } = orderActions(shop);

beforeAll(() => configure({ ...GST_SELLER, shipping: { fee: 100 } }));
afterAll(async () => {
  expect(await ledgerFaults(shop.db)).toEqual([]);
  await expectStockToEqualItsLedger(shop.db);
});

const get = (path) => ok(shop.owner.get(`/api/${path}`));
const post = (path, body, key) =>
  shop.owner.with(key ? { 'idempotency-key': key } : {}).post(`/api/${path}`, body);
const piece = (fields) => shop.addProduct({ hsn: '5007', ...fields });
const stockOf = async ({ _id }) => (await get(`products/${_id}`)).stock;
const portion = ({ variants }, quantity = 1) => ({ variantId: variants[0]._id, quantity });
const begin = (products, more) =>
  ok(post('counter/sales', { cartItems: cartOf(products), ...more }));

test.each(['a4', '50x25'])(
  'tags on %s are read back by a decoder, and each names its own piece',
  async (paper) => {
    const sizes = ['S', 'M'].map((title, at) => ({ title, price: 900, stock: at + 1 }));
    const products = [
      await piece({
        name: 'A saree with a name that is much too long for one line of a tag',
        price: 12500,
      }),
      await piece({ price: undefined, stock: undefined, optionName: 'Size', variants: sizes }),
      await piece({ unit: 'metre', stock: 30 }),
      await piece({ stock: 0 }),
    ];
    const { bytes } = await post('tags', {
      productIds: products.map(({ _id }) => _id),
      paper,
      used: 22,
    });
    const pages = await pdfPages(bytes);
    expect([pages.length, pages[0]]).toEqual([
      paper === 'a4' ? 2 : 5,
      expect.stringMatching(/₹ ?12,500/),
    ]);
    const read = [];
    for (const scan of await barcodesIn(bytes))
      read.push(...(await get(`tags?scan=${scan}`)).map((each) => each.variantId));
    const [saree, small, medium, bolt] = products.flatMap(({ variants }) =>
      variants.map(({ _id }) => _id),
    );
    expect(new Set(read)).toEqual(new Set([saree, small, medium, bolt]));
    expect(await get(`tags?scan=${products[1].code.toLowerCase()}`)).toHaveLength(2);
  },
);

describe('the counter', () => {
  test('a sale keeps its piece while she pays, is billed once, and counts in its own channel and day', async () => {
    const products = [await piece()];
    const { _id, total } = await begin(products, { finalPrice: 1900 });
    expect([total, (await tryOrder(products)).status]).toEqual([1900, 409]);
    expect((await post(`counter/sales/${_id}/pay`, { cash: 1000 })).status).toBe(400);
    const pay = (key) => post(`counter/sales/${_id}/pay`, { cash: 900, upi: 1000 }, key);
    const [order] = await Promise.all([ok(pay('tap')), ok(pay('tap'))]);
    expect((await pay('another')).status).toBe(409);
    expect(order).toMatchObject({
      status: 'delivered',
      channel: 'counter',
      paid: 1900,
      shipping: 0,
    });
    expect(netOf(order.documents)).toBe(1900_00);
    const booking = await ok(
      post('orders', { cartItems: cartOf([await piece()]), holdUntil: '2026-11-03T00:00:00Z' }),
    );
    expect((await post(`counter/sales/${booking._id}/pay`, { cash: booking.total })).status).toBe(
      409,
    );

    await ok(act(order, 'refunds', { amount: 100, method: 'cash' }));
    const count = { openingCash: 500, cashCounted: 1250, upiCounted: 1000 };
    expect(await ok(post('counter/days/2026-11-02/close', count))).toMatchObject({
      cash: 800,
      upi: 1000,
      closings: [{ cashDifference: -50, upiDifference: 0, isOutdated: false }],
    });
    await ok(act(booking, 'payments', { method: 'cash' }));
    expect((await get('counter/days/2026-11-02')).closings).toMatchObject([{ isOutdated: true }]);
    expect((await post('counter/days/2026-11-09/close', count)).status).toBe(400);
  });

  test('its return is kept as credit for the phone that she then gives', async () => {
    const { _id, total } = await begin([await piece()]);
    const order = await ok(post(`counter/sales/${_id}/pay`, { cash: total }));
    const lines = [{ lineId: order.products[0].lineId, quantity: 1, restock: true }];
    await ok(act(order, 'returns', { lines }));
    const keep = (phone) => act(order, 'refunds', { amount: total, toCredit: true, phone });
    expect([(await keep()).body.code, (await keep('12')).status]).toEqual(['no_customer', 400]);
    const { customerId, documents } = await ok(keep('+91 90000 44444'));
    expect(documents.map(({ kind }) => kind)).toEqual(['invoice', 'credit-note']);
    expect(await get('customers?q=9000044444')).toMatchObject([{ _id: customerId, credit: total }]);
  });

  test('money for a sale that has expired and lost its piece is kept on record, as owed', async () => {
    const products = [await piece()];
    const { _id } = await begin(products);
    await shop.wait(HOUR);
    await place(products);
    expect(await ok(post(`counter/sales/${_id}/pay`, { upi: 2000 }))).toMatchObject({
      status: 'expired',
      balance: -2000,
    });
  });
});

describe('a stall', () => {
  async function open(products, quantity = 1) {
    const stall = await ok(
      post('stalls', { cartItems: products.map(({ _id }) => ({ id: _id, quantity })) }),
    );
    const sell = (items, cash, key) =>
      ok(post(`stalls/${stall._id}/sales`, { items, cash, soldAt: '2026-11-02T05:00:00Z' }, key));
    return { stall, sell, close: () => ok(post(`stalls/${stall._id}/close`)) };
  }

  test('its pieces are off sale, its sales arrive once at its prices, and the rest come back', async () => {
    const products = [await piece(), await piece(), await piece()];
    const [sold, deleted, unsold] = products;
    const { sell, close } = await open(products);
    expect((await tryOrder([sold])).body.code).toBe('out_of_stock');
    expect((await post('stalls', { cartItems: cartOf([sold]) })).body.code).toBe('out_of_stock');
    await ok(shop.owner.put(`/api/products/${sold._id}`, { price: 5000 }));
    await ok(shop.owner.delete(`/api/products/${deleted._id}`));

    const sale = () => sell([portion(sold), portion(deleted)], 3800, 'first-sale');
    const [order, again] = await Promise.all([sale(), sale()]);
    expect(again._id).toBe(order._id);
    expect(order).toMatchObject({
      status: 'delivered',
      subtotal: 4000,
      total: 3800,
      balance: 0,
      problem: '',
    });
    await Promise.all([close(), close()]);
    expect([await stockOf(sold), await stockOf(unsold)]).toEqual([0, 1]);
    await ok(
      act(order, 'returns', {
        lines: [{ lineId: order.products[0].lineId, quantity: 1, restock: true }],
      }),
    );
    expect(await stockOf(sold)).toBe(1);
  });

  test('a sale that comes after it is closed takes its piece off sale, or names the order that it spoils', async () => {
    const [free, resold] = [await piece(), await piece()];
    const { sell, close } = await open([free, resold]);
    await close();
    const other = await place([resold]);
    expect((await sell([portion(free)], 2000)).problem).toBe('');
    expect(await stockOf(free)).toBe(0);

    const late = await reread(await sell([portion(resold)], 2000));
    expect(late).toMatchObject({ status: 'delivered', paid: 2000 });
    expect(late.problem).toContain(`Check order ${other.number}`);
    expect((await get('orders?attention=true')).map(({ _id }) => _id)).toContain(late._id);
    await steps(other, 'cancel');
    expect(await stockOf(resold)).toBe(0);
  });

  test('neither an import nor a change of unit puts its pieces on sale a second time', async () => {
    const [saree, cloth] = [await piece(), await piece({ unit: 'metre', stock: 10 })];
    const { close } = await open([saree, cloth]);
    const row = (await exportedRows(shop)).find(({ code }) => code === saree.code);
    await imported(shop, savedByExcel([{ ...row, stock: '1', exportedStock: '' }]));
    expect(await stockOf(saree)).toBe(0);
    const change = await shop.owner.put(`/api/products/${cloth._id}`, { unit: 'piece', stock: 9 });
    expect(change.body.message).toContain('at a stall');
    await close();
    expect([await stockOf(saree), await stockOf(cloth)]).toEqual([1, 10]);
  });

  test('with tax on top, what the phone charges leaves nothing owed either way', async () => {
    await configure({ tax: { mode: 'flat', flatPercent: 12.5 } });
    const cloth = await piece({ unit: 'metre', price: 349.33, stock: 20 });
    const { stall, sell } = await open([cloth], 10);
    for (const [metres, cash] of [
      [2.5, Math.round(stall.pieces[0].price * 250) / 100],
      [3, 1000],
    ])
      expect((await sell([portion(cloth, metres)], cash)).balance).toBe(0);
    await configure(GST_SELLER);
  });
});

test('a count allows for what is ordered or sells meanwhile, and changes only what she agrees to', async () => {
  await ok(post('categories', { name: 'Counted', image: 'https://example.com/a.jpg' }));
  const of = (name, stock) => piece({ name, stock, category: 'Counted' });
  const [here, twice, lost, packed, soldAfter, soldBefore, found, atStall] = await Promise.all([
    ...['here', 'twice', 'lost', 'packed', 'sold after'].map((name) => of(name, 1)),
    ...[of('sold before', 3), of('found', 3), of('at stall', 1)],
  ]);
  const stray = await piece({ stock: 4 });
  await place([packed]);
  await ok(post('stalls', { cartItems: cartOf([atStall]) }));
  await shop.wait(MINUTE);
  const { startedAt } = await ok(post('stock-counts', {}));
  await shop.wait(MINUTE);
  const { _id, total } = await begin([soldAfter, soldBefore]);
  await ok(post(`counter/sales/${_id}/pay`, { cash: total }));

  const items = [
    portion(here),
    portion(twice, 2),
    portion(soldAfter),
    portion(soldBefore, 2),
    portion(found, 5),
    portion(atStall),
    portion(stray),
  ];
  const count = (agreed) => post('stock-counts', { startedAt, category: 'Counted', items, agreed });
  const { differences } = await ok(count());
  expect(Object.fromEntries(differences.map(({ name, change }) => [name, change]))).toEqual({
    lost: -1,
    found: 2,
  });
  expect([await stockOf(lost), await stockOf(found)]).toEqual([1, 3]);
  expect((await count([{ variantId: found.variants[0]._id, change: 1 }])).body.code).toBe(
    'stock_changed',
  );
  for (const repeat of [1, 2])
    expect((await ok(count(differences))).differences, `Try ${repeat}`).toEqual([]);
  expect([await stockOf(lost), await stockOf(found)]).toEqual([0, 5]);
});
