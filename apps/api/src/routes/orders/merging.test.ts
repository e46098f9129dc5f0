import { DAY, HOUR, toPaise } from '@pallu/rules';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { expectReportToAddUp, staleTotals } from '../../testing/earnings';
import {
  BOUTIQUE,
  cartOf,
  expectStockToEqualItsLedger,
  GST_SELLER,
  IN_KARNATAKA,
  IN_TELANGANA,
  netOf,
  orderActions,
  orderBody,
} from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-11-02T10:00:00+05:30' });
const { place, tryOrder, checkOut, buyOnline, reread, act, steps, configure, mailAbout } =
  orderActions(shop);
const NOVEMBER = { from: '2026-11-01', to: '2026-11-30' };

beforeAll(() =>
  configure({
    ...GST_SELLER,
    shipping: { fee: 100, freeAbove: 9000 },
    payments: { codFee: 40, upi: true, upiAddress: 'shop@examplebank' },
  }),
);

afterAll(async () => {
  expect(await ledgerFaults(shop.db)).toEqual([]);
  await expectStockToEqualItsLedger(shop.db);
});

let serial = 0;
const newBuyer = () => ({
  userName: 'Test Buyer',
  userPhone: String(9_700_000_000 + ++serial),
  userEmail: `merging${serial}@example.com`,
});
const piece = async (price = 2000) => [await shop.addProduct({ price, stock: 1, hsn: '5007' })];
const inHours = (hours) => new Date(shop.clock.now() + hours * HOUR).toISOString();
const book = async (buyer, fields = {}) =>
  ok(
    shop.owner.post('/api/orders', {
      ...buyer,
      cartItems: cartOf(await piece()),
      holdUntil: inHours(24),
      ...fields,
    }),
  );
const merge = (order, ...others) => act(order, 'merge', { orderIds: others.map(({ _id }) => _id) });
const link = ({ token }) => `/api/orders/by-token/${token}`;
const stockOf = async ({ products }) =>
  (await ok(shop.guest.get(`/api/products?ids=${products.map((line) => line.productId)}`))).map(
    ({ stock }) => stock,
  );
const get = (path) => ok(shop.owner.get(`/api/${path}`));

