import { join } from 'node:path';
import { DAY, HOUR, toPaise } from '@pallu/rules';
import { scratchFolder } from '@pallu/tooling/testing';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations';
import { systemClock } from '../platform/clock';
import { migrate, openSqlite } from '../platform/db';
import { ok, ON_POSTGRES } from '../testing';
import { netOf } from '../testing/order-model/action';
import { expectStockToEqualItsLedger, IN_TELANGANA, orderActions } from '../testing/orders';
import { readable } from '../testing/readable';
import { corrected } from '../testing/release-1-corrections';
import { recordOf, unpackShop, useReleasedShop } from '../testing/released-shop';

const record = recordOf(1);
const shop = useReleasedShop(1);
const { reread, act, steps, place, tryOrder, csv } = orderActions(shop);

const named = (name) => reread({ _id: record.orders[name] });
const recorded = (path) => record.answers.find((answer) => answer.path === path).body;
const isPdf = ({ path }) => path.includes('/documents/');

/** Today's answer may have more fields, and must have all of the release's. */
async function expectSameAnswers(answers) {
  expect(answers.length).toBeGreaterThan(20);
  for (const { as, path, body } of answers) {
    const now = await readable(await shop.as(as).get(path));
    expect
      .soft({ body: now }, `${path}, as ${as}`)
      .toMatchObject({ body: corrected(path, body, recorded('/api/orders')) });
  }
}

test.runIf(!ON_POSTGRES)(
  "the release's migrations still make the tables that it made",
  async () => {
    const folder = scratchFolder(onTestFinished);
    unpackShop(1, folder);
    const [released, fresh] = ['pallu.sqlite', 'fresh.sqlite'].map((name) =>
      openSqlite(join(folder, name), systemClock),
    );
    onTestFinished(() => Promise.all([released.destroy(), fresh.destroy()]));
    await migrate(fresh, migrations.slice(0, 8));
    const schemaOf = async (db) =>
      (await sql`select name, sql from sqlite_schema order by name`.execute(db)).rows;
    expect(await schemaOf(fresh)).toEqual(await schemaOf(released));
  },
);

