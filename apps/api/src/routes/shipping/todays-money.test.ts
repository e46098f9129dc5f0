import { DAY } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { cartOf, orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop();
const { steps, act } = orderActions(shop);
const { order } = dayActions(shop);

const today = () => ok(shop.owner.get('/api/today'));
const saleOf = async (price, fields) => ({
  cartItems: cartOf([await shop.addProduct({ price })]),
  ...fields,
});
const sell = async (price, fields) =>
  ok(shop.owner.post('/api/orders', await saleOf(price, fields)));

test('Today starts with what was sold today, what is to come, and what is only booked', async () => {
  const yesterdays = await steps(await order(), 'deliver');
  const booked = await sell(3000, {
    holdUntil: new Date(shop.clock.now() + 3 * DAY).toISOString(),
  });
  await shop.wait(DAY);
  await sell(1500, { paidBy: 'cash', handedOver: true });
  await steps(await order(), 'cancel');
  await order();
  expect(await today()).toMatchObject({
    money: { sold: 3500, toReceive: 4000, booked: 3000 },
    queues: { booked: { rows: [{ id: booked._id, amount: 3000 }] } },
  });

  // A booking is a sale on the day that it is paid; a courier's cash is not a new sale.
  await ok(act(booked, 'payments', { method: 'cash', amount: 3000 }));
  await ok(act(yesterdays, 'payments', { method: 'cod', amount: 2000 }));
  expect(await today()).toMatchObject({
    money: { sold: 6500, toReceive: 2000, booked: 0 },
    queues: { booked: { rows: [] } },
  });
});

test('a bulk step can answer with the queues, and shows a packer no money in them', async () => {
  const [{ _id }, packer] = [await order(), await shop.newUser()];
  await sell(3000, { holdUntil: new Date(shop.clock.now() + DAY).toISOString() });
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  const result = await ok(
    packer.post('/api/orders/steps?today=true', { step: 'pack', ids: [_id] }),
  );
  expect(result.today).toEqual(await ok(packer.get('/api/today')));
  expect(result.today.queues.toHandOver.rows).toMatchObject([{ id: _id }]);
  expect([result.today.money, result.today.queues.booked.rows]).toEqual([undefined, []]);
});

test('a plain post is JSON with a key from the back office, and from nowhere else', async () => {
  const sale = await saleOf(900, { paidBy: 'cash', handedOver: true });
  const from = (origin) =>
    shop.owner
      .with({ origin, 'content-type': 'text/plain; as=json; key=k1' })
      .post('/api/orders', sale);
  expect(
    (await shop.owner.with({ 'content-type': 'text/plain; as=json' }).post('/api/orders', sale))
      .status,
  ).toBe(400);
  expect((await from('https://elsewhere.example')).status).toBe(403);
  expect((await from(shop.config.shopUrl)).status).toBe(403);
  const [first, again] = [
    await ok(from(shop.config.adminUrl)),
    await ok(from(shop.config.adminUrl)),
  ];
  expect(again._id).toBe(first._id);
});