describe('merging', () => {
  test('two COD orders have one shipping, one fee and one label, and no stock moves', async () => {
    const buyer = newBuyer();
    const first = await place(await piece(), buyer);
    const second = await place(await piece(3000), { ...buyer, giftMessage: 'For Amma' });
    await ok(shop.owner.post('/api/orders/papers', { ids: [first._id, second._id] }));
    expect((await steps(second, 'pack')).hasOtherUnsent).toBe(true);
    const moves = () => shop.db.selectFrom('stockMovements').selectAll().execute();
    const before = await moves();

    const preview = await ok(act(first, 'merge?dryRun=true', { orderIds: [second._id] }));
    expect((await reread(second)).status).toBe('packed');
    const merged = await ok(merge(first, second));
    for (const each of [preview, merged])
      expect(each).toMatchObject({
        shipping: 100,
        codFee: 40,
        total: 5140,
        giftMessage: 'For Amma',
      });
    expect(merged.parcels).toMatchObject([{ collect: 5140, label: { outdated: 'amount' } }]);
    expect(merged.hasOtherUnsent).toBeUndefined();
    expect(await moves()).toEqual(before);
    expect(await reread(second)).toMatchObject({ mergedInto: first._id, total: 0, steps: [] });
    expect((await act(second, 'steps', { step: 'dispatch' })).body.code).toBe('order_merged');
    expect((await act(second, 'steps', { step: 'cancel' })).body.code).toBe('order_merged');

    expect(await ok(shop.guest.get(link(second)))).toMatchObject({ _id: first._id, total: 5140 });
    const tracked = { number: second.number, phone: buyer.userPhone };
    expect((await ok(shop.guest.post('/api/orders/track', tracked))).status).toBe('processing');
    expect((await mailAbout(first, buyer.userEmail)).at(-1).text).toContain(
      `Order ${second.number} is now part of this order.`,
    );
    expect(await stockOf(await steps(first, 'cancel'))).toEqual([1, 1]);
  });

  test('paid orders keep their invoices, the second shipping is refunded, and reports move by only that', async () => {
    const buyer = newBuyer();
    const first = await buyOnline(await piece(), buyer);
    const second = await buyOnline(await piece(3000), { ...buyer, cameFrom: { source: 'reel' } });
    await shop.wait(DAY);
    const query = new URLSearchParams(NOVEMBER);
    const read = async () => ({
      sales: (await expectReportToAddUp(shop, NOVEMBER)).now,
      money: await get(`money?${query}`),
      listed: await get(`money/movements?${query}&figure=net`),
      rows: await shop.db.selectFrom('moneyMovements').selectAll().execute(),
    });
    const before = await read();

    const merged = await ok(merge(first, second));
    expect(merged).toMatchObject({
      total: 5100,
      paid: 5200,
      refundDue: 100,
      refundableOnline: 5200,
    });
    expect(merged.documents.map(({ kind, total }) => `${kind} ${total}`)).toEqual([
      'invoice 2100',
      'invoice 3100',
      'credit-note 100',
    ]);
    await ok(shop.guest.get(`${link(second)}/documents/${second.documents[0]._id}`));
    const after = await read();
    expect(after.sales).toMatchObject({
      sales: before.sales.sales,
      netSales: before.sales.netSales - 100,
      orders: before.sales.orders - 1,
    });
    expect([after.money.days, after.listed]).toEqual([before.money.days, before.listed]);
    expect(after.rows).toEqual(expect.arrayContaining(before.rows));
    expect(await staleTotals(shop.db, [first._id, second._id])).toEqual([]);

    await steps(first, 'cancel');
    await ok(act(first, 'refunds', { amount: 5200 }));
    await shop.gateway.webhooks.settled();
    expect(await reread(first)).toMatchObject({
      balance: 0,
      refunds: [
        { amount: 3100, status: 'processed' },
        { amount: 2100, status: 'processed' },
      ],
    });
  });

  test('a booking merged with a paid order waits for its money, and no longer expires', async () => {
    const buyer = newBuyer();
    const [booking, paid] = [await book(buyer), await buyOnline(await piece(), buyer)];
    const merged = await ok(merge(booking, paid));
    expect(merged).toMatchObject({
      status: 'processing',
      address: IN_TELANGANA,
      total: 4100,
      payNow: 2000,
      restOnDelivery: false,
    });
    await shop.wait(2 * DAY);
    expect(await stockOf(merged)).toEqual([0, 0]);
    expect((await act(booking, 'steps', { step: 'dispatch' })).body.code).toBe('unpaid');
    const settled = await ok(act(booking, 'payments', { method: 'cash' }));
    expect(netOf(settled.documents)).toBe(toPaise(4100));
  });

  test('bookings expire together, at the later time', async () => {
    const buyer = newBuyer();
    const [first, second] = [await book(buyer, { holdUntil: inHours(2) }), await book(buyer)];
    const merged = await ok(merge(first, second));
    await shop.wait(3 * HOUR);
    expect((await reread(first)).status).toBe('pending');
    await shop.wait(DAY);
    expect((await reread(first)).status).toBe('expired');
    expect(await stockOf(merged)).toEqual([1, 1]);
  });

  test('a link that is paid late counts once on the one bill, through two merges', async () => {
    const buyer = newBuyer();
    const { order, paymentLink } = await checkOut(await piece(), buyer);
    const [second, third] = [await book(buyer, { address: order.address }), await book(buyer)];
    await ok(merge(second, order));
    expect(shop.gateway.links().find(({ id }) => id === paymentLink.id).status).toBe('cancelled');
    await ok(merge(third, second));
    await shop.gateway.pay(paymentLink.id, { late: true });
    await shop.wait(HOUR);
    expect(await ok(shop.guest.get(link(order)))).toMatchObject({
      _id: third._id,
      mergedNumbers: [order.number, second.number],
      status: 'processing',
      paid: 2100,
      payNow: 4000,
    });
  });

  test('a claim and a mistaken payment are answered on the one bill', async () => {
    const buyer = newBuyer();
    const claimed = await place(await piece(), { ...buyer, paymentMethod: 'upi' });
    await ok(shop.guest.post(`${link(claimed)}/upi-reference`, { reference: '440000000001' }));
    const { address } = claimed;
    const [kept, mistaken] = [await book(buyer, { address }), await book(buyer, { address })];
    await ok(act(mistaken, 'payments', { method: 'cash', amount: 500, restOnDelivery: false }));
    const { payments, claims } = await ok(merge(kept, claimed, mistaken));
    expect(claims).toMatchObject([{ reference: '440000000001', amount: 2100 }]);
    expect(
      await ok(shop.owner.delete(`/api/orders/${kept._id}/payments/${payments[0]._id}`)),
    ).toMatchObject({ status: 'pending', paid: 0 });
    expect(await ok(act(kept, 'payments', { method: 'upi' }))).toMatchObject({
      paid: 2100,
      amountDue: 4000,
      claims: [],
    });
  });

  test('a coupon keeps its discount, and stays used until the one order is cancelled', async () => {
    await ok(
      shop.owner.post('/api/coupons', { code: 'ONCE', kind: 'amount', value: 300, maxUses: 1 }),
    );
    const buyer = newBuyer();
    const first = await place(await piece(), buyer);
    const second = await place(await piece(), { ...buyer, coupon: 'ONCE' });
    expect(await ok(merge(first, second))).toMatchObject({ discount: 300, total: 3840 });
    const again = async () =>
      (await tryOrder(await piece(), { ...newBuyer(), coupon: 'ONCE' })).body;
    expect((await again()).code).toBe('invalid_coupon');
    await steps(first, 'cancel');
    expect((await again()).order.discount).toBe(300);
  });

  test.each([
    ['the usual', [undefined, undefined], 2000, 100],
    ['free, once the goods reach that', [undefined, undefined], 5000, 0],
    ['what was agreed', [undefined, 30], 2000, 30],
    ['the higher of two that were agreed', [250, 30], 2000, 250],
  ])('shipping is %s', async (_words, agreed, price, expected) => {
    const buyer = newBuyer();
    const orders = [];
    for (const shipping of agreed)
      orders.push(await book(buyer, { shipping, cartItems: cartOf(await piece(price)) }));
    expect((await ok(merge(...orders))).total).toBe(2 * price + expected);
  });

  test('what cannot be merged is refused in words, and nothing changes', async () => {
    const buyer = newBuyer();
    const order = await place(await piece(), buyer);
    const hers = async (fields?) => place(await piece(), { ...buyer, ...fields });
    const refunded = await buyOnline(await piece(), buyer);
    await ok(act(refunded, 'refunds', { amount: 100, purpose: 'shipping', byHand: true }));
    const good = await hers();
    const cases = [
      [await place(await piece(), newBuyer()), 'not of the same customer'],
      [await steps(await hers(), 'dispatch'), 'has already left'],
      [await steps(await hers(), 'cancel'), 'is cancelled'],
      [await hers({ address: IN_KARNATAKA }), 'different addresses'],
      [await hers(BOUTIQUE), 'different GSTINs'],
      [await book(buyer, { advance: 300 }), 'waiting for its advance'],
      [refunded, 'was refunded'],
    ];
    const before = [await reread(order), await reread(good)];
    for (const [other, words] of cases)
      expect((await merge(order, good, other)).body).toMatchObject({
        code: 'cannot_merge',
        message: expect.stringContaining(words),
      });
    expect((await merge(order, order)).status).toBe(400);
    expect((await merge(order, { _id: 'f'.repeat(24) })).status).toBe(404);
    const stale = await act(order, 'merge', { orderIds: [good._id], expectedTotal: 1 });
    expect(stale.body.code).toBe('total_changed');
    expect([await reread(order), await reread(good)]).toEqual(before);
    const listed = await get(`orders/${order._id}/mergeable`);
    expect(listed.filter(({ refusal }) => !refusal).map((each) => each.order._id)).toEqual([
      good._id,
    ]);
    expect(listed).toHaveLength(5);
  });

  test('a booking with no address cannot join two places', async () => {
    const buyer = newBuyer();
    const here = await place(await piece(), buyer);
    const there = await place(await piece(), { ...buyer, address: IN_KARNATAKA });
    expect((await merge(await book(buyer), here, there)).body.code).toBe('cannot_merge');
  });

  test("an account that has paid before does not reach another's bill by typing her phone", async () => {
    const stranger = await shop.newUser();
    const order = async (fields) =>
      (await ok(stranger.post('/api/checkout/orders', orderBody(await piece(), fields)))).order;
    await ok(act(await order(newBuyer()), 'payments', { method: 'upi' }));
    const buyer = newBuyer();
    const hers = await book(buyer, { address: IN_KARNATAKA });
    const typed = await order({ ...buyer, address: undefined, paymentMethod: 'upi' });
    const { body } = await merge(hers, typed);
    expect((await ok(shop.guest.get(link(typed)))).address).toBeNull();
    expect(body.message).toMatch(/^Anyone could have/);
  });

  test("nor does a stranger's COD order that has been packed", async () => {
    const buyer = newBuyer();
    const typed = await steps(await place(await piece(), buyer), 'pack');
    expect((await merge(await book(buyer), typed)).body.message).toMatch(/^Anyone could have/);
  });

  test('nor does one that is to be collected like hers, until it is paid', async () => {
    await configure({ shipping: { collectAt: 'At the studio' } });
    const buyer = { ...newBuyer(), collect: true, address: undefined };
    const hers = await book(buyer, { paidBy: 'upi', holdUntil: undefined });
    const typed = await place(await piece(), { ...buyer, userEmail: 'stranger@example.com' });
    const { body } = await merge(hers, typed);
    expect(await ok(shop.guest.get(link(typed)))).toMatchObject({ _id: typed._id });
    expect(body.message).toMatch(/^Anyone could have/);

    await ok(act(typed, 'payments', { method: 'upi' }));
    expect((await ok(merge(hers, typed))).total).toBe(4000);
  });
});

