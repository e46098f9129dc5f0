import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { dayOf } from '@pallu/rules';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isDeclared } from '../../platform/db';
import { ok, useShop } from '../../testing';
import { formOf } from '../../testing/imports';
import { BOUTIQUE, GST_SELLER, IN_TELANGANA, orderActions, orderBody } from '../../testing/orders';
import { readable } from '../../testing/readable';

const shop = useShop({ gateway: true });
const { place, steps, reread, act, configure } = orderActions(shop);

const MARKER = 'Zzmarker';
const PHONE = '9123400001';
const marked = (words) => `${MARKER} ${words}`;
const camel = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
const dataOf = async ({ customerId }) =>
  String(await ok(shop.owner.get(`/api/customers/${customerId}/data`)));
const erase = ({ customerId }) => shop.owner.delete(`/api/customers/${customerId}`);

async function confirmedUser(email) {
  const user = await shop.newUser(email);
  await shop.runJobs();
  const [{ text }] = shop.inbox.messages({ to: email, subject: /Confirm your email/ });
  await ok(user.post('/api/auth/verify-email', { token: /token=([\w-]+)/.exec(text)[1] }));
  return user;
}

async function tablesThatMention(pattern) {
  const found = [];
  for (const { name } of await shop.db.introspection.getTables())
    if (pattern.test(JSON.stringify(await shop.db.selectFrom(name).selectAll().execute())))
      found.push(name);
  return found;
}

test('every text column is declared to be personal, or not to be', async () => {
  const undeclared = (await shop.db.introspection.getTables()).flatMap(({ name, columns }) =>
    columns
      .filter((column) => /text/i.test(column.dataType))
      .filter((column) => !isDeclared(camel(name), camel(column.name)))
      .map((column) => `${name}.${column.name}`),
  );
  expect(undeclared).toEqual([]);
  expect([isDeclared('orders', 'nickname'), isDeclared('wishes', 'id')]).toEqual([false, false]);
});

