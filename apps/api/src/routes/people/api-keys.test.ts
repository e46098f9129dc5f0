import { once } from 'node:events';
import { MINUTE } from '@pallu/rules';
import { createAdminClient } from '@pallu/sdk/admin';
import { connectSocket, disconnectSocket } from '@pallu/sdk/realtime';
import { expect, onTestFinished, test } from 'vitest';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { ok, OWNER, useShop } from '../../testing';
import { orderActions, orderBody } from '../../testing/orders';

const shop = useShop();
const { place } = orderActions(shop);

const listed = async ({ _id }) =>
  (await ok(shop.owner.get('/api/keys'))).find((each) => each._id === _id);

test('a key is shown once, is kept nowhere, and the owner is told of it', async () => {
  const program = await shop.newKey('orders');
  expect(await listed(program)).toEqual({
    _id: program._id,
    name: 'Test sync',
    permissions: ['pack', 'orders'],
    createdAt: new Date(shop.clock.now()).toISOString(),
    lastUsedAt: null,
  });
  await ok(program.get('/api/orders'));
  for (const { name } of await shop.db.introspection.getTables())
    expect(JSON.stringify(await shop.db.selectFrom(name).selectAll().execute())).not.toContain(
      program.key.slice(6),
    );
  await shop.runJobs();
  expect(shop.inbox.messages({ to: OWNER.email, subject: /new API key/ })).toHaveLength(1);
});

test.each([[[]], [['team']], [['settings']]])('none is made for %j', async (permissions) => {
  expect((await shop.owner.post('/api/keys', { name: 'Sync', permissions })).status).toBe(400);
});

test('its last use is noted, once a minute', async () => {
  const program = await shop.newKey('orders');
  const start = shop.clock.now();
  const noted = [];
  for (let use = 0; use < 3; use++) {
    await ok(program.get('/api/orders'));
    noted.push(Date.parse((await listed(program)).lastUsedAt) - start);
    await shop.wait(MINUTE / 2);
  }
  expect(noted).toEqual([0, 0, MINUTE]);
});

test('it sees only what its permissions show, and never works in a browser', async () => {
  const { _id } = await shop.addProduct({ status: 'draft', cost: 700 });
  const read = async (...permissions) =>
    (await shop.newKey(...permissions)).get(`/api/products/${_id}`);
  expect((await read('orders')).status).toBe(404);
  expect((await ok(read('catalogue'))).cost).toBeUndefined();
  expect((await ok(read('catalogue', 'reports'))).cost).toBe(700);
  const onPage = (await shop.newKey('orders')).with({ origin: shop.config.shopUrl });
  expect((await onPage.get('/api/orders')).status).toBe(401);
});

test('one for customers or the catalogue reaches no prices, money or other files', async () => {
  const { customerId } = await ok(
    shop.owner.get(`/api/orders/${(await place([await shop.addProduct()]))._id}`),
  );
  const [forCustomers, forCatalogue] = [
    await shop.newKey('customers'),
    await shop.newKey('catalogue'),
  ];
  const url = `/api/customers/${customerId}`;
  await ok(forCustomers.patch(url, { ...(await ok(forCustomers.get(url))), note: 'Likes red' }));
  const refused = await Promise.all([
    forCustomers.patch(url, { reseller: { name: 'Resold', percentOff: 90 } }),
    forCustomers.post(`${url}/reseller/link`),
    forCustomers.post(`${url}/reseller/payouts`, { amount: 1 }),
    forCatalogue.upload('/api/imports', 'redirects.csv', 'Redirect from,Redirect to\n/pay,/shop'),
    forCatalogue.get('/api/moves'),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
});

test('it checks out as a guest, and histories keep its name after it is revoked', async () => {
  const program = await shop.newKey('catalogue');
  const product = await shop.addProduct();
  await ok(program.put(`/api/products/${product._id}`, { stock: 5, price: 2100 }));
  const { order } = await ok(program.post('/api/checkout/orders', orderBody([product])));
  const row = shop.db.selectFrom('orders').select('userId').where('id', '=', order._id);
  expect(await row.execute()).toEqual([{ userId: null }]);
  for (let tap = 0; tap < 2; tap++) await ok(shop.owner.delete(`/api/keys/${program._id}`));
  const activity = await ok(shop.owner.get('/api/activity'));
  expect(activity.slice(0, 2)).toMatchObject([
    { summary: 'Removed the API key "Test sync"' },
    { kind: 'price', by: 'Test sync' },
  ]);
});

test('the SDK and its socket work with a key, until it is revoked', async () => {
  const { _id, key: apiKey } = await shop.newKey('orders');
  const options = { apiUrl: shop.config.apiUrl, apiKey };
  const [client, socket] = [createAdminClient(options), connectSocket(options)];
  onTestFinished(disconnectSocket);
  await once(socket, 'connect');
  const product = await shop.addProduct();
  const [[heard], order] = await Promise.all([once(socket, 'newOrder'), place([product])]);
  expect((await client.orders.get(heard._id)).number).toBe(order.number);

  await Promise.all([once(socket, 'disconnect'), ok(shop.owner.delete(`/api/keys/${_id}`))]);
  await expect(client.orders.get(order._id)).rejects.toMatchObject({ code: 'unauthenticated' });
  disconnectSocket();
  await once(connectSocket(options), 'connect_error');
});

test('a restore brings back no revoked key, and ends no newer one', async () => {
  const old = await shop.newKey('orders');
  const { folder } = await backUpShop(shop.config);
  await ok(shop.owner.delete(`/api/keys/${old._id}`));
  const newer = await shop.newKey('orders');
  await restoreShop(shop.config, folder);
  expect([(await old.get('/api/orders')).status, (await newer.get('/api/orders')).status]).toEqual([
    401, 200,
  ]);
});
