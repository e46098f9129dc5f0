import { DAY, HOUR } from '@pallu/rules';
import { beforeAll, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { cartOf, GST_SELLER, IN_TELANGANA, orderActions, orderBody } from '../../testing/orders';

const shop = useShop({ gateway: true, now: '2026-03-02T10:00:00+05:30' });
const { place, tryOrder, checkOut, act, steps, reread, configure, csv, mailAbout } =
  orderActions(shop);

beforeAll(() =>
  configure({
    ...GST_SELLER,
    shipping: { fee: 0 },
    payments: { upi: true, upiAddress: 'shop@examplebank', upiHoldHours: 1 },
  }),
);

let serial = 1000;
const newBuyer = () => ({ userPhone: `981234${++serial}`, userEmail: `${serial}@example.com` });
const piece = async (price) => [await shop.addProduct({ price, stock: 5, hsn: '5007' })];
const record = ({ id }) => ok(shop.owner.get(`/api/customers/${id}`));
const creditOf = async (customer) => (await record(customer)).credit;
const adjust = ({ id }, body, caller = shop.owner) =>
  caller.post(`/api/customers/${id}/credit`, body);
const page = ({ token }) => `/api/orders/by-token/${token}`;
const shownTo = async (caller, body = {}) =>
  (await ok(caller.post('/api/checkout/credit', body))).credit;
const money = () => ok(shop.owner.get('/api/money'));

/** She has returned a piece of that price, and it was kept as credit. */
async function customerWith(amount, buyer = newBuyer()) {
  const order = await place(await piece(amount), buyer);
  await ok(act(order, 'payments', { method: 'cash' }));
  await steps(order, 'deliver');
  const lines = [{ lineId: order.products[0].lineId, quantity: 1, restock: true }];
  await ok(act(order, 'returns', { lines }));
  const returned = await ok(act(order, 'refunds', { amount, toCredit: true }));
  const id = returned.customerId;
  const { url } = await ok(shop.owner.post(`/api/customers/${id}/credit-link`));
  const token = new URL(url).searchParams.get('token');
  return { id, buyer, token, returned, spending: { ...buyer, credit: { amount, token } } };
}

async function provenUser(email) {
  const user = await shop.newUser(email);
  await shop.runJobs();
  const [{ text }] = shop.inbox.messages({ to: email, subject: /Confirm your email/ });
  await ok(user.post('/api/auth/verify-email', { token: /token=([\w-]+)/.exec(text)[1] }));
  return user;
}

test('a return is kept as credit, and pays for a sale that is taxed in full', async () => {
  const her = await customerWith(1050);
  expect(her.returned).toMatchObject({ balance: 0, refunds: [{ amount: 1050, toCredit: true }] });
  expect(her.returned.documents.map(({ kind }) => kind)).toEqual(['invoice', 'credit-note']);
  const { text } = (await mailAbout(her.returned, her.buyer.userEmail)).at(-1);
  expect(text).toContain('as your store credit');
  expect(await money()).toMatchObject({
    credit: { amount: 1050, count: 1 },
    total: { cash: 1050, refunds: 0 },
  });

  const { userName, paymentMethod: _, ...cart } = orderBody(await piece(2100), her.buyer);
  const sale = { ...cart, userName, paidBy: 'cash', credit: 1050 };
  expect((await ok(shop.owner.post('/api/orders/quote', cart))).credit).toBe(1050);
  const sold = await ok(shop.owner.post('/api/orders', sale));
  expect(sold).toMatchObject({ total: 2100, discount: 0, tax: 100, paymentStatus: 'paid' });
  const rows = await csv('/api/reports/2026-03/register');
  expect(rows.at(-1)['Paid By']).toBe('Cash 1050.00; Store credit 1050.00');
  expect(await money()).toMatchObject({ credit: { amount: 0 }, total: { net: 2100 } });
  expect((await shop.owner.post('/api/orders', sale)).body.code).toBe('credit_changed');
  expect((await record(her)).creditHistory.map(({ amount }) => amount)).toEqual([-1050, 1050]);
});

test('two checkouts cannot spend it twice', async () => {
  const her = await customerWith(500);
  const goods = [await piece(500), await piece(500)];
  const replies = await Promise.all(
    goods.map((each) => tryOrder(each, { ...her.spending, paymentMethod: 'razorpay' })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { body } = replies.find(({ status }) => status === 201);
  expect(body.order).toMatchObject({ status: 'processing', paymentMethod: 'credit', paid: 500 });
  expect([body.paymentLink, await creditOf(her)]).toEqual([undefined, 0]);
  await ok(shop.guest.post(`${page(body.order)}/cancel`));
  expect([(await reread(body.order)).balance, await creditOf(her)]).toEqual([0, 500]);
});

test('a checkout that is replaced or expires gives it back, and a late payment takes it again', async () => {
  const [her, goods] = [await customerWith(500), await piece(2000)];
  const first = await checkOut(goods, her.spending);
  expect(first.order).toMatchObject({ status: 'pending', paid: 500, payNow: 1500 });
  expect((await act(first.order, 'refunds', { amount: 1 })).status).toBe(409);
  const [{ token }, pendingOrder] = [her, first.order.token];
  expect(await shownTo(shop.guest, { token })).toBe(0);
  expect(await shownTo(shop.guest, { token, pendingOrder })).toBe(500);
  expect(await shownTo(shop.guest, { pendingOrder })).toBe(0);

  const { order, paymentLink } = await checkOut(goods, { ...her.spending, pendingOrder });
  await shop.wait(HOUR);
  expect(await reread(order)).toMatchObject({ status: 'expired', paid: 0, expected: 1500 });
  expect(await creditOf(her)).toBe(500);
  await shop.gateway.pay(paymentLink.id, { late: true });
  expect(await reread(order)).toMatchObject({ status: 'processing', paid: 2000, balance: 0 });
  expect(await creditOf(her)).toBe(0);

  // Money goes back first.
  await ok(act(order, 'refunds', { amount: 1400 }));
  expect(await creditOf(her)).toBe(0);
  await ok(act(order, 'refunds', { amount: 600 }));
  expect(shop.gateway.refunds().map(({ amount }) => amount)).toEqual([140_000, 10_000]);
  expect(await creditOf(her)).toBe(500);
});

test('if it was spent meanwhile, the revived order owes that part', async () => {
  const her = await customerWith(500);
  const { order, paymentLink } = await checkOut(await piece(2000), her.spending);
  await shop.wait(HOUR);
  await ok(adjust(her, { kind: 'cash-out', amount: 300 }));
  await shop.gateway.pay(paymentLink.id, { late: true });
  expect([(await reread(order)).balance, await creditOf(her)]).toEqual([300, 0]);
});

test('a parcel collects the rest, and removing the payment leaves the order confirmed', async () => {
  const her = await customerWith(500);
  const order = await reread(await place(await piece(2000), her.spending));
  expect(order).toMatchObject({ paymentMethod: 'cod', parcels: [{ collect: 1500 }] });
  expect(
    await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${order.payments[0]._id}`)),
  ).toMatchObject({ status: 'processing', credit: 500, parcels: [{ collect: 2000 }] });
  expect((await act(order, 'payments', { method: 'credit', amount: 501 })).status).toBe(409);
  expect((await ok(act(order, 'payments', { method: 'credit' }))).balance).toBe(1500);
});

test('merged bookings carry it, and an edit that it then covers confirms the order', async () => {
  const her = await customerWith(500);
  const kept = await place(await piece(400), { ...her.buyer, paymentMethod: 'upi' });
  const other = await place(await piece(900), { ...her.spending, paymentMethod: 'upi' });
  const merged = await ok(act(kept, 'merge', { orderIds: [other._id] }));
  expect(merged).toMatchObject({ status: 'pending', paid: 500, payNow: 800 });
  const remove = [{ lineId: other.products[0].lineId, quantity: 1 }];
  expect(await ok(act(kept, 'amendments', { remove }))).toMatchObject({
    status: 'processing',
    refundDue: 100,
  });
  await ok(act(kept, 'refunds', { amount: 100 }));
  expect((await record(her)).creditHistory.map(({ amount }) => amount)).toEqual([100, -500, 500]);
});

test('a stranger who types her phone can neither see it nor spend it', async () => {
  const her = await customerWith(500, { ...newBuyer(), userEmail: 'own@example.com' });
  const own = await provenUser('own@example.com');
  const stranger = await provenUser('stranger@example.com');
  const typed = { ...her.buyer, userEmail: 'stranger@example.com', paymentMethod: 'upi' };
  await ok(shop.owner.patch(`/api/customers/${her.id}`, { email: typed.userEmail }));
  const goods = await piece(900);
  const { order } = await ok(stranger.post('/api/checkout/orders', orderBody(goods, typed)));
  expect(JSON.stringify(order)).not.toMatch(/store credit|"credit"/);
  expect([await shownTo(stranger), await shownTo(own)]).toEqual([0, 500]);

  const refusalOf = async (caller, fields) =>
    (await caller.post('/api/checkout/orders', orderBody(goods, fields))).body;
  const credit = { amount: 500 };
  const toAnyone = await refusalOf(shop.guest, { ...newBuyer(), credit });
  expect(toAnyone.code).toBe('credit_changed');
  expect(await refusalOf(stranger, { ...typed, credit })).toEqual(toAnyone);
  expect((await stranger.post(`${page(order)}/credit`, credit)).body).toEqual(toAnyone);

  // Nor does a refund of his own, kept on her record, open hers to him.
  await ok(act(order, 'payments', { method: 'cash' }));
  await ok(act(order, 'refunds', { amount: 1, toCredit: true }));
  expect(await shownTo(stranger)).toBe(0);
  await ok(shop.owner.delete(`/api/customers/${her.id}/credit-link`));
  expect(await shownTo(shop.guest, { token: her.token })).toBe(0);
});

test('it goes back to her, whoever the order has come to be filed under', async () => {
  const her = await customerWith(500);
  const holdUntil = new Date(shop.clock.now() + DAY).toISOString();
  const booking = {
    ...her.buyer,
    userName: 'Test Shopper',
    cartItems: cartOf(await piece(500)),
    holdUntil,
  };
  const order = await ok(shop.owner.post('/api/orders', booking));
  await ok(shop.guest.post(`${page(order)}/credit`, her.spending.credit));
  const taker = { address: IN_TELANGANA, phone: newBuyer().userPhone };
  await ok(shop.guest.put(`${page(order)}/address`, taker));
  const { customerId: id } = await ok(act(order, 'refunds', { amount: 200, toCredit: true }));
  await ok(shop.guest.post(`${page(order)}/cancel`));
  expect([await creditOf(her), await creditOf({ id })]).toEqual([500, 0]);
});

test('goodwill and a payout count once, can be undone, and come before erasing', async () => {
  const her = await customerWith(100);
  const once = shop.owner.with({ 'idempotency-key': 'gift' });
  for (const caller of [once, once])
    await ok(adjust(her, { kind: 'goodwill', amount: 250 }, caller));
  expect((await adjust(her, { kind: 'cash-out', amount: 351 })).body.message).toContain('350');
  const before = (await money()).total.refunds;
  const paid = await ok(adjust(her, { kind: 'cash-out', amount: 350, method: 'cash' }));
  expect([paid.credit, (await money()).total.refunds]).toEqual([0, before - 350]);
  expect((await ok(shop.owner.get('/api/money/movements?figure=refunds')))[0]).toMatchObject({
    orderId: null,
    customerId: her.id,
    amount: -350,
  });

  const profit = async () => {
    const { now, goodwill } = await ok(
      shop.owner.get('/api/earnings?from=2026-03-01&to=2026-03-31'),
    );
    return [now.left, goodwill?.now];
  };
  const [left, given] = await profit();
  expect(given).toBe(250);

  const [payout, gift] = paid.creditHistory;
  for (const { _id } of [payout, payout, gift])
    await ok(shop.owner.delete(`/api/customers/${her.id}/credit/${_id}`));
  expect([await creditOf(her), (await money()).total.refunds]).toEqual([100, before]);
  expect(await profit()).toEqual([expect.closeTo(left + 250), undefined]);
  const erase = () => shop.owner.delete(`/api/customers/${her.id}`);
  expect((await erase()).body.code).toBe('credit_due');
  await ok(adjust(her, { kind: 'cash-out', amount: 100 }));
  await ok(erase());
  expect(await shownTo(shop.guest, { token: her.token })).toBe(0);
  expect((await money()).total.refunds).toBe(before - 100);
});

test('merged records share it, and part with what is left', async () => {
  const [one, other] = [await customerWith(300), await customerWith(500)];
  const path = `/api/customers/${one.id}/merged`;
  const both = async () => [await creditOf(one), await creditOf(other)];
  expect((await ok(shop.owner.post(path, { customerId: other.id }))).credit).toBe(800);
  await ok(shop.owner.delete(`${path}/${other.id}`));
  expect(await both()).toEqual([300, 500]);

  await ok(shop.owner.post(path, { customerId: other.id }));
  await place(await piece(700), { ...one.buyer, credit: { amount: 700, token: other.token } });
  await ok(shop.owner.delete(`${path}/${other.id}`));
  expect(await both()).toEqual([0, 100]);
  expect(await ledgerFaults(shop.db)).toEqual([]);
});
