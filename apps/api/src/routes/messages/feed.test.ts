import { DAY } from '@pallu/rules';
import { createAdminClient } from '@pallu/sdk/admin';
import { expect, test } from 'vitest';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { unlessRefused } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { ok, OWNER, useShop } from '../../testing';
import { ON_POSTGRES } from '../../testing/database';
import { orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, tryOrder, buyOnline, steps, act } = orderActions(shop);

const cursorNow = async () => (await ok(shop.owner.get('/api/events/cursor'))).cursor;
const read = (after, caller = shop.owner) => caller.get(`/api/events?after=${after}`);
const typesOf = (events) => events.map(({ type }) => type);
const clientOf = ({ key }) => createAdminClient({ apiUrl: shop.config.apiUrl, apiKey: key });

async function eventsOf(work) {
  const cursor = await cursorNow();
  await work();
  return ok(read(cursor));
}

test("an order's life is told in order, with ids and states and nothing of its buyer", async () => {
  let product, order;
  const events = await eventsOf(async () => {
    product = await shop.addProduct();
    order = await steps(await buyOnline([product]), 'pack', 'undo', 'dispatch', 'deliver');
    await ok(act(order, 'refunds', { amount: 100 }));
    await shop.runJobs();
  });
  const told = typesOf(events).filter(
    (type) => !type.endsWith('.updated') && type !== 'refund.pending',
  );
  expect(told).toEqual([
    ...['product.created', 'stock.changed', 'customer.created', 'stock.changed', 'order.created'],
    ...['order.confirmed', 'payment.received', 'parcel.packed', 'parcel.removed'],
    ...['parcel.dispatched', 'parcel.delivered', 'refund.processed'],
  ]);
  expect(events.find(({ type }) => type === 'order.confirmed').data).toEqual({
    orderId: order._id,
    number: order.number,
    status: 'processing',
    paymentStatus: 'paid',
  });
  expect(JSON.stringify(events)).not.toMatch(/Test|example\.com|9876543210|Hyderabad/);
});

test('stock is told in metres, and products and customers to their end', async () => {
  const variants = [{ title: '', sku: 'IKAT', price: 500, stock: 10 }];
  const cloth = await shop.addProduct({ unit: 'metre', stock: undefined, variants });
  const buyer = { userPhone: '9876500001', userEmail: 'leaves@example.com' };
  const events = await eventsOf(async () => {
    const order = await place([{ id: cloth._id, quantity: 2.5 }], buyer);
    const { customerId } = await steps(order, 'cancel');
    await ok(shop.owner.delete(`/api/customers/${customerId}`));
    await ok(shop.owner.put(`/api/products/${cloth._id}`, { name: 'Ikat' }));
    await ok(shop.owner.delete(`/api/products/${cloth._id}`));
  });
  const about = { productId: cloth._id, variantId: cloth.variants[0]._id, sku: 'IKAT' };
  expect(events.filter(({ type }) => type === 'stock.changed').map(({ data }) => data)).toEqual([
    { ...about, stock: 7.5 },
    { ...about, stock: 10 },
  ]);
  expect(typesOf(events)).toContain('order.cancelled');
  expect(typesOf(events).slice(-3)).toEqual([
    'customer.deleted',
    'product.updated',
    'product.deleted',
  ]);
});

test('what is refused or undone is never told', async () => {
  const [last, gone] = [await shop.addProduct(), await shop.addProduct({ stock: 0 })];
  const events = await eventsOf(async () => {
    expect((await tryOrder([last, gone])).status).toBe(409);
    await shop.db.transact(async (tx) => {
      tx.announce('customer.updated', { customerId: 'kept' });
      await unlessRefused(tx, async () => {
        tx.announce('customer.updated', { customerId: 'undone' });
        throw conflict('refused', 'No');
      });
    });
  });
  expect(events.map(({ data }) => data)).toEqual([{ customerId: 'kept' }]);
});

test('a key is told only what its permissions show', async () => {
  const cursor = await cursorNow();
  await place([await shop.addProduct()]);
  const subjectsFor = async (permission) =>
    new Set(
      typesOf(await ok(read(cursor, await shop.newKey(permission)))).map(
        (type) => type.split('.')[0],
      ),
    );
  expect(await subjectsFor('orders')).toEqual(new Set(['order']));
  expect(await subjectsFor('catalogue')).toEqual(new Set(['product', 'stock']));
  expect(await subjectsFor('pack')).toEqual(new Set());
});

test('a reader sees each of many orders once, while they are placed together', async () => {
  const client = clientOf(await shop.newKey('orders'));
  const products = await Promise.all(Array.from({ length: 12 }, () => shop.addProduct()));
  const after = await client.events.cursor();
  const placing = Promise.all(
    products.map((each, at) => place([each], { userPhone: `${9876511000 + at}` })),
  );
  const seen = [];
  for await (const { type, data } of client.events.follow({ after, interval: 0 }))
    if (type === 'order.confirmed' && seen.push(data.orderId) === products.length) break;
  expect(seen.sort()).toEqual((await placing).map(({ _id }) => _id).sort());
});

test.runIf(ON_POSTGRES)(
  'a transaction that began first and commits last is not missed',
  async () => {
    const cursor = await cursorNow();
    const seen = await shop.db.transact(async (tx) => {
      tx.announce('customer.updated', { customerId: 'slow' });
      await shop.addProduct();
      return ok(read(cursor));
    });
    expect(await ok(read(seen.at(-1).id))).toMatchObject([{ data: { customerId: 'slow' } }]);
  },
);

test('thousands of events of one transaction keep their order', async () => {
  const client = clientOf(await shop.newKey('customers'));
  const after = await cursorNow();
  const ids = Array.from({ length: 2001 }, (_, at) => String(at));
  await shop.db.transact(async (tx) => {
    for (const customerId of ids) tx.announce('customer.updated', { customerId });
  });
  const seen = [];
  for await (const { data } of client.events.follow({ after, untilCaughtUp: true }))
    seen.push(data.customerId);
  expect(seen).toEqual(ids);
});

test('a cursor is too old only if its reader has missed something', async () => {
  const [orders, stock] = [await shop.newKey('orders'), await shop.newKey('catalogue')];
  await shop.wait(20 * DAY);
  const cursor = await cursorNow();
  await shop.addProduct();
  await shop.wait(31 * DAY);
  await ok(shop.owner.post('/api/auth/login', OWNER));
  expect(await read(cursor, stock)).toMatchObject({
    status: 410,
    body: { code: 'cursor_expired' },
  });
  expect(await ok(read(cursor, orders))).toEqual([]);
  expect(await ok(read('', stock))).toEqual([]);
  expect((await read('yesterday')).status).toBe(400);
});

test('a cursor from before a restore is refused, even one that the backup had', async () => {
  const program = await shop.newKey('catalogue');
  const early = await cursorNow();
  const { folder } = await backUpShop(shop.config);
  await shop.addProduct();
  const late = await cursorNow();
  await restoreShop(shop.config, folder);
  for (const cursor of [early, late])
    expect(await read(cursor, program)).toMatchObject({
      status: 410,
      body: { code: 'cursor_reset' },
    });
  const events = await ok(read('', program));
  expect(typesOf(events)).toEqual(['shop.restored']);
  expect(await ok(read(events[0].id, program))).toEqual([]);
});