describe('races', () => {
  test('merges both ways, each tapped twice, leave one order with everything', async () => {
    for (let round = 0; round < 4; round++) {
      const buyer = newBuyer();
      const [one, other] = [await buyOnline(await piece(), buyer), await book(buyer)];
      const pairs = [
        [one, other],
        [other, one],
        [one, other],
        [other, one],
      ];
      const answers = await Promise.all(pairs.map((pair) => merge(...pair)));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
      const page = await ok(shop.guest.get(link(one)));
      expect(page).toMatchObject({ total: 4100, paid: 2100 });
      expect((await ok(shop.guest.get(link(other))))._id).toBe(page._id);
    }
  });

  test('a payment and a stranger race a merge: the money counts once, and she gets no piece', async () => {
    for (let round = 0; round < 4; round++) {
      const [buyer, goods] = [newBuyer(), await piece()];
      const { order, paymentLink } = await checkOut(goods, buyer);
      const kept = await book(buyer, { address: order.address });
      const [merged, , ...strangers] = await Promise.all([
        merge(kept, order),
        shop.gateway.pay(paymentLink.id, { late: true }),
        ...[1, 2, 3].map(() => tryOrder(goods, newBuyer())),
      ]);
      await shop.gateway.webhooks.settled();
      expect([merged, ...strangers].map(({ status }) => status)).toEqual([200, 409, 409, 409]);
      expect(await reread(kept)).toMatchObject({ total: 4100, paid: 2100, status: 'processing' });
      expect((await reread(order)).paid).toBe(0);
    }
  });

  test('a dispatch or a cancellation races a merge, and only one happens', async () => {
    for (const step of ['dispatch', 'cancel', 'dispatch', 'cancel']) {
      const buyer = newBuyer();
      const [kept, other] = [await place(await piece(), buyer), await place(await piece(), buyer)];
      const [merged, stepped] = await Promise.all([
        merge(kept, other),
        act(other, 'steps', { step }),
      ]);
      expect([merged.status, stepped.status].sort()).toEqual([200, 409]);
      expect((await reread(kept)).total).toBe(merged.status === 200 ? 4140 : 2140);
    }
  });
});

