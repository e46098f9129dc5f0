import { toPaise } from '@pallu/rules';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { anyAction, COD_FEE, netOf, usualStart } from '../../testing/order-model/actions';
import { OrderModel } from '../../testing/order-model/model';
import { expectStockToEqualItsLedger, GST_SELLER, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-11-01T00:00:00+05:30' });
const { tryOrder, reread, configure, csv } = orderActions(shop);

const SEED = Number(process.env.SEQUENCE_SEED ?? 7);
const RUNS = Number(process.env.SEQUENCE_RUNS ?? 40);
const OPENING_STOCK = 50;
const GOODS = [
  { price: 1001.01, each: 1 },
  { price: 2999, each: 1, taxClass: 'garment' },
  { price: 349.33, each: 1.1, unit: 'metre' },
];

const add = (items, valueOf) => items.reduce((total, item) => total + toPaise(valueOf(item)), 0);
const statusesSeen = new Set();

const story = fc.record({
  paymentMethod: fc.constantFrom('cod', 'upi', 'razorpay'),
  counts: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(2), fc.nat(4)),
  coupon: fc.constantFrom('', 'SOME'),
  start: usualStart,
  actions: fc.array(anyAction, { maxLength: 12, size: 'max' }),
});

/** With products of its own, so that a story plays the same when it is shrunk. */
async function begin({ paymentMethod, counts, coupon }) {
  const cart = [];
  for (const [index, { each, ...fields }] of GOODS.entries()) {
    if (counts[index] === 0) continue;
    const { _id } = await shop.addProduct({ ...fields, stock: OPENING_STOCK });
    cart.push({ id: _id, quantity: toPaise(counts[index] * each) / 100 });
  }
  const { order, paymentLink } = await ok(tryOrder(cart, { paymentMethod, coupon }));
  const model = new OrderModel(
    paymentMethod,
    toPaise(order.total),
    cart.map(({ quantity }) => toPaise(quantity)),
  );
  return { model, real: { shop, order, linkId: paymentLink?.id } };
}

async function expectAgreement(model, order) {
  const products = await ok(
    shop.guest.get(`/api/products?ids=${order.products.map(({ productId }) => productId).join()}`),
  );
  expect({
    status: order.status,
    money: [order.total, order.paid, order.refunded, order.refundDue].map(toPaise),
    refunds: add(order.refunds, ({ amount }) => amount),
    returned: order.products.map(({ returned }) => toPaise(returned)),
    away: order.products.map(({ productId }) =>
      toPaise(OPENING_STOCK - products.find(({ _id }) => _id === productId).stock),
    ),
    invoiced: order.documents.length > 0,
    documents: netOf(order.documents),
  }).toEqual({
    status: model.status,
    money: [model.total, model.paid, model.refunded, model.refundDue],
    refunds: model.refunded,
    returned: model.lines.map(({ returned }) => returned),
    away: model.away,
    invoiced: model.invoiced,
    documents: model.invoiced ? model.asked : 0,
  });
}

async function play({ start, actions, ...terms }) {
  const { model, real } = await begin(terms);
  for (const action of [...start, ...actions]) {
    const allowed = action.allowed(model);
    const answer = await action.perform(real, model);
    if (answer)
      expect(answer.status, `${action}: ${answer.body.message}`).toBe(allowed ? 200 : 409);
    real.order = await reread(real.order);
    if (allowed) action.apply(model, real);
    model.settle();
    await expectAgreement(model, real.order);
    statusesSeen.add(model.status);
  }
}

beforeAll(async () => {
  await configure({
    ...GST_SELLER,
    shipping: { freeAbove: 5000 },
    payments: { upi: true, upiAddress: 'test-shop@examplebank', upiHoldHours: 1, codFee: COD_FEE },
  });
  await ok(shop.owner.post('/api/coupons', { code: 'SOME', kind: 'percent', value: 13 }));
});

test(
  'after each of any actions, the order is what a plain model says',
  { timeout: 900_000 },
  async () => {
    await fc.assert(fc.asyncProperty(story, play), { seed: SEED, numRuns: RUNS, unbiased: true });
    expect(statusesSeen.size).toBe(9);
    expect(new Set(shop.gateway.webhooks.list().flatMap(({ answers }) => answers))).toEqual(
      new Set([200]),
    );
  },
);

test("after them all, stock equals its ledger and the months' files equal the documents", async () => {
  await expectStockToEqualItsLedger(shop.db);
  const orders = await Promise.all((await ok(shop.owner.get('/api/orders'))).map(reread));
  const documents = orders.flatMap((order) => order.documents);
  const net = netOf(documents);
  const [register, hsn, b2cs] = await Promise.all(
    ['register', 'hsn', 'b2cs'].map(async (name) =>
      (
        await Promise.all(
          ['2026-11', '2026-12'].map((month) => csv(`/api/reports/${month}/${name}`)),
        )
      ).flat(),
    ),
  );
  expect(add(register, (row) => row.Total)).toBe(net);
  expect(
    add(register, (row) => row['Taxable Value'] + row.CGST + row['SGST/UTGST'] + row.IGST),
  ).toBe(net);
  expect(add(hsn, (row) => row['Total Value'])).toBe(net);
  expect(add(b2cs, (row) => row['Taxable Value'])).toBe(
    add(register, (row) => row['Taxable Value']),
  );
  for (const prefix of ['INV', 'CRN']) {
    const numbers = documents
      .filter(({ number }) => number.startsWith(prefix))
      .map(({ number }) => Number(number.slice(-6)));
    expect(numbers.length).toBeGreaterThan(10);
    expect(numbers.sort((left, right) => left - right)).toEqual(
      numbers.map((_, index) => index + 1),
    );
  }
});
