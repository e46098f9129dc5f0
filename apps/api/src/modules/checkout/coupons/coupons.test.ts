import { MINUTE } from '@pallu/rules';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { orderActions } from '../../../testing/orders';

const shop = useShop({ gateway: true });
const { tryOrder, place, checkOut, quote, steps } = orderActions(shop);

const addCoupon = (code, fields = {}) =>
  ok(shop.owner.post('/api/coupons', { code, kind: 'amount', value: 200, ...fields }));

test('100% off with free shipping costs nothing and never calls the gateway', async () => {
  await addCoupon('GIFT', { kind: 'percent', value: 100, freeShipping: true });
  const { order, paymentLink } = await checkOut([await shop.addProduct({ price: 1299 })], {
    coupon: 'gift',
  });
  expect(order).toMatchObject({
    discount: 1299,
    total: 0,
    status: 'processing',
    paymentStatus: 'paid',
  });
  expect([paymentLink, shop.gateway.links()]).toEqual([undefined, []]);
  expect(await steps(order, 'cancel')).toMatchObject({ status: 'cancelled', refundDue: 0 });
});

test('free shipping looks at the goods after the coupon, in quote, order and receipt alike', async () => {
  await addCoupon('TWO');
  for (const [price, coupon, shipping, total] of [
    [1000, '', 99, 1099],
    [1000.01, '', 0, 1000.01],
    [1100, 'TWO', 99, 999],
  ]) {
    const saree = await shop.addProduct({ price });
    expect((await quote([saree], { coupon })).body).toMatchObject({ shipping, total });
    expect(await steps(await place([saree], { coupon }), 'dispatch')).toMatchObject({
      shipping,
      total,
      documents: [{ kind: 'receipt', total }],
    });
  }
});

test('a single-use coupon survives a failed payment, and is free again when the order lapses', async () => {
  await addCoupon('ONCE', { maxUses: 1 });
  const saree = await shop.addProduct({ stock: 5 });
  const { order, paymentLink } = await checkOut([saree], { coupon: 'ONCE' });
  await shop.gateway.failPayment(paymentLink.id);
  const retry = { coupon: 'ONCE', pendingOrder: order.token };
  expect((await quote([saree], { coupon: 'ONCE' })).body.message).toBe(
    'This coupon has been used up.',
  );
  expect((await quote([saree], retry)).body.discount).toBe(200);
  expect((await checkOut([saree], retry)).order.discount).toBe(200);
  await shop.wait(25 * MINUTE);
  expect((await place([saree], { coupon: 'ONCE' })).discount).toBe(200);
});

test('of ten checkouts at once, one gets a single-use coupon', async () => {
  await addCoupon('RACE', { maxUses: 1 });
  const sarees = await Promise.all(Array.from({ length: 10 }, () => shop.addProduct()));
  const answers = await Promise.all(sarees.map((saree) => tryOrder([saree], { coupon: 'RACE' })));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
  expect((await ok(shop.owner.get('/api/coupons'))).find(({ code }) => code === 'RACE').uses).toBe(
    1,
  );
});

test('a customer is known again by her email or her phone', async () => {
  await addCoupon('FIRST', { maxUsesPerCustomer: 1 });
  const saree = await shop.addProduct({ stock: 5 });
  await place([saree], { coupon: 'FIRST' });
  expect(
    (await tryOrder([saree], { coupon: 'FIRST', userEmail: 'other@example.com' })).body.message,
  ).toBe('You have already used this coupon.');
  expect(
    (
      await place([saree], {
        coupon: 'FIRST',
        userEmail: 'other@example.com',
        userPhone: '9123456780',
      })
    ).discount,
  ).toBe(200);
});

test.each([
  ['LATER', { startsOn: '2026-11-03' }, 'This coupon can be used from 3 Nov 2026.'],
  ['OVER', { endsOn: '2026-11-01' }, 'This coupon has expired.'],
  ['BIG', { minimum: 2000.01 }, 'This coupon is for orders of ₹2,000.01 or more.'],
  ['OFF', { active: false }, 'This coupon code is not valid.'],
])('%s says why it does not apply', async (coupon, fields, message) => {
  await addCoupon(coupon, fields);
  expect((await quote([await shop.addProduct()], { coupon })).body).toMatchObject({
    code: 'invalid_coupon',
    fields: { coupon: message },
  });
});

test('the seller is stopped from making a coupon that cannot work', async () => {
  const refusal = async (fields) =>
    (await shop.owner.post('/api/coupons', { code: 'NEW', kind: 'percent', value: 10, ...fields }))
      .body.message;
  expect(await refusal({ value: 101 })).toBe('A coupon can take at most 100% off.');
  expect(await refusal({ code: 'gift' })).toBe('There is already a coupon called GIFT.');
  expect(await refusal({ startsOn: '2026-11-05', endsOn: '2026-11-04' })).toBe(
    'A coupon cannot end before it starts.',
  );
});