describe('a new booking', () => {
  test('joins her open order once, with one shipping and the later time', async () => {
    const buyer = newBuyer();
    const order = await book(buyer, { holdUntil: inHours(2) });
    expect(await get(`orders/joinable?phone=${buyer.userPhone}`)).toMatchObject([
      { _id: order._id },
    ]);
    expect(await get('orders/joinable')).toEqual([]);
    const booking = { cartItems: cartOf(await piece(3000)), discount: 200, holdUntil: inHours(30) };
    const seller = shop.owner.with({ 'idempotency-key': 'one-booking' });
    const join = () => ok(seller.post(`/api/orders/${order._id}/join`, booking));
    await Promise.all([join(), join()]);
    const joined = await reread(order);
    expect(joined).toMatchObject({ total: 4900, shipping: 100, holdUntil: booking.holdUntil });
    expect(await stockOf(joined)).toEqual([0, 0]);
    expect((await seller.post('/api/orders', { ...buyer, ...booking })).body.code).toBe(
      'key_reused',
    );
  });

  test('is not put on COD for one who paid first, and cannot join what has left', async () => {
    const buyer = newBuyer();
    const order = await buyOnline(await piece(), buyer);
    const join = async () => act(order, 'join', { cartItems: cartOf(await piece(8000)) });
    expect(await ok(join())).toMatchObject({ shipping: 0, payNow: 7900, restOnDelivery: false });
    await ok(act(order, 'payments', { method: 'cash' }));
    await steps(order, 'dispatch');
    expect((await join()).body.code).toBe('cannot_merge');
    expect(await get(`orders/joinable?phone=${buyer.userPhone}`)).toEqual([]);
  });
});

