import { DAY, toPaise } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import { expectReportToAddUp } from '../../testing/earnings';
import { GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-01-20T10:00:00+05:30' });
const { place, buyOnline, steps, act, reread, configure } = orderActions(shop);

const MARCH = { from: '2026-03-01', to: '2026-03-31' };
const get = (path, query) => shop.owner.get(`${path}?${new URLSearchParams(query)}`);
const report = (period = MARCH) => ok(get('/api/earnings', period));
const behind = (figure, more) => ok(get('/api/earnings/orders', { ...MARCH, figure, ...more }));
const named = (groups) => groups.map(({ name, now }) => [name, now.netSales]);
const giveBack = (order, restock) =>
  ok(
    act(order, 'returns', { lines: [{ lineId: order.products[0].lineId, quantity: 1, restock }] }),
  );

async function wait(milliseconds) {
  await shop.wait(milliseconds);
  await ok(shop.owner.post('/api/auth/login', OWNER));
}

let silk, cotton, uncosted, idle;
const orders = {};

beforeAll(async () => {
  await configure({ ...GST_SELLER, shipping: { fee: 0 } });
  silk = await shop.addProduct({
    name: 'Silk',
    category: 'Silk',
    price: 2100,
    cost: 1200,
    stock: 9,
  });
  cotton = await shop.addProduct({
    ...{ name: 'Cotton', category: 'Cotton', price: 210, cost: 100.1, stock: 20, unit: 'metre' },
  });
  uncosted = await shop.addProduct({ name: 'Kota', category: 'Kota', price: 1050, stock: 2 });
  idle = await shop.addProduct({ name: 'Idle', price: 500, cost: 300, stock: 3 });

  await wait(21 * DAY);
  orders.february = await steps(await place([silk]), 'deliver');
  await wait(21 * DAY);
  const cameFrom = { source: 'l.instagram.com', campaign: '=Holi <b>' };
  orders.online = await buyOnline([silk, { id: cotton._id, quantity: 2.5 }], { cameFrom });
  const other = { userPhone: '9876500001', userEmail: 'other@example.com', address: IN_KARNATAKA };
  orders.refused = await place([silk], { ...other, cameFrom: { source: 'com.whatsapp' } });
  await ok(act(orders.refused, 'steps', { step: 'dispatch', courier: 'DTDC' }));
  await steps(orders.refused, 'refuse');
  orders.uncosted = await steps(await place([uncosted]), 'dispatch');
  orders.unpacked = await place([silk]);
});

test('a month has its sales, returns, tax, costs and charges, beside the month before', async () => {
  await ok(shop.owner.put(`/api/products/${silk._id}`, { cost: 1500 }));
  // A corrected address issues the invoice again, which is neither a sale nor a return.
  await ok(shop.owner.patch(`/api/orders/${orders.online._id}`, { address: IN_KARNATAKA }));
  expect((await reread(orders.online)).documents).toHaveLength(3);
  await giveBack(orders.february, false);

  const { now, before, previous, days, by } = await report();
  expect(previous).toEqual({ from: '2026-02-01', to: '2026-02-28' });
  expect(before).toMatchObject({ sales: 2100, returns: 0, tax: 100, cost: 1200, left: 800 });
  expect(now).toEqual({
    sales: 2625 + 2100 + 1050,
    returns: 2100 + 2100,
    netSales: 1575,
    tax: 75,
    // At the costs of the day. February's piece came back damaged, so its cost stays spent.
    cost: 1200 + 250.25,
    courier: 0,
    gateway: 61.95,
    left: -12.2,
    ...{ missingCosts: 1, missingCourier: 2, missingGateway: 0 },
    ...{ orders: 4, awaiting: 1, customers: 2, repeatCustomers: 1, parcels: 2, refused: 1 },
  });
  expect(days.filter((day) => day.now || day.before)).toEqual([
    { day: '2026-03-03', now: 1575, before: 0 },
    { day: '2026-03-10', now: 0, before: 2100 },
  ]);
  expect(named(by.category)).toEqual([
    ['Kota', 1050],
    ['Cotton', 525],
    ['Silk', 0],
  ]);
  expect(named(by.source)).toEqual([
    ['Instagram · holi b', 2625],
    ['WhatsApp', 0],
    ['Direct or unknown', -1050],
  ]);
  expect(by.state.map(({ name, now }) => [name, now.refused, now.parcels])).toEqual([
    ['Karnataka', 1, 1],
    ['Telangana', 0, 1],
  ]);
  expect(by.courier[0]).toMatchObject({ name: 'DTDC', now: { refused: 1 } });
});

test('every figure is the sum of the orders behind it', async () => {
  await expectReportToAddUp(shop, MARCH);
  expect(await behind('awaiting')).toMatchObject([{ number: orders.unpacked.number }]);
});

test('a sale takes a later cost only when asked, and a known one only as a correction', async () => {
  const recost = (more) => ok(shop.owner.post('/api/earnings/costs', { ...MARCH, ...more }));
  expect(await recost()).toEqual({ changed: 0 });
  await ok(shop.owner.put(`/api/products/${uncosted._id}`, { cost: 600 }));
  await ok(shop.owner.put(`/api/products/${cotton._id}`, { cost: 120 }));
  expect((await report()).now).toMatchObject({ cost: 1450.25, missingCosts: 1 });
  expect([await recost(), await recost()]).toEqual([{ changed: 1 }, { changed: 0 }]);
  expect((await report()).now).toMatchObject({ cost: 2050.25, missingCosts: 0 });
  await recost({ by: 'product', key: cotton._id, replace: true });
  expect((await report()).now.cost).toBe(2100);
});

test('a parcel sent by hand takes a typed charge, or the usual one, and no shopper sees it', async () => {
  const path = ({ _id }) => `/api/orders/${_id}/courier-charges`;
  const [{ shipmentId }] = await ok(shop.owner.get(path(orders.uncosted)));
  const type = (charge, order = orders.uncosted) =>
    shop.owner.put(`${path(order)}/${shipmentId}`, { charge });
  const fill = () => ok(shop.owner.post('/api/earnings/courier-charges', { ...MARCH, charge: 80 }));
  const { left } = (await report()).now;

  expect((await type(1, orders.refused)).status).toBe(404);
  await ok(type(0));
  expect((await report()).now).toMatchObject({ courier: 0, missingCourier: 1 });
  await ok(type(null));
  expect((await report()).now.missingCourier).toBe(2);
  expect(await ok(type(143.21))).toMatchObject([{ charge: 143.21 }]);
  await steps(orders.uncosted, 'deliver');
  expect([await fill(), await fill()]).toEqual([{ changed: 1 }, { changed: 0 }]);

  const { now, by } = await report();
  expect(now).toMatchObject({ courier: 223.21, missingCourier: 0 });
  expect(toPaise(left) - toPaise(now.left)).toBe(22_321);
  expect(by.source.find(({ name }) => name === 'WhatsApp').now.courier).toBe(80);
  expect((await behind('courier')).map(({ value }) => value)).toEqual([143.21, 80]);
  const { token } = orders.uncosted;
  expect(JSON.stringify(await ok(shop.guest.get(`/api/orders/by-token/${token}`)))).not.toContain(
    '143.21',
  );
});

test('a lot’s cost is shared by price, and no cost reaches a shopper or a feed', async () => {
  const pieces = [];
  for (const price of [1000, 1000, 4000]) pieces.push(await shop.addProduct({ price, stock: 1 }));
  const lot = await ok(shop.owner.post('/api/lots'));
  const path = `/api/lots/${lot._id}/cost`;
  expect((await shop.owner.put(path, { cost: 1 })).status).toBe(409);
  await ok(shop.owner.put(`/api/lots/${lot._id}`, { ...lot.sheet, title: 'March lot' }));
  const rows = pieces.map(({ _id }, position) => ({ lotId: lot._id, position, productId: _id }));
  await shop.db.transact((tx) => tx.insertInto('lotProducts').values(rows).execute());

  expect(await ok(shop.owner.get(path))).toEqual({ cost: null });
  expect(await ok(shop.owner.put(path, { cost: 3777.77 }))).toEqual({ cost: 3777.77 });
  const order = await steps(await place([pieces[2]]), 'pack');
  expect((await report()).by.lot).toMatchObject([{ name: 'March lot', now: { cost: 2518.51 } }]);
  for (const url of [
    `/api/orders/by-token/${order.token}`,
    '/api/products',
    '/api/feeds/google.xml',
  ]) {
    const body = await ok(shop.guest.get(url));
    expect(Buffer.isBuffer(body) ? String(body) : JSON.stringify(body)).not.toMatch(/2518\.?51/);
  }
});

test('stock ages from its last sale or restocking', async () => {
  await wait(50 * DAY);
  await ok(shop.owner.put(`/api/products/${uncosted._id}`, { stock: 4, cost: null }));
  const { bands, unsold } = await ok(shop.owner.get('/api/stock-ages'));
  expect(unsold).toEqual([idle._id]);
  expect(bands.map(({ products }) => products)).toEqual([1, 4, 1, 0]);
  expect(bands[0]).toMatchObject({ value: 4200, cost: 0, missingCosts: 1 });
  expect(await ok(get('/api/stock-ages/products', { fromDays: 90 }))).toMatchObject([
    { name: 'Idle', days: 92, value: 1500, cost: 900 },
  ]);
});

test('a period has a limit, and is set beside a fair one', async () => {
  const previousOf = async (from, to) => Object.values((await report({ from, to })).previous);
  expect(await previousOf('2026-03-01', '2026-03-12')).toEqual(['2026-02-01', '2026-02-12']);
  expect(await previousOf('2026-03-01', '2026-03-30')).toEqual(['2026-02-01', '2026-02-28']);
  expect(await previousOf('2026-04-01', '2026-04-30')).toEqual(['2026-03-01', '2026-03-31']);
  expect(await previousOf('2026-03-08', '2026-03-14')).toEqual(['2026-03-01', '2026-03-07']);
  for (const to of ['2026-02-28', '2027-03-02'])
    expect((await get('/api/earnings', { ...MARCH, to })).body.message).toMatch(/1 to 366 days/);
});
