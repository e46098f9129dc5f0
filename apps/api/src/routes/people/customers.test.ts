import { DAY } from '@pallu/rules';
import { describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import {
  BOUTIQUE,
  IN_KARNATAKA,
  IN_TELANGANA,
  orderActions,
  orderBody,
} from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, checkOut, steps, reread, csv } = orderActions(shop);

let people = 0;
function someone(userName = 'Test Buyer') {
  people++;
  return {
    userName,
    userPhone: String(9_100_000_000 + people),
    userEmail: `p${people}@example.com`,
  };
}
const buy = async (who, product = {}) => place([await shop.addProduct(product)], who);
const list = (query = {}) => ok(shop.owner.get(`/api/customers?${new URLSearchParams(query)}`));
const idsIn = async (query) => (await list(query)).map(({ _id }) => _id);
const customerOf = ({ customerId }) => ok(shop.owner.get(`/api/customers/${customerId}`));
const edit = ({ customerId }, body) => shop.owner.patch(`/api/customers/${customerId}`, body);
const merge = (kept, { customerId }) =>
  shop.owner.post(`/api/customers/${kept.customerId}/merged`, { customerId });
const sell = async (fields) =>
  ok(
    shop.owner.post('/api/orders', {
      cartItems: [{ id: (await shop.addProduct())._id, quantity: 1 }],
      paidBy: 'cash',
      handedOver: true,
      ...fields,
    }),
  );

describe('a record', () => {
  test('adds up what was kept, and tags each order', async () => {
    const who = someone('Meera Test');
    const kept = await steps(await buy(who), 'deliver');
    const refused = await steps(await buy(who, { price: 3000 }), 'dispatch', 'refuse');
    const cancelled = await steps(await buy(who), 'cancel');
    const latest = await buy({ ...who, address: IN_KARNATAKA }, { price: 1500 });
    await checkOut([await shop.addProduct()], {
      ...who,
      userName: 'A Stranger',
      address: { ...IN_TELANGANA, line1: '9 Other Road' },
    });

    const customer = await customerOf(kept);
    expect(customer).toMatchObject({
      name: 'Meera Test',
      phone: who.userPhone,
      orderCount: 3,
      spent: 3500,
      refusals: 1,
    });
    expect(customer.addresses.map(({ line1 }) => line1)).toEqual([
      '2 Test Road',
      '1 Test Road',
      '9 Other Road',
    ]);
    expect(customer.provenAddress.line1).toBe('1 Test Road');
    const listed = await ok(shop.owner.get(`/api/orders?customerId=${kept.customerId}`));
    const tagsOf = ({ _id }) => listed.find((order) => order._id === _id).tags;
    expect([kept, refused, cancelled, latest].map(tagsOf)).toEqual([
      ['first order'],
      ['2nd order'],
      ['refused before'],
      ['3rd order', 'refused before'],
    ]);
    expect(await ok(shop.guest.get(`/api/orders/by-token/${latest.token}`))).not.toHaveProperty(
      'tags',
    );

    await steps(refused, 'deliver');
    expect(await customerOf(kept)).toMatchObject({ spent: 6500, refusals: 0 });
    expect((await reread(latest)).tags).toEqual(['3rd order']);
  });

  test('is one, though its first orders come together', async () => {
    const who = someone();
    const orders = await Promise.all([1, 2, 3, 4, 5].map(() => buy(who)));
    expect(new Set(orders.map(({ customerId }) => customerId)).size).toBe(1);
  });

  test('goes by the phone, else the email, and never by nothing', async () => {
    const [first, second] = [await sell({}), await sell({})];
    expect([first.customerId, second.customerId]).toEqual([null, null]);
    const byEmail = await sell({ userEmail: 'only@example.com' });
    expect(await customerOf(byEmail)).toMatchObject({ phone: '', email: 'only@example.com' });
    const known = await buy(someone());
    const corrected = await ok(
      shop.owner.patch(`/api/orders/${first._id}`, { phone: known.phone }),
    );
    expect(corrected.customerId).toBe(known.customerId);
  });

  test('is found by any spelling', async () => {
    const who = {
      userName: 'Lakshmi Test Rao',
      userPhone: '9845012345',
      userEmail: 'lr@example.com',
    };
    const { customerId } = await buy(who);
    await buy({ ...who, userEmail: 'second@example.com' });
    const spellings = [
      '+91 98450 12345',
      '098450-12345',
      '919845012345',
      '\u202a+91 98450 12345\u202c',
      '98450',
    ];
    for (const q of [...spellings, 'rao lakshmi', 'LR@example', 'second@example.com'])
      expect(await idsIn({ q }), q).toEqual([customerId]);
    expect(await idsIn({ q: '%' })).toEqual([]);
    const beyond = await shop.owner.get('/api/customers?q=98450&page=2');
    expect([beyond.body, beyond.headers.get('x-total-count')]).toEqual([[], '1']);
  });

  test("is found by her business's name and GSTIN", async () => {
    const { customerId } = await buy(someone());
    await ok(edit({ customerId }, { ...BOUTIQUE, businessName: 'Kanchi Corner Boutique' }));
    for (const q of ['boutique kanchi', BOUTIQUE.gstin.toLowerCase()])
      expect(await idsIn({ q }), q).toContain(customerId);
  });
});

