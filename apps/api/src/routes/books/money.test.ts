import { DAY, HOUR, toPaise } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import { expectMoneyToEqualItsLists } from '../../testing/money';
import { orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-03-01T10:00:00+05:30' });
const { place, buyOnline, steps, act, reread, configure } = orderActions(shop);

const get = (path, query) => shop.owner.get(`/api/money${path}?${new URLSearchParams(query)}`);
const report = (query) => ok(get('', query));
const pending = (list, more) => ok(get('/pending', { list, ...more }));
const movementsOn = (day) => ok(get('/movements', { from: day, to: day }));
const piece = (price) => shop.addProduct({ price, stock: 5 });
const itsPiece = ({ products }) => [{ lineId: products[0].lineId, quantity: 1, restock: true }];

async function wait(milliseconds) {
  await shop.wait(milliseconds);
  await ok(shop.owner.post('/api/auth/login', OWNER));
}

async function deliver(price, courier) {
  const order = await place([await piece(price)]);
  if (courier !== undefined) await ok(act(order, 'steps', { step: 'dispatch', courier }));
  return steps(order, 'deliver');
}

beforeAll(() => configure({ shipping: { fee: 0 }, parcels: { cashDays: 7 } }));

test('a new shop has nothing, over the last 30 days', async () => {
  expect(await report()).toMatchObject({
    ...{ from: '2026-01-31', to: '2026-03-01', couriers: [], days: [] },
    withCouriers: { amount: 0, count: 0 },
    total: { received: 0, refunds: 0, net: 0 },
  });
});

test('each courier owes its own parcels, however its name was typed', async () => {
  const short = await deliver(2450, 'Blue Dart');
  await ok(act(short, 'payments', { method: 'cod', amount: 2400 }));
  await wait(7 * DAY + HOUR);
  await deliver(1000.5, 'Blue Dart');
  await deliver(700, 'bluedart');
  await deliver(300, 'BLUE  DART');
  await deliver(900, '');
  await deliver(600);
  await ok(act(await deliver(800, 'DTDC'), 'payments', { method: 'cod' }));
  const lost = await deliver(400, 'Ekart');
  const cash = `/api/orders/${lost._id}/shipments/${lost.shipments[0]._id}/cash`;
  await ok(shop.owner.put(cash, { writeOff: true }));
  await steps(await place([await piece(5000)]), 'dispatch');

  const { couriers, withCouriers } = await report();
  expect(withCouriers).toEqual({ amount: 3550.5, count: 6 });
  expect(couriers).toMatchObject([
    { name: 'Blue Dart', amount: 2050.5, count: 4, overdue: 50, since: '2026-03-01T04:30:00.000Z' },
    { name: 'No courier name', amount: 900, overdue: 0 },
    { name: 'Handed over in person', amount: 600 },
  ]);
  expect(await pending('withCouriers', { courier: couriers[0].key, overdue: true })).toMatchObject([
    { orderId: short._id, amount: 50, parcel: { remitted: 2400, overdue: true } },
  ]);
  expect(await pending('withCouriers', { courier: 'nobody' })).toEqual([]);

  await configure({ parcels: { cashDays: 8 } });
  expect((await report()).couriers[0].overdue).toBe(0);
});

test('what shoppers are owed is apart from what waits for a return, or for the gateway', async () => {
  const returned = await deliver(1200, 'DTDC');
  await ok(act(returned, 'returns', { lines: itsPiece(returned) }));
  const exchanged = await steps(await buyOnline([await piece(3200)]), 'deliver');
  const add = [{ id: (await piece(1850))._id, quantity: 1 }];
  await ok(act(exchanged, 'amendments', { add, returns: itsPiece(exchanged), awaitReturn: true }));
  shop.gateway.holdRefunds(true);
  const refunded = await buyOnline([await piece(2000)]);
  await ok(act(refunded, 'refunds', { amount: 500 }));
  await shop.runJobs();

  const lists = await Promise.all(['toRefund', 'afterReturn', 'refunding'].map((n) => pending(n)));
  expect(lists).toMatchObject([
    [{ orderId: returned._id, amount: 1200 }],
    [{ orderId: exchanged._id, amount: 1350 }],
    [{ orderId: refunded._id, amount: 500 }],
  ]);
  await expectMoneyToEqualItsLists(shop);

  await wait(DAY);
  await shop.gateway.settleRefund(shop.gateway.refunds().at(-1).id, 'failed');
  expect(await report()).toMatchObject({ refunding: { amount: 0 }, toRefund: { amount: 1700 } });
  expect(await movementsOn('2026-03-09')).toMatchObject([
    { way: 'refunds', amount: 500, state: 'undoing' },
  ]);
});

test("money counts on India's day, by its way, and a removed payment shows on both of its days", async () => {
  await wait(Date.parse('2026-03-10T23:59:00+05:30') - Date.parse('2026-03-09T11:00:00+05:30'));
  const order = await place([await piece(7200)]);
  await ok(act(order, 'payments', { method: 'upi', amount: 2000, reference: '123456789012' }));
  await ok(act(order, 'payments', { method: 'cash', amount: 300 }));
  await wait(60_000);
  const mistake = (await reread(order)).payments.at(-1);
  await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${mistake._id}`));
  await ok(act(order, 'refunds', { amount: 100.25, method: 'cash' }));

  const { days, total } = await report();
  const nothing = { online: 0, upi: 0, cash: 0, courier: 0, refunds: 0 };
  expect(days).toMatchObject([
    { ...nothing, day: '2026-03-11', cash: -300, refunds: -100.25, net: -400.25 },
    { ...nothing, day: '2026-03-10', upi: 2000, cash: 300, received: 2300 },
    { ...nothing, day: '2026-03-09', refunds: 500 },
    { ...nothing, day: '2026-03-08', online: 5200, courier: 800, refunds: -500 },
    { ...nothing, day: '2026-03-01', courier: 2400 },
  ]);
  expect(total).toMatchObject({ received: 10_400, refunds: -100.25, net: 10_299.75 });
  expect(await movementsOn('2026-03-10')).toMatchObject([
    { way: 'cash', amount: 300, state: 'removed', number: order.number },
    { way: 'upi', amount: 2000, state: 'made', reference: '123456789012' },
  ]);
  expect(await movementsOn('2026-03-11')).toMatchObject([
    { way: 'refunds', amount: -100.25, state: 'made' },
    { way: 'cash', amount: -300, state: 'undoing' },
  ]);
  expect(await movementsOn('2026-03-01')).toMatchObject([{ way: 'courier', courier: 'Blue Dart' }]);
  await expectMoneyToEqualItsLists(shop);
});

test('the pages of a list add up to its figure', async () => {
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => get('/movements', { page, limit: 3 })),
  );
  const rows = pages.flatMap(({ body }) => body);
  expect(new Set(rows.map(({ _id }) => _id)).size).toBe(10);
  expect(rows.reduce((all, { amount }) => all + toPaise(amount), 0)).toBe(10_299_75);
});

test.each([{ from: '2026-03-02', to: '2026-03-01' }, { from: '2024-01-01' }, { to: '2026-02-30' }])(
  'the period %o is refused',
  async (period) => {
    expect((await get('', period)).status).toBe(400);
    expect((await get('/movements', period)).status).toBe(400);
  },
);
