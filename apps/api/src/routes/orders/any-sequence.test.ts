import { toPaise } from '@pallu/rules';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { COD_FEE, netOf } from '../../testing/order-model/action';
import { expectGstFilesToEqual } from '../../testing/order-model/gst-files';
import { OrderModel, sum } from '../../testing/order-model/model';
import {
  anyAction,
  RARE_ROADS,
  SOLD_AND_RETURNED,
  usualStart,
} from '../../testing/order-model/stories';
import {
  BOUTIQUE,
  expectStockToEqualItsLedger,
  GST_SELLER,
  IN_NEW_JERSEY,
  orderActions,
} from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-11-01T00:00:00+05:30' });
const { tryOrder, reread, act, steps, configure, csv } = orderActions(shop);

const SEED = Number(process.env.SEQUENCE_SEED ?? 7);
const RUNS = Number(process.env.SEQUENCE_RUNS ?? 40);
const OPENING_STOCK = 50;
const GOODS = [
  { price: 1001.01, each: 1 },
  { price: 2999, each: 1, taxClass: 'garment' },
  { price: 349.33, each: 1.1, unit: 'metre' },
];

const ABROAD = { address: IN_NEW_JERSEY, userPhone: '+17325550123' };
const BUYERS = {
  consumer: {},
  boutique: BOUTIQUE,
  'export under LUT': ABROAD,
  'export with IGST': ABROAD,
};

const add = (items, valueOf) => items.reduce((total, item) => total + toPaise(valueOf(item)), 0);
const monthFile = async (name) =>
  (
    await Promise.all(['2026-11', '2026-12'].map((month) => csv(`/api/reports/${month}/${name}`)))
  ).flat();
const statusesSeen = new Set();
const kinds = { tried: new Set(), taken: new Set() };

const story = fc.record({
  buyer: fc.constantFrom('consumer', ...Object.keys(BUYERS)),
  paymentMethod: fc.constantFrom('cod', 'upi', 'razorpay'),
  counts: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(2), fc.nat(4)),
  coupon: fc.constantFrom('', 'SOME'),
  start: usualStart,
  actions: fc.array(anyAction, { maxLength: 18, size: 'max' }),
});

/** With products of its own, so that a story plays the same when it is shrunk. */
async function begin({ buyer = 'consumer', counts, coupon, ...chosen }) {
  const abroad = BUYERS[buyer] === ABROAD;
  const paymentMethod = abroad && chosen.paymentMethod === 'cod' ? 'upi' : chosen.paymentMethod;
  if (abroad)
    await configure({ legal: { lut: buyer === 'export under LUT' ? 'AD360426000001X' : '' } });
  const goods = [];
  for (const { each, ...fields } of GOODS) {
    const { _id } = await shop.addProduct({ ...fields, hsn: '5007', stock: OPENING_STOCK });
    goods.push({ id: _id, price: fields.price, each });
  }
  const lines = goods
    .map(({ each }, good) => ({ good, quantity: toPaise(counts[good] * each) }))
    .filter(({ quantity }) => quantity > 0);
  const cart = lines.map(({ good, quantity }) => ({
    id: goods[good].id,
    quantity: quantity / 100,
  }));
  const { order, paymentLink } = await ok(
    tryOrder(cart, { ...BUYERS[buyer], paymentMethod, coupon }),
  );
  const lineIds = order.products.map(({ lineId }) => lineId);
  const model = new OrderModel(paymentMethod, toPaise(order.total), lines);
  model.abroad = abroad;
  return {
    model,
    real: { shop, goods, lineIds, order: await reread(order), linkId: paymentLink?.id },
  };
}

async function stockAway(goods) {
  const products = await ok(
    shop.guest.get(`/api/products?ids=${goods.map(({ id }) => id).join()}`),
  );
  return goods.map(({ id }) =>
    toPaise(OPENING_STOCK - products.find(({ _id }) => _id === id).stock),
  );
}

async function expectSameGoods(model, { order, goods }) {
  expect({
    status: order.status,
    lines: order.products.map((line) => [line.quantity, line.returned, line.expected].map(toPaise)),
    parcels: order.shipments.map(({ status, lines }) => [
      status,
      add(lines, ({ quantity }) => quantity),
    ]),
    away: await stockAway(goods),
  }).toEqual({
    status: model.status,
    lines: model.lines.flatMap(({ quantity, returned }, line) =>
      quantity > 0 ? [[quantity, returned, model.expected(line)]] : [],
    ),
    parcels: model.parcels.map(({ status, holds }) => [status, sum(holds)]),
    away: goods.map((_, good) => model.away(good)),
  });
}