test('lists filter, sort and export', async () => {
  const tussar = await buy(someone('=Quiet Buyer'), { name: 'Ghicha Stole', price: 90_000 });
  await steps(await buy(someone(), { name: 'Ghicha Stole' }), 'cancel');
  const refuser = await steps(await buy(someone(), { name: 'Ghicha Stole' }), 'dispatch', 'refuse');
  await shop.db.transact((tx) =>
    tx
      .updateTable('orders')
      .set({ createdAt: tx.now - 91 * DAY })
      .where('id', '=', tussar._id)
      .execute(),
  );

  expect(await idsIn({ bought: 'ghicha' })).toEqual([tussar.customerId]);
  expect(await idsIn({ quietDays: 90 })).toEqual([tussar.customerId]);
  expect(await idsIn({ sort: 'spent', limit: 1 })).toEqual([tussar.customerId]);
  expect(await idsIn({ refused: true })).toEqual([refuser.customerId]);
  expect(await csv('/api/customers/export?bought=ghicha')).toMatchObject([
    { Name: "'=Quiet Buyer", Orders: 1, Spent: 90_000 },
  ]);
});

test('a merge joins orders and limits, leads the old phone on, and can be undone', async () => {
  const [home, work] = [someone(), someone()];
  const [kept, other] = [await buy(home), await buy(work)];
  await ok(edit(other, { prepaidOnly: true, note: 'Office phone' }));
  await Promise.all([ok(merge(kept, other)), ok(merge(kept, other))]);
  expect(await customerOf(other)).toMatchObject({
    _id: kept.customerId,
    orderCount: 2,
    prepaidOnly: true,
    note: 'Office phone',
  });
  expect(await idsIn({ q: work.userPhone })).toEqual([kept.customerId]);
  expect((await merge(kept, kept)).status).toBe(400);
  const { order: later } = await checkOut([await shop.addProduct()], work);
  expect(later.customerId).toBe(kept.customerId);

  await ok(shop.owner.delete(`/api/customers/${kept.customerId}/merged/${other.customerId}`));
  expect((await reread(later)).customerId).toBe(other.customerId);
  expect((await customerOf(kept)).orderCount).toBe(1);
});

describe('separating', () => {
  const separate = (kept, { customerId }) =>
    ok(shop.owner.delete(`/api/customers/${kept.customerId}/merged/${customerId}`));
  const detailsOf = async (order) => {
    const { revision, ...details } = await customerOf(order);
    return { ...details, revision: typeof revision };
  };

  test('leaves both as they were', async () => {
    const other = someone();
    const [a, b] = [
      await sell({ ...someone(), userEmail: undefined }),
      await steps(await buy({ ...other, ...BOUTIQUE }), 'deliver'),
    ];
    await ok(edit(a, { note: 'Likes silk' }));
    await ok(edit(b, { blocked: true, note: 'Refuses parcels' }));
    await ok(
      shop.guest.post('/api/contact', { name: 'B', email: other.userEmail, message: 'Mine' }),
    );
    const before = [await detailsOf(a), await detailsOf(b)];
    expect(await ok(merge(a, b))).toMatchObject({
      blocked: true,
      email: other.userEmail,
      gstin: BOUTIQUE.gstin,
    });
    await separate(a, b);
    expect([await detailsOf(a), await detailsOf(b)]).toEqual(before);

    await ok(shop.owner.delete(`/api/customers/${a.customerId}`));
    expect(await ok(shop.owner.get('/api/tickets'))).toMatchObject([{ message: 'Mine' }]);
  });

  test("keeps the seller's later edits, a third record's block, and an earlier merge", async () => {
    const [a, b, c, d] = [
      await buy(someone()),
      await buy(someone()),
      await buy(someone()),
      await buy(someone()),
    ];
    await ok(edit(b, { blocked: true, note: 'Of B' }));
    await ok(edit(c, { blocked: true }));
    for (const [kept, other] of [
      [b, d],
      [a, b],
      [a, c],
    ])
      await ok(merge(kept, other));
    await ok(edit(a, { note: 'Of B\nRang today' }));
    expect(await separate(a, b)).toMatchObject({
      blocked: true,
      note: 'Rang today',
      orderCount: 2,
    });
    expect(await customerOf(d)).toMatchObject({ _id: b.customerId, orderCount: 2 });
    expect(await separate(a, c)).toMatchObject({ blocked: false, orderCount: 1 });
  });
});

test("a coupon's limit follows the person", async () => {
  await ok(
    shop.owner.post('/api/coupons', {
      code: 'ONCE',
      kind: 'amount',
      value: 100,
      maxUsesPerCustomer: 1,
    }),
  );
  const saree = await shop.addProduct({ stock: 99 });
  const use = (caller, who) =>
    caller.post('/api/checkout/orders', orderBody([saree], { ...who, coupon: 'ONCE' }));
  const [user, first, merged] = [await shop.newUser(), someone(), someone()];
  await ok(merge((await ok(use(user, first))).order, await buy(merged)));

  for (const [caller, who] of [
    [shop.guest, { ...someone(), userPhone: `+91 ${first.userPhone}` }],
    [shop.guest, { ...someone(), userEmail: first.userEmail.replace('@', '+2@') }],
    [shop.guest, { ...someone(), userEmail: user.email }],
    [shop.guest, merged],
    [user, someone()],
  ])
    expect((await use(caller, who)).body.message).toBe('You have already used this coupon.');
  await ok(use(shop.guest, someone()));
});

test('a packer sees no customers, and no tags', async () => {
  const packer = await shop.newUser();
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  const order = await buy(someone());
  for (const path of ['customers', 'customers/export', `customers/${order.customerId}`, 'waiters'])
    expect((await packer.get(`/api/${path}`)).status, path).toBe(403);
  expect(await ok(packer.get(`/api/orders/${order._id}`))).not.toHaveProperty('tags');
});
