import { DAY } from '@pallu/rules';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { OPERATIONS } from '../../testing/operations';
import { orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop({ gateway: true });
const { reread, act, steps, configure } = orderActions(shop);
const { order: buy } = dayActions(shop);

beforeAll(() =>
  configure({
    returns: { windowDays: 7 },
    payments: { upi: true, upiAddress: 'shop@examplebank' },
  }),
);

const keyed = (caller) => caller.with({ 'idempotency-key': 'one-key' });
const link = ({ token }) => `/api/orders/by-token/${token}`;

test('every write to an order or its money takes a key', () => {
  const changesNoOrder = ['quoteChatSale', 'trackOrder', 'markOrdersSeen'];
  // Its answer is the label itself, so each one has to be recorded.
  const exempt = [...changesNoOrder, 'printOrderPapers'];
  const keyless = OPERATIONS.filter(
    ({ method, path, parameters = [] }) =>
      method !== 'GET' &&
      /^\/api\/(orders|remittances|checkout\/(orders|payment-link))/.test(path) &&
      !parameters.some(({ name }) => name === 'idempotency-key'),
  );
  expect(keyless.map(({ operationId }) => operationId).sort()).toEqual(exempt.sort());
});

test('a late repeat does not undo what was done since', async () => {
  const order = await steps(await buy(), 'dispatch', 'deliver');
  const ask = {
    kind: 'return',
    lines: [{ lineId: order.products[0].lineId, quantity: 1 }],
    reason: 'Pale',
  };
  const [{ _id }] = (await ok(shop.guest.post(`${link(order)}/return-requests`, ask)))
    .returnRequests;
  const answer = (caller, status) =>
    caller.put(`/api/orders/${order._id}/return-requests/${_id}`, { status });
  await ok(answer(keyed(shop.owner), 'declined'));
  await ok(answer(shop.owner, 'accepted'));
  expect((await ok(answer(keyed(shop.owner), 'declined'))).returnRequests[0].status).toBe(
    'accepted',
  );
  expect((await answer(keyed(shop.owner), 'accepted')).body.code).toBe('key_reused');
});

test('a repeated note, claim, rejection, hold or bulk step counts once', async () => {
  const order = await buy({ paymentMethod: 'upi' });
  const path = `/api/orders/${order._id}`;
  const inDays = (days) => ({ holdUntil: new Date(shop.clock.now() + days * DAY).toISOString() });
  const calls = [
    () => keyed(shop.owner).post(`${path}/notes`, { note: 'Ring first' }),
    () => keyed(shop.owner).patch(path, inDays(2)),
    () => keyed(shop.guest).post(`${link(order)}/upi-reference`, { reference: '600000000001' }),
    () => keyed(shop.owner).delete(`${path}/upi-reference`),
    () => keyed(shop.owner).post(`${path}/payments`, { method: 'cash' }),
    () => keyed(shop.owner).post('/api/orders/steps', { step: 'pack', ids: [order._id] }),
  ];
  for (const call of calls) await ok(call());
  const before = await reread(await steps(order, 'undo'));
  for (const call of calls) await ok(call());
  expect(await reread(order)).toEqual(before);
});

test('a key removes one payment, and asks for one link', async () => {
  const order = await buy();
  for (const amount of [100, 200]) await ok(act(order, 'payments', { method: 'cash', amount }));
  const { payments } = await reread(order);
  const remove = ({ _id }) => keyed(shop.owner).delete(`/api/orders/${order._id}/payments/${_id}`);
  const statuses = [];
  for (const at of [0, 0, 1]) statuses.push((await remove(payments[at])).status);
  expect(statuses).toEqual([200, 200, 409]);

  const pay = (paymentMethod) =>
    keyed(shop.guest).post(`${link(order)}/pay-balance`, { paymentMethod });
  expect((await ok(pay('razorpay'))).paymentLink).toEqual((await ok(pay('razorpay'))).paymentLink);
  expect((await pay('upi')).body.code).toBe('key_reused');
});

test('asking again for a link that the gateway failed to give gets one', async () => {
  const order = await buy();
  const pay = () =>
    keyed(shop.guest).post(`${link(order)}/pay-balance`, { paymentMethod: 'razorpay' });
  shop.gateway.setFault('down');
  const failed = await pay();
  shop.gateway.setFault(null);
  expect(failed.status).toBe(502);
  await shop.gateway.pay((await ok(pay())).paymentLink.id);
  expect((await ok(pay())).order.paid).toBe(2000);
});

test('a photo that is sent again uses up no more of the allowance', async () => {
  const order = await steps(await buy(), 'deliver');
  const photo = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const urls = new Set();
  for (let count = 0; count < 14; count++)
    urls.add((await ok(keyed(shop.guest).upload(`${link(order)}/photos`, 'photo.png', photo))).url);
  expect(urls.size).toBe(1);
});