describe('after the upgrade', () => {
  test('every answer is the one that release 1 gave', () =>
    expectSameAnswers(record.answers.filter((answer) => !isPdf(answer))));

  // They take a while to draw, and do not depend on the database, so one pass is enough.
  test.runIf(ON_POSTGRES)('every document prints the same words', { timeout: 300_000 }, () =>
    expectSameAnswers(record.answers.filter(isPdf)),
  );

  test('each buyer has one record, which adds up their orders', async () => {
    const orders = await ok(shop.owner.get('/api/orders'));
    const customers = await ok(shop.owner.get('/api/customers?limit=100'));
    const keyOf = ({ phone, email }) => phone || email;
    expect(customers.map(keyOf).sort()).toEqual(
      [...new Set(orders.map(keyOf).filter(Boolean))].sort(),
    );
    for (const order of orders)
      expect(order.customerId).toBe(
        customers.find((each) => keyOf(each) === keyOf(order))?._id ?? null,
      );
    const { orderCount, refusals } = customers.find(({ phone }) => phone === '9876543210');
    expect(orderCount).toBeGreaterThan(refusals);
    expect(refusals).toBeGreaterThan(0);
  });

  test('a request that release 1 acted on is not acted on again', async () => {
    const state = () =>
      Promise.all(
        ['orders', 'products?status=all'].map((path) => ok(shop.owner.get(`/api/${path}`))),
      );
    const before = await state();
    for (const { as, path, body, key } of record.keyed)
      await ok(shop.as(as).with({ 'idempotency-key': key }).post(path, body));
    expect(await state()).toEqual(before);
  });

  test('passwords, a waiting OTP, a cart and a used coupon hold', async () => {
    const { password, otp } = record;
    await ok(shop.as('guest').post('/api/auth/login', { email: '9123456780', password }));
    const reset = { email: 'forgetful@example.com', otp, password: 'a new password' };
    await ok(shop.guest.post('/api/auth/verify-otp', reset));

    const { cart } = await ok(shop.as('shopper').get('/api/users/cart'));
    const items = cart.map(({ product, quantity, addOns }) => ({
      id: product._id,
      quantity,
      addOns,
    }));
    expect((await tryOrder(items, { coupon: 'ONCE' })).body.message).toContain('already used');
    const order = await place(items);
    expect(order.number).toBe(recorded('/api/orders')[0].number + 1);
    await steps(order, 'cancel');
  });

  test('unpaid orders are paid, or lapse', async () => {
    const linkOf = ({ number }) =>
      shop.gateway.links().find(({ description }) => description.endsWith(`order ${number}`));
    await shop.gateway.pay(linkOf(await named('awaitingLink')).id);
    await ok(act(await named('upiToConfirm'), 'payments', { method: 'upi' }));
    const [upi, held] = [await named('awaitingUpi'), await named('held')];
    const byToken = ({ token }) => `/api/orders/by-token/${token}`;
    await ok(shop.guest.post(`${byToken(upi)}/upi-reference`, { reference: '400000000003' }));
    await ok(act(upi, 'payments', { method: 'upi' }));
    const recipient = { address: IN_TELANGANA, name: 'Held For', phone: '9000000002' };
    await ok(shop.guest.put(`${byToken(held)}/address`, recipient));
    await ok(shop.guest.post(`${byToken(held)}/pay`, { paymentMethod: 'upi' }));
    await ok(act(held, 'payments', { method: 'upi' }));

    await shop.wait(HOUR);
    const statuses = { awaitingLink: 'processing', held: 'processing', aboutToLapse: 'expired' };
    for (const [name, status] of Object.entries(statuses))
      expect((await named(name)).status, name).toBe(status);
  });

  test('waiting jobs run: a mail, a refund and a lot', async () => {
    const pending = shop.gateway.refunds().find(({ status }) => status === 'pending');
    await shop.gateway.settleRefund(pending.id, 'processed');
    await shop.wait(10 * DAY);
    expect(shop.inbox.messages({ to: 'waiting@example.com' })).toHaveLength(1);
    expect((await named('refundPending')).refunds).toMatchObject([{ status: 'processed' }]);
    expect(await ok(shop.guest.get('/api/lot-pages/coming-lot'))).toMatchObject({
      open: true,
      products: [{ stock: 1 }],
    });
  });

  test('an order that release 1 packed or delivered is one parcel, and can be changed', async () => {
    const saree = await shop.addProduct({ stock: 2, hsn: '5007' });
    const add = [{ id: saree._id, quantity: 1 }];
    const old = (status) =>
      reread(recorded('/api/orders').find((order) => order.status === status));
    const [packed, delivered] = [await old('packed'), await old('delivered')];
    expect([packed.shipments, delivered.shipments]).toMatchObject([
      [{ status: 'packed' }],
      [{ status: 'delivered' }],
    ]);
    expect(await ok(act(packed, 'amendments', { add }))).toMatchObject({
      status: 'processing',
      total: packed.total + 2000,
    });
    const { lineId, returnable: quantity } = delivered.products.find(
      ({ returnable }) => returnable > 0,
    );
    await ok(act(delivered, 'amendments', { add, returns: [{ lineId, quantity, restock: true }] }));
    expect(await shop.stockOf(saree)).toBe(0);
  });

  test('every open order can be finished, and the books then agree', async () => {
    for (const name of Object.keys(record.orders)) {
      let order = await named(name);
      if (order.status === 'processing' && !order.address)
        await ok(shop.owner.patch(`/api/orders/${order._id}`, { address: IN_TELANGANA }));
      if (['processing', 'packed'].includes(order.status)) order = await steps(order, 'dispatch');
      if (order.status === 'in-transit') order = await steps(order, 'deliver');
      if (order.status === 'refused') {
        const lines = order.products.map(({ lineId, quantity }) => ({
          lineId,
          quantity,
          restock: true,
        }));
        order = await ok(act(order, 'returns', { lines }));
      }
      if (order.amountDue > 0) order = await ok(act(order, 'payments', { method: 'cod' }));
      if (order.refundDue > 0)
        order = await ok(act(order, 'refunds', { amount: order.refundDue, byHand: true }));

      expect(['delivered', 'returned', 'cancelled', 'expired'], name).toContain(order.status);
      expect([order.amountDue, order.refundDue], name).toEqual([0, 0]);
      expect(netOf(order.documents), name).toBe(toPaise(order.paid) - toPaise(order.refunded));
    }
    await expectStockToEqualItsLedger(shop.db);

    const register = await csv('/api/reports/2026-11/register');
    const invoices = [...new Set(register.map((row) => row.Number))]
      .filter((number) => number.startsWith('INV'))
      .map((number) => Number(number.slice(-6)))
      .sort((left, right) => left - right);
    expect(invoices).toEqual(invoices.map((_, index) => index + 1));
    expect(register.length).toBeGreaterThan(recorded('/api/reports/2026-11/register').length);
  });
});
