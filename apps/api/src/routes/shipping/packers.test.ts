import { startShiprocket } from '@pallu/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { OPERATIONS } from '../../testing/operations';
import { GST_SELLER, orderActions } from '../../testing/orders';

const courier = await startShiprocket();
afterAll(() => courier.close());
const shop = useShop({ env: courier.env });
const { place, reread, act, steps, configure } = orderActions(shop);

const EMAIL = 'hidden.buyer@example.com';
const [PAID_UNDER, CLAIMED_UNDER] = ['771100000001', '771100000002'];
let packer, order;

beforeAll(async () => {
  await configure({ ...GST_SELLER, payments: { upi: true, upiAddress: 'seller@bank' } });
  packer = await shop.newUser();
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  const products = [
    await shop.addProduct({ price: 7391, cost: 4173 }),
    await shop.addProduct({ price: 2617 }),
  ];
  const placed = await place(products, {
    userEmail: EMAIL,
    gstin: '29AABCR1718E1ZL',
    businessName: 'Hidden Traders',
  });
  await ok(act(placed, 'payments', { method: 'upi', amount: 1234, reference: PAID_UNDER }));
  await ok(act(placed, 'notes', { note: 'A hidden note' }));
  await ok(
    shop.guest.post(`/api/orders/by-token/${placed.token}/upi-reference`, {
      reference: CLAIMED_UNDER,
      amount: 987,
    }),
  );
  await steps(placed, 'pack');
  await ok(shop.owner.post('/api/bookings', { parcels: [{ id: placed._id }] }));
  order = await reread(placed);
});

const valuesIn = (answer) =>
  answer !== null && typeof answer === 'object'
    ? Object.values(answer).flatMap(valuesIn)
    : [answer];

test('no answer shows a packer anything of the buyer or the money beyond the label', async () => {
  const reads = OPERATIONS.filter(
    (each) => each.method === 'GET' && each['x-permission'] === 'pack',
  );
  const paths = [
    ...reads.map(({ path }) => path.replace('{id}', order._id)),
    '/api/orders?limit=5',
  ];
  const answers = [];
  for (const path of paths) answers.push(await ok(packer.get(path)));
  answers.push(await ok(packer.post(`/api/orders/${order._id}/steps`, { step: 'dispatch' })));
  answers.push(await ok(packer.get('/api/messages/queue')), await ok(packer.get('/api/today')));

  const { cost } = (await ok(shop.owner.get(`/api/orders/${order._id}/bookings`))).bookings[0];
  const figures = [7391, 4173, 2617, 1234, 987, order.total, order.tax, cost];
  const texts = [
    EMAIL,
    PAID_UNDER,
    CLAIMED_UNDER,
    'Hidden Traders',
    order.gstin,
    'A hidden note',
    order.token,
  ];
  texts.push(order.customerId, order.documents[0].number, '7,391', '1,234', '10,008', '₹987');
  const isHidden = (value) =>
    figures.includes(value) || texts.some((text) => String(value).includes(text));
  expect(valuesIn(answers).filter(isHidden)).toEqual([]);
  expect(valuesIn(answers)).toEqual(
    expect.arrayContaining([order.name, order.address.line1, order.products[0].code]),
  );
});

test('a packer finds an order only by what is on its label', async () => {
  const finds = async (caller, q) =>
    (await ok(caller.get(`/api/orders?q=${encodeURIComponent(q)}`))).length;
  for (const q of ['hidden.b', PAID_UNDER, CLAIMED_UNDER, order.documents[0].number])
    expect([await finds(shop.owner, q), await finds(packer, q)], q).toEqual([1, 0]);
  for (const q of [order.name, order.phone, order.products[0].code, order.trackingNumber])
    expect(await finds(packer, q), q).toBe(1);
  for (const filter of ['paymentStatus=due', `customerId=${order.customerId}`, 'attention=true'])
    expect((await packer.get(`/api/orders?${filter}`)).status, filter).toBe(403);
});