test('all that was written of her is handed over, and erased but for her invoices', async () => {
  await configure({ ...GST_SELLER, returns: { windowDays: 7 } });
  const [first, second] = ['first', 'second'].map(
    (each) => `${MARKER.toLowerCase()}.${each}@example.com`,
  );
  const address = {
    ...IN_TELANGANA,
    line1: marked('Lane'),
    line2: marked('Floor'),
    city: marked('Town'),
  };
  const who = { userName: marked('Rao'), userPhone: PHONE, address };
  const [saree, soldOut] = [
    await shop.addProduct({ stock: 2, hsn: '5007' }),
    await shop.addProduct({ stock: 0 }),
  ];
  const blouse = await ok(
    shop.owner.post('/api/add-ons', {
      name: 'Blouse',
      price: 650,
      measurements: ['Bust'],
      productIds: [saree._id],
    }),
  );
  const asGuest = await place(
    [
      {
        id: saree._id,
        quantity: 1,
        addOns: [{ id: blouse._id, measurements: { Bust: `36 ${MARKER}` } }],
      },
    ],
    {
      ...who,
      userEmail: first,
      giftMessage: marked('gift'),
      shopperNote: marked('note'),
      ...BOUTIQUE,
      businessName: marked('Traders'),
      billingAddress: marked('Market, Bengaluru, Karnataka 560001'),
    },
  );
  const user = await confirmedUser(second);
  const { order } = await ok(
    user.post('/api/checkout/orders', orderBody([saree], { ...who, userEmail: second })),
  );
  await ok(
    user.post('/api/users/addresses', {
      ...address,
      line1: marked('Home'),
      name: who.userName,
      phone: PHONE,
    }),
  );
  await ok(user.post('/api/newsletter', { email: second }));
  await ok(
    user.post('/api/contact', { name: marked('Devi'), email: second, message: marked('ticket') }),
  );
  for (const contact of [{ phone: PHONE }, { email: second }])
    await ok(shop.guest.post(`/api/products/${soldOut._id}/waiters`, contact));
  await ok(shop.owner.patch(`/api/customers/${order.customerId}`, { note: marked('remark') }));
  await ok(act(order, 'notes', { note: marked('rang') }));
  expect((await erase(order)).body.code).toBe('order_open');

  for (const each of [asGuest, order]) {
    await steps(each, 'dispatch', 'deliver');
    await ok(act(each, 'payments', { method: 'cod' }));
  }
  const keyed = shop.owner.with({ 'idempotency-key': 'refund' });
  await ok(
    keyed.post(`/api/orders/${order._id}/refunds`, { amount: 100, reason: marked('complained') }),
  );
  const link = `/api/orders/by-token/${order.token}`;
  await ok(shop.guest.post(`${link}/reviews`, { productId: saree._id, rating: 5 }));
  const photo = await sharp({ create: { width: 20, height: 30, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { url } = await ok(shop.guest.upload(`${link}/photos`, 'photo.png', photo));
  const lines = [{ lineId: order.products[0].lineId, quantity: 1 }];
  const { returnRequests } = await ok(
    shop.guest.post(`${link}/return-requests`, {
      kind: 'exchange',
      lines,
      reason: marked('reason'),
      photos: [url],
    }),
  );
  await ok(
    shop.owner.put(`/api/orders/${order._id}/return-requests/${returnRequests[0]._id}`, {
      status: 'declined',
      reply: marked('reply'),
    }),
  );
  const rows = [
    `1,${MARKER},Rao,${first},"${marked('Lane')}\n${marked('Floor')}",9.19877E+11`,
    '2,Other,Person,other@example.com,,9.19877E+11',
  ];
  const sheet = [
    'Customer ID,First Name,Last Name,Email,Default Address Address1,Phone',
    ...rows,
  ].join('\n');
  const move = await ok(shop.owner.post('/api/moves', formOf({ 'customers.csv': sheet })));
  await ok(shop.owner.post(`/api/moves/${move._id}/start`, {}));
  await shop.runJobs();
  expect(await tablesThatMention(/Zzmarker/)).toEqual(
    expect.arrayContaining(['activity', 'move_files']),
  );

  const file = await dataOf(order);
  for (const words of [
    'gift',
    'note',
    'Home',
    'ticket',
    'remark',
    'rang',
    'complained',
    'reason',
    'reply',
  ])
    expect(file).toContain(marked(words));
  expect(JSON.parse(file).records).toMatchObject({
    users: [{ email: second }],
    subscribers: [{}],
    waiters: [{}, {}],
  });
  expect(file).not.toMatch(new RegExp(`${order.token}|passwordHash`));

  const day = dayOf(shop.db.clock.now());
  const books = () =>
    Promise.all(
      [`earnings?from=${day}&to=${day}`, `reports/${day.slice(0, 7)}/review`].map((path) =>
        ok(shop.owner.get(`/api/${path}`)),
      ),
    );
  const invoiceOf = async ({ token, documents }) =>
    readable(await shop.guest.get(`/api/orders/by-token/${token}/documents/${documents[0]._id}`));
  const before = [await books(), await invoiceOf(await reread(order))];
  await ok(erase(order));
  await shop.runJobs();

  expect(await tablesThatMention(new RegExp(`${MARKER}|${PHONE}`, 'i'))).toEqual(['documents']);
  expect(
    (await readdir(join(shop.config.dataDir, 'media'), { recursive: true })).join(),
  ).not.toContain(basename(url).slice(0, 20));
  const erased = await reread(order);
  expect([await books(), await invoiceOf(erased)]).toEqual(before);
  expect(erased).toMatchObject({
    customerId: null,
    paid: 2000,
    address: { state: 'Telangana' },
    can: { reissue: false },
  });
  expect((await act(order, 'reissue', {})).body.code).toBe('customer_erased');
  expect((await shop.guest.get(link)).status).toBe(404);
  expect(JSON.stringify(await ok(shop.owner.get(`/api/moves/${move._id}`)))).toContain(
    'other@example.com',
  );
  const log = await ok(shop.owner.get('/api/activity?kind=customer'));
  expect(log.map(({ summary }) => summary)).toEqual([
    'Erased a customer',
    "Downloaded a customer's data",
  ]);
});

test("whoever types another's email or phone is handed nothing of hers, and erases nothing of hers", async () => {
  const user = await confirmedUser('owner-of-it@example.com');
  const buy = async (caller, userPhone, userEmail) =>
    (
      await ok(
        caller.post(
          '/api/checkout/orders',
          orderBody([await shop.addProduct()], { userPhone, userEmail }),
        ),
      )
    ).order;
  const own = await buy(user, '9123400002', user.email);
  await ok(
    user.post('/api/contact', { name: 'Owner', email: user.email, message: 'Private words' }),
  );
  const strangers = await steps(await buy(shop.guest, '9123400003', user.email), 'cancel');
  // She once sent a gift to that phone, from her own account.
  await steps(await buy(user, '9123400003', 'gift@example.com'), 'cancel');

  expect(await dataOf(strangers)).not.toMatch(new RegExp(`Private words|${own._id}|"users"`));
  await ok(erase(strangers));
  expect(await dataOf(own)).toContain('Private words');
  await ok(user.get('/api/users/addresses'));
});

test('looking at customers and downloading them is in the activity log', async () => {
  const order = await place([await shop.addProduct()], {
    userName: 'Seen Person',
    userPhone: '9123400004',
  });
  for (const path of ['', '', `/${order.customerId}`, `/${order.customerId}`, '/export'])
    await ok(shop.owner.get(`/api/customers${path}`));
  const log = await ok(shop.owner.get('/api/activity?kind=customer&limit=4'));
  expect(log.map(({ summary }) => summary)).toEqual([
    'Downloaded the list of customers',
    'Looked at a customer: Seen Person',
    'Looked at the list of customers',
    "Downloaded a customer's data: Test Buyer",
  ]);
});
