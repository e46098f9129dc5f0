import { startShiprocket } from '@pallu/sandbox';
import { afterAll, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../testing';
import { orderActions } from '../testing/orders';
import { dayActions } from '../testing/shipping';
import { chatActions } from '../testing/whatsapp';
import { backUpShop } from './commands';
import { restoreShop } from './restore';

const courier = await startShiprocket();
afterAll(() => courier.close());
const shop = useShop({
  gateway: true,
  whatsApp: true,
  env: { ...courier.env, LOG_LEVEL: 'silent' },
});
const { buyOnline, checkOut, steps, act, reread, configure } = orderActions(shop);
const { packed } = dayActions(shop);
const { newShopper, order: orderAs, chat, settle } = chatActions(shop);

/** Backs up, lets the day go on, and then restores. */
async function undone(sinceTheBackup) {
  await settle();
  const { folder } = await backUpShop(shop.config);
  const result = await sinceTheBackup();
  await settle();
  expect((await restoreShop(shop.config, folder)).keptAccess).toBe(true);
  await ok(shop.owner.post('/api/auth/login', OWNER));
  return result;
}

const setRole = ({ email }, role) =>
  ok(shop.owner.patch('/api/users/update-role', { email, role }));
const signIn = (user, password = user.password) =>
  user.post('/api/auth/login', { email: user.email, password });

test('roles, passwords, accounts and the UPI address stay as they are now', async () => {
  const [admin, shopper, leaver] = [
    await shop.newUser(),
    await shop.newUser(),
    await shop.newUser(),
  ];
  await setRole(admin, 'admin');
  await configure({ payments: { upi: true, upiAddress: 'old@bank' }, shop: { name: 'Old Name' } });
  const successor = await undone(async () => {
    await setRole(admin, 'user');
    await ok(
      shopper.patch('/api/users/change-password', {
        currentPassword: shopper.password,
        newPassword: 'a-newer-password',
      }),
    );
    await ok(leaver.delete('/api/users/delete'));
    await configure({ payments: { upiAddress: 'new@bank' }, shop: { name: 'New Name' } });
    return shop.newUser(leaver.email);
  });

  await ok(signIn(admin));
  expect((await admin.get('/api/orders')).status).toBe(403);
  expect((await signIn(shopper)).status).toBe(401);
  await ok(signIn(shopper, 'a-newer-password'));
  await ok(signIn(successor));
  expect(
    await shop.db
      .selectFrom('users')
      .select('id')
      .where('email', 'in', ['', leaver.email])
      .execute(),
  ).toHaveLength(1);
  expect(await ok(shop.owner.get('/api/settings'))).toMatchObject({
    payments: { upiAddress: 'new@bank' },
    shop: { name: 'Old Name' },
  });
});

test("a reseller's link that was stopped stays so", async () => {
  const path = `/api/customers/${(await orderAs(newShopper())).customerId}`;
  await ok(shop.owner.patch(path, { reseller: { name: 'Meena Silks', percentOff: 10 } }));
  const { url } = await ok(shop.owner.post(`${path}/reseller/link`));
  const page = `/api/resellers/by-token/${new URL(url).searchParams.get('token')}`;
  await ok(shop.guest.get(page));
  await undone(() => ok(shop.owner.delete(`${path}/reseller/link`)));
  expect((await shop.guest.get(page)).status).toBe(404);
});

test('an erased customer stays erased, and a STOP is still obeyed', async () => {
  const [gone, quiet] = [newShopper(), newShopper()];
  const [erased, stopped] = [await orderAs(gone), await orderAs(quiet)];
  await undone(async () => {
    await steps(erased, 'cancel');
    await ok(shop.owner.delete(`/api/customers/${erased.customerId}`));
    await shop.whatsApp.say(quiet.phone, 'STOP');
  });

  expect((await shop.owner.get(`/api/customers/${erased.customerId}`)).status).toBe(404);
  expect(JSON.stringify(await reread(erased))).not.toContain(gone.digits);
  expect((await reread(erased)).problem).toContain('Do not send it');
  const told = (await chat(quiet.phone)).length;
  await steps(stopped, 'dispatch');
  expect(await chat(quiet.phone)).toHaveLength(told);
});

test('only what was erased is erased again, though the backup filed it otherwise', async () => {
  const [gone, other] = [newShopper(), newShopper()];
  const misfiled = await orderAs({ ...other, digits: gone.digits });
  await ok(shop.guest.post('/api/newsletter', { email: gone.email }));
  await ok(shop.guest.post('/api/contact', { name: 'Gone', email: gone.email, message: 'Hello' }));
  await undone(async () => {
    await ok(shop.owner.patch(`/api/orders/${misfiled._id}`, { phone: other.digits }));
    const { customerId } = await steps(await orderAs(gone), 'cancel');
    await ok(shop.owner.delete(`/api/customers/${customerId}`));
  });

  expect(await reread(misfiled)).toMatchObject({
    name: 'Test Buyer',
    address: { line1: '1 Test Road' },
  });
  for (const table of ['subscribers', 'tickets'])
    expect(await shop.db.selectFrom(table).selectAll().execute(), table).toEqual([]);
});

test.each([
  [500, 500],
  [700, 500],
])(
  'a refund of ₹500 that was made meanwhile, and asked for again as ₹%i, leaves ₹%i refunded',
  async (again, all) => {
    const order = await buyOnline([await shop.addProduct()]);
    const before = shop.gateway.refunds().length;
    await undone(() => ok(act(order, 'refunds', { amount: 500 })));
    expect((await reread(order)).refunded).toBe(0);

    await ok(act(order, 'refunds', { amount: again }));
    expect(shop.gateway.refunds().slice(before)).toMatchObject([{ amount: 50_000 }]);
    expect((await reread(order)).refunded).toBe(all);
  },
);

test('a parcel that was booked meanwhile is found, and not paid for again', async () => {
  courier.account.wallet = 10_000;
  const order = await packed();
  const book = async () => {
    await ok(shop.owner.post('/api/bookings', { parcels: [{ id: order._id }] }));
    return [(await reread(order)).trackingNumber, courier.account.wallet];
  };
  const first = await undone(book);
  expect(first[1]).toBeLessThan(10_000);
  expect(await book()).toEqual(first);
});

test('a payment for an order that was placed meanwhile is put before the seller, once', async () => {
  const { paymentLink } = await undone(async () => checkOut([await shop.addProduct()]));
  await shop.gateway.pay(paymentLink.id);
  await shop.runJobs();
  const straysOf = async () => (await ok(shop.owner.get('/api/today'))).strayPayments;
  const strays = await straysOf();
  expect(strays).toEqual([{ id: expect.stringMatching(/^pay_/), amount: 2000 }]);
  expect(shop.inbox.messages({ to: OWNER.email, subject: 'has no order' })).toMatchObject([
    { text: expect.stringContaining(strays[0].id) },
  ]);
  await ok(shop.owner.delete(`/api/payments/strays/${strays[0].id}`));
  expect(await straysOf()).toEqual([]);
});