function expectSameMoney(model, { order, goods }) {
  const worth = (quantityOf) =>
    sum(
      model.lines.map((line, at) =>
        Math.round((toPaise(goods[line.good].price) * quantityOf(line, at)) / 100),
      ),
    );
  const [discount, charges, credited] = [
    order.discount,
    order.shipping + order.codFee,
    order.credited,
  ].map(toPaise);
  const total = worth((line) => line.quantity) - discount + charges;
  const balance = total - credited - model.paid + model.refunded;
  expect(
    [order.total, order.paid, order.refunded, order.balance, order.amountDue, order.refundDue].map(
      toPaise,
    ),
  ).toEqual([
    total,
    model.paid,
    model.refunded,
    balance,
    Math.max(0, balance),
    Math.max(0, -balance),
  ]);
  expect([order.payments, order.refunds].map((rows) => add(rows, ({ amount }) => amount))).toEqual([
    model.paid,
    model.refunded,
  ]);
  expect(order.paymentStatus === 'submitted').toBe(model.awaitsSeller);
  const isAllPacked = model.lines.every(({ quantity }, line) => model.inParcels(line) === quantity);
  if (isAllPacked)
    expect(add(order.shipments, ({ collect }) => collect)).toBe(
      model.abroad ? 0 : Math.max(0, balance),
    );

  // A credit is at least what the goods that come back were paid for, and never has no cause.
  const comingBack = worth((line, at) => line.returned + model.expected(at));
  const refused = worth((_line, at) => model.inParcels(at, 'refused'));
  const slack = model.lines.length;
  if (model.isOff) expect(credited).toBe(total);
  else {
    expect(credited).toBeGreaterThanOrEqual(comingBack - discount - slack);
    expect(credited).toBeLessThanOrEqual(
      comingBack + model.givenAway + (refused > 0 ? refused + charges : 0) + slack,
    );
  }
  Object.assign(model, { total, balance });
  return { asked: total - credited, isAllPacked };
}

async function expectDocumentsToFollow(model, order, { asked, isAllPacked }) {
  const lines = await shop.db
    .selectFrom('orderLines')
    .selectAll()
    .where('orderId', '=', order._id)
    .execute();
  expect(netOf(order.documents)).toBe(
    sum(lines.map(({ invoiced, total, credited }) => invoiced * (total - credited))),
  );
  if (model.phase !== 'confirmed') expect(netOf(order.documents)).toBe(0);
  else if (isAllPacked || model.balance <= 0) expect(netOf(order.documents)).toBe(asked);
}

async function play({ start, actions, ...terms }) {
  const { model, real } = await begin(terms);
  for (const action of [...start, ...actions]) {
    const attempt = action.plan(model, real);
    kinds.tried.add(action.kind);
    if (!attempt) continue;
    const before = real.order;
    const answer = await attempt.perform();
    if (answer)
      expect(attempt.allowed ? [200] : [400, 409], `${action}: ${answer.body.message}`).toContain(
        answer.status,
      );
    real.order = await reread(before);
    real.lineIds = [
      ...new Set([...real.lineIds, ...real.order.products.map(({ lineId }) => lineId)]),
    ];
    if (attempt.allowed) {
      attempt.apply(answer?.body);
      kinds.taken.add(action.kind);
    } else expect(real.order).toEqual(before);
    await expectSameGoods(model, real);
    await expectDocumentsToFollow(model, real.order, expectSameMoney(model, real));
    statusesSeen.add(model.status);
  }
}

