import { beforeAll, describe, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import { BUYER, GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, buyOnline, reread, act, steps, configure, mailAbout, csv } = orderActions(shop);

const giveBack = (order, index, fields = {}) =>
  act(order, 'returns', {
    lines: [{ lineId: order.products[index].lineId, quantity: 1, restock: true, ...fields }],
  });

beforeAll(() => configure(GST_SELLER));

test('a cash-on-delivery order is invoiced as it is packed, and then dispatched, delivered and collected', async () => {
  const order = await place([await shop.addProduct()]);
  expect((await act(order, 'payments', { method: 'cod' })).status).toBe(409);
  expect(await steps(order, 'pack')).toMatchObject({
    documents: [{ kind: 'invoice' }],
    steps: ['dispatch', 'deliver', 'cancel', 'record-payment', 'change-address'],
  });
  expect((await shop.guest.post(`/api/orders/by-token/${order.token}/cancel`)).status).toBe(409);

  const sent = await ok(
    act(order, 'steps', { step: 'dispatch', courier: 'India Post', trackingNumber: 'EX123IN' }),
  );
  expect(sent.documents).toMatchObject([{ number: 'INV/26-27/000001', total: 2000 }]);
  expect(sent.whatsappUrl).toMatch(/^https:\/\/wa\.me\/919876543210\?text=.*EX123IN/);
  expect((await mailAbout(order, BUYER.userEmail)).at(-1).text).toContain(
    'with India Post. Its tracking number is EX123IN.',
  );

  await steps(order, 'deliver');
  expect((await ok(shop.owner.get('/api/orders/summary'))).codOwed).toBe(2000);
  await ok(act(order, 'notes', { note: 'Wrap it twice' }));
  const { history, paymentStatus } = await ok(act(order, 'payments', { method: 'cod' }));
  expect(paymentStatus).toBe('paid');
  expect(history.map(({ kind }) => kind)).toEqual([
    'pending',
    'processing',
    'payment-due',
    'packed',
    'in-transit',
    'delivered',
    'payment-paid',
    'note',
    'payment',
  ]);
  expect(
    JSON.stringify(await ok(shop.guest.get(`/api/orders/by-token/${order.token}`))),
  ).not.toContain('Wrap it twice');
});

test('a shopper cancels a paid order: the piece is back, the invoice credited and the money owed', async () => {
  const saree = await shop.addProduct();
  const order = await buyOnline([saree]);
  const answers = await Promise.all(
    [1, 2].map(() => shop.guest.post(`/api/orders/by-token/${order.token}/cancel`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await reread(order)).toMatchObject({
    refundDue: 2000,
    documents: [{ kind: 'invoice' }, { kind: 'credit-note', total: 2000 }],
  });
  expect(await shop.stockOf(saree)).toBe(1);
  expect((await mailAbout(order, BUYER.userEmail)).at(-1).text).toContain(
    'We will refund ₹2,000.00',
  );
  expect((await mailAbout(order, OWNER.email)).at(-1).text).toContain('Please refund ₹2,000.00');
});

test.each([
  [true, 1],
  [false, 0],
])(
  'a refused parcel, returned twice (restock: %s) and then cancelled, leaves a stock of %i',
  async (restock, stock) => {
    const saree = await shop.addProduct({ price: 500 });
    const order = await steps(await place([saree]), 'dispatch', 'refuse');
    expect(order).toMatchObject({
      paymentStatus: 'void',
      documents: [{ total: 599 }, { total: 599 }],
    });
    expect(await shop.stockOf(saree)).toBe(0);
    await Promise.all([giveBack(order, 0, { restock }), giveBack(order, 0, { restock })]);
    await act(order, 'steps', { step: 'cancel' });
    expect([(await reread(order)).status, await shop.stockOf(saree)]).toEqual(['returned', stock]);
  },
);

test('returns from a discounted order give back what was paid, at the rate of the day', async () => {
  await ok(shop.owner.post('/api/coupons', { code: 'FIVE', kind: 'amount', value: 500 }));
  const products = [await shop.addProduct({ price: 3000 }), await shop.addProduct({ price: 2000 })];
  const order = await steps(await buyOnline(products, { coupon: 'five' }), 'dispatch', 'deliver');
  const rates = await ok(shop.owner.get('/api/tax-rates'));
  await ok(
    shop.owner.put('/api/tax-rates', {
      rates: [...rates, { ...rates[0], validFrom: '2026-11-01', percent: 12 }],
    }),
  );

  const { refundDue, status, documents } = await ok(giveBack(order, 1));
  expect([refundDue, status]).toEqual([1800, 'delivered']);
  const register = await csv('/api/reports/2026-11/register');
  expect(register.find((row) => row.Number === documents[1].number)).toMatchObject({
    Rate: 5,
    CGST: -42.86,
    Total: -1800,
  });
  await ok(act(order, 'refunds', { amount: 1800 }));
  expect(await ok(giveBack(order, 0))).toMatchObject({ refundDue: 2700, status: 'returned' });
  expect(await ok(act(order, 'refunds', { amount: 2700 }))).toMatchObject({
    refunded: 4500,
    paymentStatus: 'refunded',
    documents: [{}, {}, {}],
  });
  await ok(shop.owner.put('/api/tax-rates', { rates }));
});

test('a return with a key counts once', async () => {
  const kurta = await shop.addProduct({ stock: 3 });
  const order = await steps(await place([{ id: kurta._id, quantity: 3 }]), 'deliver');
  const body = { lines: [{ lineId: order.products[0].lineId, quantity: 1, restock: true }] };
  for (let tap = 0; tap < 2; tap++)
    await ok(
      shop.owner.with({ 'idempotency-key': 'tap' }).post(`/api/orders/${order._id}/returns`, body),
    );
  const changed = { lines: [{ ...body.lines[0], quantity: 2 }] };
  expect(
    (
      await shop.owner
        .with({ 'idempotency-key': 'tap' })
        .post(`/api/orders/${order._id}/returns`, changed)
    ).body.code,
  ).toBe('key_reused');
  expect(await shop.stockOf(kurta)).toBe(1);
  expect((await giveBack(order, 0, { quantity: 3 })).body.message).toBe(
    'Only 2 of Silk Saree can still be returned.',
  );
  expect((await giveBack(order, 0, { quantity: 0.5 })).status).toBe(400);
});

test('moving an invoiced order to another state credits it and invoices it again', async () => {
  const order = await buyOnline([await shop.addProduct({ price: 1001 })]);
  expect(order.tax).toBe(47.66);
  const correct = (address) => ok(shop.owner.patch(`/api/orders/${order._id}`, { address }));
  expect((await correct(order.address)).documents).toHaveLength(1);
  expect(await correct(IN_KARNATAKA)).toMatchObject({ total: 1001, tax: 47.67 });
  const rows = (await csv('/api/reports/2026-11/register')).filter(
    (row) => row.Order === order.number,
  );
  expect(
    rows
      .map((row) => [row.Type, row['Taxable Value'], row.CGST, row['SGST/UTGST'], row.IGST])
      .sort(),
  ).toEqual([
    ['credit-note', -953.34, -23.83, -23.83, 0],
    ['invoice', 953.33, 0, 0, 47.67],
    ['invoice', 953.34, 23.83, 23.83, 0],
  ]);
});

test('the later invoice stands, even if its transaction began first', async () => {
  const order = await buyOnline([await shop.addProduct()]);
  await shop.wait(-1);
  await ok(shop.owner.patch(`/api/orders/${order._id}`, { address: IN_KARNATAKA }));
  await shop.wait(1);
  expect((await steps(order, 'pack')).documents.map(({ kind }) => kind)).toEqual([
    'invoice',
    'credit-note',
    'invoice',
  ]);
});

test('only a buyer of a delivered order can review, once, and that makes the rating', async () => {
  const saree = await shop.addProduct({ stock: 2 });
  const review = (order, rating) =>
    shop.guest.post(`/api/orders/by-token/${order.token}/reviews`, {
      productId: saree._id,
      rating,
      comment: '<b>Soft</b>',
    });
  const [first, second] = [await place([saree]), await place([saree])];
  expect((await review(first, 5)).body.code).toBe('not_delivered');
  for (const [order, rating] of [
    [first, 5],
    [second, 4],
  ]) {
    expect((await steps(order, 'deliver')).reviewable).toEqual([saree._id]);
    await ok(review(order, rating));
  }
  expect((await review(first, 1)).body.code).toBe('already_reviewed');
  expect(await ok(shop.guest.get(`/api/products/${saree._id}`))).toMatchObject({
    rating: 4.5,
    reviews: 2,
  });
  const [latest] = await ok(shop.guest.get(`/api/products/${saree._id}/reviews`));
  expect(latest).toMatchObject({ author: 'Test', comment: '<b>Soft</b>' });
  await ok(shop.owner.patch(`/api/reviews/${latest._id}`, { hidden: true }));
  expect(await ok(shop.guest.get(`/api/products/${saree._id}`))).toMatchObject({
    rating: 5,
    reviews: 1,
  });
});

test('mail that fails is retried, shown to the seller and sent again', async () => {
  await shop.runJobs();
  shop.inbox.refuse('temporarily');
  const order = await place([await shop.addProduct()]);
  await shop.runJobs();
  const failed = await ok(shop.owner.get('/api/failed-mail'));
  expect(failed).toMatchObject([
    { to: OWNER.email, givenUp: false },
    { to: BUYER.userEmail, error: expect.stringContaining('Try again later') },
  ]);
  shop.inbox.refuse(null);
  await ok(shop.owner.post(`/api/failed-mail/${failed[0]._id}/retry`));
  expect(await mailAbout(order, OWNER.email)).toHaveLength(1);
  await shop.wait(15_000);
  expect(await mailAbout(order, BUYER.userEmail)).toHaveLength(1);
  expect(await ok(shop.owner.get('/api/failed-mail'))).toEqual([]);
});

test('mail that is given up waits for the seller, and its words go once it has', async () => {
  const failed = () => ok(shop.owner.get('/api/failed-mail'));
  shop.inbox.refuse('temporarily');
  const order = await place([await shop.addProduct()]);
  for (let hour = 0; hour < 13; hour++) await shop.wait(3_600_000);
  shop.inbox.refuse(null);
  const [sellers, hers] = await failed();
  expect(hers).toMatchObject({ attempts: 12, givenUp: true });
  await ok(shop.owner.delete(`/api/failed-mail/${sellers._id}`));
  await ok(shop.owner.post(`/api/failed-mail/${hers._id}/retry`));
  expect(await mailAbout(order, BUYER.userEmail)).toHaveLength(1);
  expect([await mailAbout(order, OWNER.email), await failed()]).toEqual([[], []]);
  expect((await shop.owner.post(`/api/failed-mail/${hers._id}/retry`)).status).toBe(404);
  const kept = shop.db.selectFrom('messages').select('id').where('mail', 'is not', null);
  expect(await kept.execute()).toEqual([]);
});

describe('the list', () => {
  const list = (query) => shop.owner.get(`/api/orders?${query}`);
  const orders = [];

  beforeAll(async () => {
    await ok(shop.owner.post('/api/orders/seen'));
    const saree = await shop.addProduct({ price: 1200, stock: 9 });
    for (const [time, userName] of [
      ['09T23:59', 'A'],
      ['10T00:01', '=1+1'],
      ['10T23:59', '100%_C'],
    ]) {
      await shop.travelTo(`2026-11-${time}:00+05:30`);
      orders.push(
        await place([{ id: saree._id, quantity: 2 }], {
          userName,
          userEmail: `list${orders.length}@example.com`,
        }),
      );
    }
    await steps(orders[2], 'cancel');
  });

  test('is newest first, and pages', async () => {
    const all = await ok(list(''));
    const { body, headers } = await list('page=2&limit=2');
    expect(all[0]).toMatchObject({
      _id: orders[2]._id,
      createdAt: '2026-11-10T18:29:00.000Z',
      email: 'list2@example.com',
    });
    expect([body, headers.get('x-total-count')]).toEqual([all.slice(2, 4), String(all.length)]);
  });

  test("filters by India's days, state, number, id, email and plain text", async () => {
    const found = async (query) =>
      (await ok(list(query))).map(({ _id }) => orders.findIndex((order) => order._id === _id));
    expect(await found('from=2026-11-10&to=2026-11-10')).toEqual([2, 1]);
    expect(await found('from=2026-11-09&status=processing')).toEqual([1, 0]);
    expect(await found(`q=%23${orders[0].number}`)).toEqual([0]);
    expect(await found(`q=${orders[1]._id}`)).toEqual([1]);
    expect(await found('q=LIST0@')).toEqual([0]);
    expect(await found('q=%25_')).toEqual([2]);
    expect(await found(`productId=${orders[0].products[0].productId}`)).toEqual([2, 1, 0]);
    expect(await found(`productId=${(await shop.addProduct())._id}`)).toEqual([]);
  });

  test('counts revenue without cancelled orders, and unseen orders until they are seen', async () => {
    expect(await ok(shop.owner.get('/api/orders/summary?from=2026-11-09'))).toMatchObject({
      orders: 2,
      revenue: 4800,
      codOwed: 4800,
    });
    expect(await ok(shop.owner.get('/api/orders/count'))).toEqual({ count: 3 });
    await steps(orders[0], 'pack');
    expect(await ok(shop.owner.get('/api/orders/count'))).toEqual({ count: 2 });
    expect(await ok(shop.owner.post('/api/orders/seen'))).toEqual({ count: 0 });
  });

  test('marks as needing attention exactly the orders that say so', async () => {
    const flagged = (await ok(list(''))).filter(({ attention }) => attention.length > 0);
    expect(flagged.length).toBeGreaterThan(0);
    expect(await ok(list('attention=true'))).toEqual(flagged);
  });

  test('exports cells that cannot run as formulas', async () => {
    expect((await csv('/api/orders/export?from=2026-11-10')).map((row) => row.Name)).toEqual([
      '100%_C',
      "'=1+1",
    ]);
  });
});
