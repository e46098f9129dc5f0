import { HOUR, toPaise } from '@pallu/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import {
  expectStockToEqualItsLedger,
  GST_SELLER,
  IN_KARNATAKA,
  IN_TELANGANA,
  orderActions,
} from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-11-01T00:00:00+05:30' });
const { tryOrder, reread, act, configure, csv } = orderActions(shop);

const OPENING_STOCK = [400, 400, 4000];
const add = (items, valueOf) => items.reduce((total, item) => total + toPaise(valueOf(item)), 0);

/** Each is tried whether or not the order allows it. `luck` is a number from 0 to 99. */
const ACTIONS = {
  ...Object.fromEntries(
    ['pack', 'dispatch', 'deliver', 'refuse', 'cancel'].map((step) => [
      step,
      (order) => act(order, 'steps', { step }),
    ]),
  ),
  payLink: (_order, _luck, link) =>
    link &&
    shop.gateway.pay(link.id, { late: true }).then(
      () => undefined,
      () => undefined,
    ),
  giveReference: (order) =>
    shop.guest.post(`/api/orders/by-token/${order.token}/upi-reference`, {
      reference: `00000000${order.number}`,
    }),
  switchToCod: (order) =>
    shop.guest.post(`/api/orders/by-token/${order.token}/pay`, { paymentMethod: 'cod' }),
  rejectReference: (order) => shop.owner.delete(`/api/orders/${order._id}/upi-reference`),
  recordPayment: (order, luck) =>
    act(order, 'payments', { method: ['upi', 'cash', 'cod'][luck % 3] }),
  wait: () => shop.wait(HOUR),
  move: (order, luck) =>
    shop.owner.patch(`/api/orders/${order._id}`, {
      address: luck % 2 ? IN_KARNATAKA : IN_TELANGANA,
    }),
  refund: (order, luck) =>
    act(order, 'refunds', { amount: Math.ceil(order.total * (luck + 1)) / 100 || 1 }),
  giveBack(order, luck) {
    const { lineId, quantity } = order.products[luck % order.products.length];
    return act(order, 'returns', {
      lines: [{ lineId, quantity: luck % 2 ? 1 : quantity, restock: true }],
    });
  },
};

const story = fc.record({
  paymentMethod: fc.constantFrom('cod', 'upi', 'razorpay'),
  quantities: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(2), fc.nat(4)),
  coupon: fc.constantFrom('', 'SOME'),
  // Purely random orders rarely get as far as a return, so most begin along the usual road.
  start: fc.subarray(['payLink', 'recordPayment', 'dispatch', 'deliver', 'giveBack']),
  actions: fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(99)), {
    minLength: 5,
    maxLength: 12,
  }),
});

test('after any actions, stock, money and documents agree', { timeout: 300_000 }, async () => {
  await configure({
    ...GST_SELLER,
    shipping: { freeAbove: 5000 },
    payments: { upi: true, upiAddress: 'test-shop@examplebank', upiHoldHours: 1, codFee: 35 },
  });
  await ok(shop.owner.post('/api/coupons', { code: 'SOME', kind: 'percent', value: 13 }));
  const products = [
    await shop.addProduct({ price: 1001.01, stock: OPENING_STOCK[0] }),
    await shop.addProduct({ price: 2999, stock: OPENING_STOCK[1], taxClass: 'garment' }),
    await shop.addProduct({ price: 349.33, stock: OPENING_STOCK[2], unit: 'metre' }),
  ];

  for (const { paymentMethod, quantities, coupon, start, actions } of fc.sample(story, {
    seed: 7,
    numRuns: 60,
  })) {
    const cart = products
      .map(({ _id }, index) => ({ id: _id, quantity: quantities[index] * (index === 2 ? 1.1 : 1) }))
      .filter(({ quantity }) => quantity > 0);
    const { order, paymentLink } = await ok(tryOrder(cart, { paymentMethod, coupon }));
    for (const [name, luck] of [...start.map((first) => [first, 1]), ...actions]) {
      const answer = await ACTIONS[name](order, luck, paymentLink);
      expect(answer?.status ?? 200, `${name}: ${answer?.body.message}`).toBeLessThan(500);
    }
    const after = await reread(order);
    expect(after.refunded).toBeLessThanOrEqual(after.paid);
    expect(add(after.refunds, ({ amount }) => amount)).toBe(toPaise(after.refunded));
    if (after.documents.length > 0) {
      const { total, credited } = await shop.db
        .selectFrom('orders')
        .selectAll()
        .where('id', '=', order._id)
        .executeTakeFirstOrThrow();
      expect(
        add(after.documents, (each) => (each.kind === 'credit-note' ? -each.total : each.total)),
      ).toBe(total - credited);
    }
  }
  expect(
    shop.gateway.webhooks
      .list()
      .flatMap(({ answers }) => answers)
      .filter((status) => status !== 200),
  ).toEqual([]);

  const orders = await Promise.all((await ok(shop.owner.get('/api/orders'))).map(reread));
  expect(new Set(orders.map(({ status }) => status)).size).toBeGreaterThanOrEqual(7);
  await expectStockToEqualItsLedger(shop.db);
  const away = orders
    .filter(({ status }) => !['cancelled', 'expired'].includes(status))
    .flatMap((order) => order.products);
  for (const [index, product] of products.entries()) {
    const out = add(
      away.filter(({ productId }) => productId === product._id),
      (line) => line.quantity - line.returned,
    );
    expect(toPaise(await shop.stockOf(product)) + out).toBe(OPENING_STOCK[index] * 100);
  }

  const documents = orders.flatMap((order) => order.documents);
  const net = add(documents, (each) => (each.kind === 'credit-note' ? -each.total : each.total));
  const [register, hsn, b2cs] = await Promise.all(
    ['register', 'hsn', 'b2cs'].map((name) => csv(`/api/reports/2026-11/${name}`)),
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
