import { DAY } from '@pallu/rules';
import { beforeEach, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { cartOf, GST_SELLER, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-11-29T10:00:00+05:30' });
const { place, buyOnline, reread, act, steps, configure, csv } = orderActions(shop);

const piece = (price, fields = {}) => shop.addProduct({ price, stock: 5, hsn: '5007', ...fields });
const back = (order, at) => ({
  lines: [{ lineId: order.products[at].lineId, quantity: 1, restock: true }],
});
const documentsOf = (order) => order.documents.map(({ kind, total }) => `${kind} ${total}`);
const month = () => new Date(shop.clock.now()).toISOString().slice(0, 7);
const registerOf = async ({ number }) =>
  (await csv(`/api/reports/${month()}/register`)).filter((row) => row.Order === number);

beforeEach(() => configure({ ...GST_SELLER, shipping: { fee: 0 } }));

test('a piece that is added later bears nothing of an earlier refund', async () => {
  const order = await steps(await buyOnline([await piece(4200)]), 'deliver');
  await ok(act(order, 'refunds', { amount: 1000 }));
  await shop.wait(3 * DAY);
  await ok(act(order, 'amendments', { add: cartOf([await piece(3540, { taxClass: 'garment' })]) }));
  expect(documentsOf(await steps(order, 'pack'))).toEqual([
    'invoice 4200',
    'credit-note 1000',
    'invoice 3540',
  ]);
  expect(await registerOf(order)).toMatchObject([{ Total: 3540, CGST: 270, 'SGST/UTGST': 270 }]);
});

test.each([undefined, 'goodwill'])('a refund for %s first pays what is owed', async (purpose) => {
  const order = await steps(await buyOnline([await piece(2000), await piece(500)]), 'deliver');
  await ok(act(order, 'returns', back(order, 1)));
  expect(await ok(act(order, 'refunds', { amount: 600, purpose }))).toMatchObject({
    refundDue: 0,
    credited: 600,
  });
});

test('goodwill outlasts a change of size', async () => {
  const order = await buyOnline([await piece(2000)]);
  await ok(act(order, 'refunds', { amount: 300, purpose: 'goodwill' }));
  const swap = {
    remove: [{ lineId: order.products[0].lineId, quantity: 1 }],
    add: cartOf([await piece(2000)]),
  };
  expect((await ok(act(order, 'amendments', swap))).balance).toBe(0);
});

describe('a refund and then its return', () => {
  let code = 520_000;

  async function outcome(prices, quantity, amount, sequence) {
    const codes = prices.map(() => ++code);
    const cart = [];
    for (const [at, price] of prices.entries())
      cart.push({ id: (await piece(price, { hsn: String(codes[at]) }))._id, quantity });
    const order = await steps(await buyOnline(cart), 'deliver');
    for (const path of sequence)
      await ok(act(order, path, path === 'refunds' ? { amount } : back(order, 0)));
    const hsn = await csv(`/api/reports/${month()}/hsn`);
    const { balance, documents } = await reread(order);
    return {
      balance,
      invoices: documents.filter(({ kind }) => kind === 'invoice').length,
      sold: codes
        .map((each) => hsn.find(({ HSN }) => HSN === each))
        .map((row) => [row['Total Quantity'], row['Total Value']]),
    };
  }

  test.each([
    [[2450], 1, 2450, 0, [[0, 0]]],
    [
      [2450, 850],
      1,
      2450,
      0,
      [
        [0, 0],
        [1, 850],
      ],
    ],
    [
      [2450, 850],
      1,
      1000,
      -1450,
      [
        [0, 0],
        [1, 850],
      ],
    ],
    [[1000], 2, 1000, 0, [[1, 1000]]],
  ])(
    'of %j × %i, for ₹%i, end as in the other order',
    async (prices, quantity, amount, balance, sold) => {
      for (const sequence of [
        ['refunds', 'returns'],
        ['returns', 'refunds'],
      ])
        expect(await outcome(prices, quantity, amount, sequence)).toEqual({
          balance,
          invoices: 1,
          sold,
        });
    },
  );
});

test('with a flat tax, a return gives back the tax of its goods, and a refund of shipping none', async () => {
  await configure({
    tax: { mode: 'flat', flatPercent: 5 },
    shipping: { fee: 1800, freeAbove: null },
  });
  const order = await steps(await buyOnline([await piece(840)]), 'deliver');
  await ok(act(order, 'refunds', { amount: 300, purpose: 'shipping' }));
  await ok(act(order, 'returns', back(order, 0)));
  expect((await registerOf(order)).map((row) => [row.Total, row['Other Tax']])).toEqual([
    [2682, 42],
    [-300, 0],
    [-882, -42],
  ]);
});

test('a late discount is all on what she keeps, and none on a parcel that she refused', async () => {
  const order = await place([await piece(2850), await piece(3000)]);
  const sent = await ok(
    act(order, 'steps', {
      step: 'dispatch',
      lines: [{ lineId: order.products[0].lineId, quantity: 1 }],
    }),
  );
  await steps(order, 'dispatch');
  await ok(act(order, 'steps', { step: 'refuse', shipmentId: sent.shipments[0]._id }));
  expect((await ok(act(order, 'amendments', { discount: 500 }))).balance).toBe(2500);
});

test('a refund for a piece stays its size when the shipping of a half-refused line changes', async () => {
  let order = await place([{ id: (await piece(3000))._id, quantity: 2 }]);
  const { lineId } = order.products[0];
  await ok(act(order, 'steps', { step: 'dispatch', lines: [{ lineId, quantity: 1 }] }));
  await steps(order, 'refuse');
  await ok(act(order, 'payments', { method: 'cash', amount: 3000 }));
  await ok(act(order, 'refunds', { amount: 570, purpose: 'lines', lineIds: [lineId] }));
  order = await ok(act(order, 'amendments', { shipping: 80 }));
  // She owes the shipping of the half that she keeps.
  expect(order.amountDue).toBe(40);
});
