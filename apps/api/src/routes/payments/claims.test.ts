import { DAY } from '@pallu/rules';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { BUYER, cartOf, IN_KARNATAKA, IN_TELANGANA, orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop({ gateway: true });
const { place, checkOut, reread, act, steps, configure, mailAbout } = orderActions(shop);
const { order: buy, rowsIn, papers } = dayActions(shop);

let serial = 500_000_000_000;
const link = ({ token }) => `/api/orders/by-token/${token}`;
const confirm = ({ _id: id }, reference, amount) =>
  ok(shop.owner.post('/api/orders/payments', { payments: [{ id, reference, amount }] }));

async function claim(order, fields = {}) {
  const reference = String(++serial);
  await ok(shop.guest.post(`${link(order)}/upi-reference`, { reference, ...fields }));
  return reference;
}

beforeEach(() =>
  configure({
    payments: {
      cod: true,
      codFee: 0,
      codLimit: null,
      upi: true,
      upiAddress: 'test-shop@examplebank',
    },
    cod: { excludedPincodes: [], payNowPercent: 0 },
  }),
);
afterEach(async () => expect(await ledgerFaults(shop.db)).toEqual([]));

test('the price of a chat sale names the rule against cash on delivery', async () => {
  const cartItems = cartOf([await shop.addProduct({ price: 7200 })]);
  const ruleFor = async (fields) =>
    (await ok(shop.owner.post('/api/orders/quote', { cartItems, paidBy: 'cod', ...fields })))
      .codRefusal;
  const { customerId } = await reread(await buy({ userPhone: '9000000077' }));
  await ok(shop.owner.patch(`/api/customers/${customerId}`, { prepaidOnly: true }));
  expect(await ruleFor({ userPhone: '9000' })).toBeNull();
  expect(await ruleFor({ userPhone: '90000 00077' })).toBe('This customer must pay first.');
  await configure({ payments: { codLimit: 5000 } });
  expect(await ruleFor({})).toContain('up to ₹5,000.00');
});

describe('a claim', () => {
  test('that cannot be confirmed is named, among others of its order', async () => {
    const order = await buy();
    const [kept, rejected] = [
      await claim(order, { amount: 100 }),
      await claim(order, { amount: 200 }),
    ];
    await ok(shop.owner.delete(`/api/orders/${order._id}/upi-reference?reference=${rejected}`));
    const payments = [kept, rejected].map((reference) => ({
      id: order._id,
      reference,
      amount: 100,
    }));
    const { failed } = await ok(shop.owner.post('/api/orders/payments', { payments }));
    expect(failed).toMatchObject([{ reference: rejected }]);
  });

  test('stands while other payments are recorded', async () => {
    const order = await buy();
    const reference = await claim(order);
    await ok(act(order, 'payments', { method: 'upi', amount: 200, reference: String(++serial) }));
    await ok(act(order, 'payments', { method: 'upi', amount: 300 }));
    expect(await rowsIn('payments', order)).toMatchObject([{ reference, amount: 2000 }]);
    await confirm(order, reference, 2000);
    expect(await reread(order)).toMatchObject({ paid: 2500, refundDue: 500, claims: [] });
  });

  test('is one of several, each answered by itself', async () => {
    const order = await buy({ paymentMethod: 'upi' }, { price: 5000 });
    const first = await claim(order, { amount: 2000 });
    expect((await ok(shop.guest.get(link(order)))).upi.link).toContain('am=3000.00');
    const second = await claim(order);
    expect(await rowsIn('payments', order)).toMatchObject([
      { reference: first, amount: 2000 },
      { reference: second, amount: 3000 },
    ]);
    const reject = (query = '') =>
      shop.owner.delete(`/api/orders/${order._id}/upi-reference${query}`);
    expect((await reject()).status).toBe(400);
    await ok(reject(`?reference=${first}`));
    await confirm(order, second, 2900);
    expect(await reread(order)).toMatchObject({ status: 'processing', paid: 2900, claims: [] });
    expect((await confirm(order, second, 3000)).failed[0].message).toContain('as ₹2,900.00');
  });

  test('is heard after the parcel has left, and at most five wait', async () => {
    const order = await steps(await buy(), 'dispatch');
    for (let count = 0; count < 5; count++) await claim(order, { amount: 400 });
    await expect(claim(order)).rejects.toThrow('too_many');
  });

  test('on another order is not taken over', async () => {
    const [hers, other] = [await buy(), await buy()];
    const reference = await claim(hers);
    expect((await act(other, 'payments', { method: 'upi', reference })).body.message).toContain(
      `order ${hers.number}`,
    );
  });
});

describe('a booking with an advance', () => {
  const book = async (fields = {}) =>
    shop.owner.post('/api/orders', {
      cartItems: cartOf([await shop.addProduct({ price: 7200 })]),
      holdUntil: new Date(shop.clock.now() + DAY).toISOString(),
      advance: 2000,
      ...fields,
    });
  const giveAddress = (order, address) =>
    ok(
      shop.guest.put(`${link(order)}/address`, {
        address,
        name: 'Test Buyer',
        phone: '9000000031',
      }),
    );

  test('asks for that much, and the courier collects the rest', async () => {
    const order = await ok(book());
    expect((await giveAddress(order, IN_TELANGANA)).standing.text).toContain(
      'advance of ₹2,000.00 on this page, and the other ₹5,200.00 on delivery',
    );
    const reference = await claim(order);
    expect(await rowsIn('payments', order)).toMatchObject([{ amount: 2000 }]);
    await confirm(order, reference, 2000);
    expect((await reread(order)).parcels[0].slip).toBe('Cash on delivery: collect ₹5,200.00');
  });

  test('takes the rest first where her PIN code has no cash on delivery', async () => {
    await configure({ cod: { excludedPincodes: ['570'] } });
    expect((await giveAddress(await ok(book()), IN_KARNATAKA)).standing.text).toContain(
      '₹5,200.00 before we send it',
    );
  });

  test('cannot be dodged by choosing another way and then cash on delivery', async () => {
    const order = await ok(book({ ...BUYER, address: IN_TELANGANA }));
    for (const paymentMethod of ['upi', 'cod'])
      await ok(shop.guest.post(`${link(order)}/pay`, { paymentMethod }));
    expect(await reread(order)).toMatchObject({
      status: 'pending',
      awaits: 'advance',
      payNow: 2000,
    });
  });

  test.each([
    [{ advance: 7200 }, 'must be less than ₹7,200.00'],
    [{ paidBy: 'cash' }, 'needs no advance'],
    [{ holdUntil: undefined }, 'until when'],
  ])('%j is refused', async (fields, words) => {
    expect((await book(fields)).body.message).toContain(words);
  });
});

describe('what is left after a part payment', () => {
  const partPaid = async (userPhone = BUYER.userPhone, fields = {}) =>
    ok(
      act(await buy({ paymentMethod: 'upi', userPhone }, { price: 20_000 }), 'payments', {
        method: 'upi',
        amount: 100,
        ...fields,
      }),
    );

  async function expectPrepaid(order, rule) {
    expect(await rowsIn('toPack', order)).toMatchObject([{ unpaid: true }]);
    expect(order).toMatchObject({
      paymentMethod: 'upi',
      restOnDelivery: false,
      codRefusal: expect.stringContaining(rule),
    });
    expect(order.parcels[0].slip).toBe('Not paid in full. Do not send');
    expect((await mailAbout(order, order.email)).at(-1).text).not.toContain('on delivery');
    expect((await papers([order])).status).toBe(409);
    expect((await act(order, 'steps', { step: 'dispatch' })).body.code).toBe('unpaid');
    const chosen = await ok(shop.owner.patch(`/api/orders/${order._id}`, { restOnDelivery: true }));
    expect(chosen.parcels[0].slip).toBe('Cash on delivery: collect ₹19,900.00');
  }

  test.each([
    [{ payments: { cod: false } }, 'is off'],
    [{ payments: { codLimit: 5000 } }, 'up to ₹5,000'],
    [{ cod: { excludedPincodes: ['500'] } }, 'PIN code 500001'],
  ])('stays prepaid under %j, until the seller chooses', async (settings, rule) => {
    await configure(settings);
    await expectPrepaid(await partPaid(), rule);
  });

  test('stays prepaid for a customer who must pay first', async () => {
    const { customerId } = await buy({ userPhone: '9000000032' });
    await ok(shop.owner.patch(`/api/customers/${customerId}`, { prepaidOnly: true }));
    await expectPrepaid(await partPaid('9000000032'), 'must pay first');
  });

  test('is on delivery if she says so with the payment', async () => {
    await configure({ payments: { cod: false } });
    expect(await partPaid(undefined, { restOnDelivery: true })).toMatchObject({
      paymentMethod: 'cod',
      parcels: [{ collect: 19_900 }],
    });
  });

  test('is held to the same rules when a piece is added to a paid order', async () => {
    const order = await ok(act(await buy({ paymentMethod: 'upi' }), 'payments', { method: 'upi' }));
    await configure({ payments: { cod: false } });
    const edited = await ok(act(order, 'amendments', { add: cartOf([await shop.addProduct()]) }));
    expect(edited.parcels[0].slip).toBe('Not paid in full. Do not send');
  });
});

test('the fee for cash on delivery stays as it was on the day', async () => {
  await configure({ payments: { codFee: 50 }, cod: { payNowPercent: 5 } });
  const order = await buy();
  const unpaid = await place([await shop.addProduct()], { paymentMethod: 'upi' });
  const paid = await ok(act(order, 'payments', { method: 'upi', amount: order.payNow }));
  expect(paid).toMatchObject({ total: 1900, balance: 0 });
  await configure({ payments: { codFee: 150 } });
  expect(
    await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${paid.payments[0]._id}`)),
  ).toMatchObject({ total: 2050, paymentMethod: 'cod' });
  expect((await reread(unpaid)).terms.codTotal).toBe(2050);
});

test('a UPI payment that she tells of after paying at the door too is owed back to her', async () => {
  const order = await steps(await buy(), 'dispatch', 'deliver');
  await ok(act(order, 'payments', { method: 'cod' }));
  await confirm(order, await claim(order, { amount: 2000 }), 2000);
  expect(await reread(order)).toMatchObject({ paid: 4000, refundDue: 2000, courierOwes: 0 });
});

test('a UPI payment for an order that was cancelled and then paid online is owed back too', async () => {
  const { order, paymentLink } = await checkOut([await shop.addProduct()]);
  await ok(shop.guest.post(`${link(order)}/pay`, { paymentMethod: 'upi' }));
  await ok(shop.guest.post(`${link(order)}/cancel`));
  await shop.gateway.pay(paymentLink.id, { late: true });
  await confirm(order, await claim(order, { amount: 2000 }), 2000);
  expect((await reread(order)).refundDue).toBe(4000);
});
