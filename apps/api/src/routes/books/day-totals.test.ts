import { DAY, MINUTE } from '@pallu/rules';
import { startShiprocket } from '@pallu/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { ok, OWNER, useShop } from '../../testing';
import { expectReportToAddUp } from '../../testing/earnings';
import { cartOf, GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const courier = await startShiprocket();
afterAll(() => courier.close());
const shop = useShop({ gateway: true, now: '2026-03-02T23:59:00+05:30', env: courier.env });
const { place, buyOnline, steps, act, reread, configure } = orderActions(shop);

const MARCH = { from: '2026-03-01', to: '2026-03-31' };
const report = () => ok(shop.owner.get(`/api/earnings?${new URLSearchParams(MARCH)}`));
const buyer = (digit) => ({ userPhone: `987650000${digit}`, userEmail: `${digit}@example.com` });
const signIn = () => ok(shop.owner.post('/api/auth/login', OWNER));

async function nextDay() {
  await shop.wait(DAY);
  await signIn();
}

async function chargeParcel(order, charge) {
  const path = `/api/orders/${order._id}/courier-charges`;
  const [{ shipmentId }] = await ok(shop.owner.get(path));
  await ok(shop.owner.put(`${path}/${shipmentId}`, { charge }));
}

let silk, online, sent, waiting, toBook;

// Each step has a day of its own, so that no change is covered by another's mark.
beforeAll(async () => {
  await configure({ ...GST_SELLER, shipping: { fee: 0 } });
  silk = await shop.addProduct({ price: 2100, cost: 1200, stock: 20 });
  const openings = [
    async () => (online = await buyOnline([silk], { ...buyer(1), cameFrom: { source: 'ig' } })),
    () => steps(online, 'dispatch', 'deliver'),
    async () => (sent = await place([silk], buyer(2))),
    () => steps(sent, 'pack'),
    () => steps(sent, 'dispatch'),
    async () => (waiting = await place([silk], buyer(3))),
    async () => (toBook = await place([silk], buyer(4))),
  ];
  for (const open of openings) {
    await open();
    await nextDay();
  }
});

test.each(
  Object.entries({
    'packing an earlier order': () => steps(waiting, 'pack'),
    'an edit': async () => {
      await ok(act(waiting, 'amendments', { add: cartOf([silk]) }));
      await steps(waiting, 'pack');
    },
    'a cancellation': () => steps(waiting, 'cancel'),
    'a refund': () => ok(act(online, 'refunds', { amount: 100, purpose: 'goodwill' })),
    'a return': () =>
      ok(
        act(online, 'returns', {
          lines: [{ lineId: online.products[0].lineId, quantity: 1, restock: false }],
        }),
      ),
    'a typed courier charge': () => chargeParcel(sent, 90),
    'a corrected charge': () => chargeParcel(sent, 70),
    'a removed charge': () => chargeParcel(sent, null),
    'an undone dispatch': () => steps(sent, 'undo'),
    'a new address and dispatch': async () => {
      await ok(shop.owner.patch(`/api/orders/${sent._id}`, { address: IN_KARNATAKA }));
      await steps(sent, 'dispatch');
    },
    'a refusal': () => steps(sent, 'refuse'),
    'a booking': async () => {
      await steps(toBook, 'pack');
      await ok(shop.owner.post('/api/bookings', { parcels: [{ id: toBook._id }] }));
    },
    'a cancelled booking': async () => {
      await steps(toBook, 'undo');
      await shop.runJobs();
    },
    'a corrected cost': async () => {
      await ok(shop.owner.put(`/api/products/${silk._id}`, { cost: 1300 }));
      await ok(shop.owner.post('/api/earnings/costs', { ...MARCH, replace: true }));
    },
    'a move to another category': () =>
      ok(shop.owner.put(`/api/products/${silk._id}`, { category: 'Cotton' })),
    'a merge of customers': async () => {
      await ok(
        shop.owner.post(`/api/customers/${(await reread(toBook)).customerId}/merged`, {
          customerId: (await reread(online)).customerId,
        }),
      );
    },
  }),
)('%s shows at once, and every list still adds up', async (_name, change) => {
  await nextDay();
  const before = await report();
  await change();
  expect(await expectReportToAddUp(shop, MARCH)).not.toEqual(before);
});

test('erasing a customer changes no figure', async () => {
  const sell = async () => {
    const order = await steps(await place([silk], buyer(9)), 'deliver');
    return ok(act(order, 'payments', { method: 'cod' }));
  };
  const [{ customerId }] = [await sell(), await sell()];
  const before = await report();
  await ok(shop.owner.delete(`/api/customers/${customerId}`));
  expect(await expectReportToAddUp(shop, MARCH)).toEqual(before);
});

test('a restore brings back its figures, with a change that was not yet added up', async () => {
  await report();
  await chargeParcel(online, 55);
  const { folder } = await backUpShop(shop.config);
  const atTheBackup = await report();
  await steps(await place([silk]), 'dispatch');
  expect(await report()).not.toEqual(atTheBackup);
  await restoreShop(shop.config, folder);
  await signIn();
  expect(await expectReportToAddUp(shop, MARCH)).toEqual(atTheBackup);
});

test('reports that are read while orders come in miss none of them', async () => {
  const { orders } = (await report()).now;
  const sell = async (digit) => steps(await place([silk], buyer(digit)), 'pack');
  await Promise.all([5, 6, 7, 8].flatMap((digit) => [sell(digit).then(report), report()]));
  expect((await expectReportToAddUp(shop, MARCH)).now.orders).toBe(orders + 4);
});

test('a job adds up the days when nobody asks', async () => {
  const sales = () =>
    shop.db
      .selectFrom('dayTotals')
      .select(({ fn }) => fn.sum('sales').as('sales'))
      .where('trait', '=', 'origin')
      .executeTakeFirstOrThrow();
  const before = await sales();
  await steps(await place([silk]), 'pack');
  await shop.wait(5 * MINUTE);
  expect(await sales()).toEqual({ sales: before.sales + 210_000 });
});