/** Stock, money and each rate's GST, once a refund and a return have been made in this order. */
async function endOf({ counts, coupon, percent, purpose, refundFor, returnOf }, sequence) {
  const { real } = await begin({ paymentMethod: 'cod', counts, coupon });
  const { order, lineIds, goods } = real;
  await steps(order, 'deliver');
  await ok(act(order, 'payments', { method: 'cash' }));
  const [refunded, returned] = [refundFor, returnOf].map((index) => index % lineIds.length);
  const most =
    { shipping: order.codFee, lines: order.products[refunded].amount * 0.8 }[purpose] ??
    order.total;
  const requests = {
    refunds: {
      amount: Math.ceil((most * percent) / 100),
      purpose,
      lineIds: purpose === 'lines' ? [lineIds[refunded]] : undefined,
    },
    returns: {
      lines: [
        { lineId: lineIds[returned], quantity: order.products[returned].quantity, restock: true },
      ],
    },
  };
  for (const path of sequence) await ok(act(order, path, requests[path]));
  const { status, balance, credited } = await reread(order);
  const rows = (await monthFile('register')).filter((row) => row.Order === order.number);
  const gst = [5, 18].map((rate) =>
    ['Taxable Value', 'CGST'].map((column) =>
      add(rows, (row) => (row.Rate === rate ? row[column] : 0)),
    ),
  );
  return { status, balance, credited, gst, away: await stockAway(goods) };
}

beforeAll(async () => {
  await configure({
    ...GST_SELLER,
    shipping: { freeAbove: 5000, zones: [{ name: 'America', countries: ['US'], fee: 1500.5 }] },
    returns: { windowDays: 7 },
    payments: { upi: true, upiAddress: 'test-shop@examplebank', upiHoldHours: 1, codFee: COD_FEE },
  });
  await ok(shop.owner.post('/api/coupons', { code: 'SOME', kind: 'percent', value: 13 }));
});

test(
  'after each of any actions, the order is what a plain model says',
  { timeout: 900_000 },
  async () => {
    for (const start of RARE_ROADS)
      await play({ paymentMethod: 'upi', counts: [2, 1, 0], coupon: 'SOME', start, actions: [] });
    for (const buyer of Object.keys(BUYERS))
      await play({
        buyer,
        paymentMethod: 'upi',
        counts: [2, 1, 1],
        coupon: 'SOME',
        start: SOLD_AND_RETURNED,
        actions: [],
      });
    await fc.assert(fc.asyncProperty(story, play), { seed: SEED, numRuns: RUNS, unbiased: true });
    expect(statusesSeen.size).toBe(9);
    expect(kinds.taken).toEqual(kinds.tried);
    expect(new Set(shop.gateway.webhooks.list().flatMap(({ answers }) => answers))).toEqual(
      new Set([200]),
    );
  },
);

test('refunding before or after a return ends the same', { timeout: 300_000 }, async () => {
  const terms = fc.record({
    counts: fc.tuple(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 2 }), fc.nat(2)),
    coupon: fc.constantFrom('', 'SOME'),
    percent: fc.integer({ min: 1, max: 99 }),
    purpose: fc.constantFrom(undefined, 'lines', 'lines', 'shipping', 'goodwill'),
    refundFor: fc.nat(2),
    returnOf: fc.nat(2),
  });
  const endsTheSame = fc.asyncProperty(terms, async (each) => {
    expect(await endOf(each, ['refunds', 'returns'])).toEqual(
      await endOf(each, ['returns', 'refunds']),
    );
  });
  await fc.assert(endsTheSame, { seed: SEED, numRuns: Math.ceil(RUNS / 3), unbiased: true });
});

test("after them all, stock equals its ledger and the months' files equal the documents", async () => {
  await expectStockToEqualItsLedger(shop.db);
  const orders = await Promise.all((await ok(shop.owner.get('/api/orders'))).map(reread));
  const documents = orders.flatMap((order) => order.documents);
  const net = netOf(documents);
  const register = await monthFile('register');
  expect(add(register, (row) => row.Total)).toBe(net);
  expect(
    add(register, (row) => row['Taxable Value'] + row.CGST + row['SGST/UTGST'] + row.IGST),
  ).toBe(net);
  await expectGstFilesToEqual(monthFile, documents, register);
  const { now, by } = await ok(shop.owner.get('/api/earnings?from=2026-11-01&to=2026-12-31'));
  expect([now.netSales, now.netSales - now.tax].map(toPaise)).toEqual([
    net,
    add(register, (row) => row['Taxable Value']),
  ]);
  expect(add(by.category, (group) => group.now.netSales)).toBe(net);
  for (const prefix of ['INV', 'EXP', 'CRN']) {
    const numbers = documents
      .filter(({ number }) => number.startsWith(prefix))
      .map(({ number }) => Number(number.slice(-6)));
    expect(numbers.length).toBeGreaterThan(5);
    expect(numbers.sort((left, right) => left - right)).toEqual(
      numbers.map((_, index) => index + 1),
    );
  }
});