describe('a parcel that waits', () => {
  const wait = (order) => shop.guest.put(`${link(order)}/wait`, { waits: true });

  test('is shown to the packer, and cannot leave until the seller lifts it', async () => {
    const order = await place(await piece(), newBuyer());
    expect((await ok(wait(order))).standing.text).toContain('with your next order');
    const packer = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
    const { queues } = await ok(packer.get('/api/today'));
    expect(queues.toPack.rows.find(({ id }) => id === order._id)).toMatchObject({
      waits: true,
      note: 'Waiting for her next order. Do not send',
    });
    const path = `/api/orders/${order._id}`;
    expect((await packer.post(`${path}/steps`, { step: 'dispatch' })).body.code).toBe('waits');
    expect((await packer.put(`${path}/wait`, { waits: false })).status).toBe(403);
    await ok(shop.owner.put(`${path}/wait`, { waits: false }));
    expect((await steps(order, 'dispatch')).status).toBe('in-transit');
    expect((await wait(order)).status).toBe(409);
  });

  test('stops waiting when her next order comes', async () => {
    const buyer = newBuyer();
    const order = await place(await piece(), buyer);
    await ok(wait(order));
    const next = await book(buyer, { address: order.address });
    expect((await ok(merge(order, next))).waits).toBeUndefined();
    await ok(wait(order));
    expect(
      (await ok(act(order, 'join', { cartItems: cartOf(await piece()) }))).waits,
    ).toBeUndefined();
  });
});
