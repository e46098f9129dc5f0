import { DAY, HOUR } from '@pallu/rules';
import { beforeEach, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, tryOrder, checkOut, quote, steps, reread, act, configure, mailAbout } =
  orderActions(shop);

let who;
let people = 0;
beforeEach(async () => {
  people++;
  who = { userPhone: String(9_200_000_000 + people), userEmail: `cod${people}@example.com` };
  await configure({
    ...GST_SELLER,
    payments: { upi: true, upiAddress: 'test-shop@examplebank', codFee: 50 },
    cod: {
      advance: 0,
      payNowPercent: 0,
      excludedPincodes: [],
      confirmAfterRefusal: false,
      confirmFirstAbove: null,
    },
  });
});

const buy = async (product = {}, fields = {}) =>
  place([await shop.addProduct(product)], { ...who, ...fields });
const asShopper = ({ token }, action, body = {}) =>
  shop.guest.post(`/api/orders/by-token/${token}/${action}`, body);
const payOnline = async (order) =>
  (await ok(asShopper(order, 'pay-balance', { paymentMethod: 'razorpay' }))).paymentLink;
const toPack = async () =>
  (await ok(shop.owner.get('/api/orders?status=processing'))).map(({ _id }) => _id);
const reference = () => String(500_000_000_000 + people);

describe('who may pay on delivery', () => {
  test('not a prepaid-only customer, by any road; a blocked one cannot order', async () => {
    const { customerId } = await buy();
    const saree = await shop.addProduct({ stock: 5 });
    await ok(shop.owner.patch(`/api/customers/${customerId}`, { prepaidOnly: true }));
    expect((await tryOrder([saree], who)).body).toMatchObject({
      code: 'cod_declined',
      paymentMethods: ['razorpay', 'upi'],
    });
    const { order } = await checkOut([saree], who);
    expect((await asShopper(order, 'pay', { paymentMethod: 'cod' })).body.code).toBe(
      'cod_declined',
    );

    await ok(shop.owner.patch(`/api/customers/${customerId}`, { blocked: true }));
    expect((await tryOrder([saree], { ...who, paymentMethod: 'upi' })).body.code).toBe(
      'order_declined',
    );
    expect(await shop.stockOf(saree)).toBe(4);
  });

  test('not at an excluded PIN code, by any road', async () => {
    await configure({ cod: { excludedPincodes: ['57'], confirmFirstAbove: 0 } });
    const saree = await shop.addProduct({ stock: 5 });
    const there = { ...who, address: IN_KARNATAKA };
    const refusal = 'Cash on delivery is not offered at PIN code 570001.';
    expect((await quote([saree], there)).body).toMatchObject({
      paymentMethods: ['razorpay', 'upi'],
      codRefusal: refusal,
    });
    expect((await tryOrder([saree], there)).body.message).toBe(refusal);
    const { order } = await checkOut([saree], there);
    expect((await asShopper(order, 'pay', { paymentMethod: 'cod' })).body.message).toBe(refusal);
    const { token } = await place([saree], who);
    const moved = await shop.guest.put(`/api/orders/by-token/${token}/address`, {
      address: IN_KARNATAKA,
    });
    expect(moved.body.message).toBe(refusal);
  });
});

describe('a risky order', () => {
  test('goes straight to packing until the seller chooses otherwise', async () => {
    await steps(await buy(), 'dispatch', 'refuse');
    expect(await buy({ price: 90_000 })).toMatchObject({ status: 'processing', awaits: null });
  });

  test("waits for a refuser's yes, and tells only the seller why", async () => {
    await configure({ cod: { confirmAfterRefusal: true } });
    await steps(await buy(), 'dispatch', 'refuse');
    const order = await buy();
    expect(order).toMatchObject({
      status: 'pending',
      awaits: 'confirmation',
      can: { confirm: true },
    });
    expect(order.standing.text).toContain('pay ₹2,050.00 on delivery');
    expect(JSON.stringify(order)).not.toContain('refus');
    const waiting = await reread(order);
    expect(waiting).toMatchObject({ risk: 'refused-before', attention: ['cod-to-confirm'] });
    expect(waiting.steps).not.toContain('pack');
    expect(await toPack()).not.toContain(order._id);
    expect((await act(order, 'steps', { step: 'pack' })).status).toBe(409);
    expect((await ok(asShopper(order, 'pay'))).order).toMatchObject({
      awaits: 'confirmation',
      total: 2050,
    });

    await Promise.all([ok(asShopper(order, 'confirm')), ok(asShopper(order, 'confirm'))]);
    expect(await toPack()).toContain(order._id);
    expect((await mailAbout(order, who.userEmail)).map(({ subject }) => subject).sort()).toEqual([
      `Your order ${order.number} is confirmed`,
      `Your order ${order.number} needs your confirmation`,
    ]);
  });

  test('is a large one from someone who has not yet taken a delivery', async () => {
    await configure({ cod: { confirmFirstAbove: 5000 } });
    const small = await buy();
    const large = await buy({ price: 6000 });
    expect([small.awaits, (await reread(large)).risk]).toEqual([null, 'large-first-order']);
    expect((await ok(act(large, 'confirm'))).status).toBe('processing');
    await steps(small, 'deliver');
    expect((await buy({ price: 6000 })).awaits).toBeNull();
  });

  test('lapses in two days, and cannot be confirmed after', async () => {
    await configure({ cod: { confirmFirstAbove: 0 } });
    const saree = await shop.addProduct();
    const order = await place([saree], who);
    await shop.wait(2 * DAY);
    expect((await reread(order)).standing.text).toContain('was not confirmed in time');
    expect(await shop.stockOf(saree)).toBe(1);
    expect((await asShopper(order, 'confirm')).status).toBe(409);
  });
});

describe('an advance', () => {
  beforeEach(() => configure({ cod: { advance: 200 } }));

  test('paid online confirms the order, and the courier collects the rest', async () => {
    const order = await buy();
    expect(order).toMatchObject({ awaits: 'advance', payNow: 200, balance: 2050 });
    expect((await asShopper(order, 'confirm')).status).toBe(409);
    expect(await toPack()).not.toContain(order._id);
    await shop.gateway.pay((await payOnline(order)).id);
    expect(await reread(order)).toMatchObject({
      status: 'processing',
      paymentMethod: 'cod',
      paid: 200,
      balance: 1850,
      problem: '',
      parcels: [{ slip: 'Cash on delivery: collect ₹1,850.00' }],
    });
  });

  test('paid by UPI is recorded as the advance, and is awaited again if struck out', async () => {
    const order = await buy();
    const { upi } = (await ok(asShopper(order, 'pay-balance', { paymentMethod: 'upi' }))).order;
    expect(upi.link).toContain('am=200');
    await ok(asShopper(order, 'upi-reference', { reference: reference() }));
    const paid = await ok(act(order, 'payments', { method: 'upi' }));
    expect(paid).toMatchObject({ status: 'processing', paid: 200, balance: 1850 });
    const struck = await ok(
      shop.owner.delete(`/api/orders/${order._id}/payments/${paid.payments[0]._id}`),
    );
    expect(struck).toMatchObject({ status: 'pending', awaits: 'advance', payNow: 200 });
  });

  test('gives way to paying in full, by a link for the full amount', async () => {
    const order = await buy();
    const forAdvance = await payOnline(order);
    const { paymentLink } = await ok(
      asShopper(order, 'pay', { paymentMethod: 'razorpay', expectedTotal: 2000 }),
    );
    expect(paymentLink.id).not.toBe(forAdvance.id);
    await shop.gateway.pay(paymentLink.id);
    expect(await reread(order)).toMatchObject({ total: 2000, paid: 2000, paymentStatus: 'paid' });
  });

  test('is not asked where it could not be paid', async () => {
    await configure({ payments: { upi: false, razorpay: false } });
    expect((await buy()).status).toBe('processing');
    await configure({ payments: { razorpay: true } });
  });
});

describe('the discount for paying now', () => {
  beforeEach(() => configure({ cod: { payNowPercent: 5 } }));

  test('is in the quote, and never costs the free shipping', async () => {
    const saree = await shop.addProduct({ price: 1020 });
    const totals = async (paymentMethod) => (await quote([saree], { paymentMethod })).body;
    expect(await totals(undefined)).toMatchObject({ total: 1020, payNowSaving: 51 });
    expect(await totals('upi')).toMatchObject({ discount: 51, shipping: 0, total: 969 });
    expect(await totals('cod')).toMatchObject({ discount: 0, total: 1070 });
  });

  test('goes when the shopper changes to cash on delivery', async () => {
    const { order } = await checkOut([await shop.addProduct()], who);
    expect(order).toMatchObject({ total: 1900, terms: { codTotal: 2050, prepaidTotal: 1900 } });
    const changed = await ok(
      asShopper(order, 'pay', { paymentMethod: 'cod', expectedTotal: 2050 }),
    );
    expect(changed.order).toMatchObject({ status: 'processing', discount: 0, total: 2050 });
  });

  test('turns a cash-on-delivery order into a paid one, only once the money is in', async () => {
    const order = await buy();
    await configure({ cod: { payNowPercent: 0 } });
    expect(order.standing.text).toContain('Or pay ₹1,900.00 now on this page, and save ₹150.00.');
    const link = await payOnline(order);
    expect(await reread(order)).toMatchObject({ total: 2050, balance: 2050 });
    await shop.gateway.pay(link.id);
    expect(await reread(order)).toMatchObject({
      total: 1900,
      codFee: 0,
      balance: 0,
      paymentMethod: 'razorpay',
      problem: '',
      documents: [{ kind: 'invoice', total: 1900 }],
      parcels: [{ slip: 'Paid. Collect nothing' }],
    });
  });

  test('by UPI after packing corrects the invoice, and is undone with a mistaken payment', async () => {
    const order = await steps(await buy(), 'pack');
    await ok(asShopper(order, 'upi-reference', { reference: reference() }));
    const paid = await ok(act(order, 'payments', { method: 'upi' }));
    expect(paid).toMatchObject({ paid: 1900, balance: 0 });
    const net = ({ documents }) =>
      documents.reduce(
        (sum, { kind, total }) => sum + (kind === 'credit-note' ? -total : total),
        0,
      );
    expect(net(paid)).toBe(1900);
    const struck = await ok(
      shop.owner.delete(`/api/orders/${order._id}/payments/${paid.payments[0]._id}`),
    );
    expect(struck).toMatchObject({ paymentMethod: 'cod', total: 2050, balance: 2050 });
    expect(net(struck)).toBe(2050);
  });

  test('ends when the parcel leaves', async () => {
    const order = await steps(await buy(), 'dispatch');
    expect(order).toMatchObject({ payNow: 0, balance: 2050, can: { payBalance: false } });
  });
});

describe('following up', () => {
  const mailTo = async (to) => {
    await shop.runJobs();
    return shop.inbox.messages({ to });
  };

  test('a UPI reference that has waited three days is put before the seller, once', async () => {
    const order = await buy({}, { paymentMethod: 'upi' });
    await ok(asShopper(order, 'upi-reference', { reference: reference() }));
    await shop.wait(2 * DAY);
    await ok(asShopper(order, 'upi-reference', { reference: `${reference()}1` }));
    expect((await reread(order)).attention).toEqual(['upi-to-confirm']);
    await shop.wait(DAY + HOUR);
    await shop.wait(DAY);
    expect((await reread(order)).attention).toEqual(['upi-to-confirm', 'upi-overdue']);
    const mail = await mailAbout(order, 'owner@example.com');
    expect(mail.filter(({ subject }) => subject.includes('three days'))).toHaveLength(1);
  });

  test('an unfinished payment is listed until its shopper orders again', async () => {
    const unfinished = async () =>
      (await ok(shop.owner.get('/api/orders/unfinished'))).filter(
        (each) => each.order.phone === who.userPhone,
      );
    const { order } = await checkOut([await shop.addProduct()], who);
    expect(await unfinished()).toEqual([]);
    await shop.wait(HOUR);
    const [listed] = await unfinished();
    expect(listed.restoreUrl).toBe(`${shop.config.shopUrl}/restore-cart?token=${order.token}`);
    expect(decodeURIComponent(listed.whatsappUrl)).toContain(listed.restoreUrl);
    expect((await ok(act(order, 'remind', { byHand: true }))).reminded).toBe(true);
    await buy();
    expect(await unfinished()).toEqual([]);
  });

  test('tracking needs the phone, and shows progress only', async () => {
    const order = await buy();
    await ok(
      act(order, 'steps', { step: 'dispatch', courier: 'India Post', trackingNumber: 'EE1IN' }),
    );
    const track = (phone) => shop.guest.post('/api/orders/track', { number: order.number, phone });
    expect((await track('9000000009')).status).toBe(404);
    expect(await ok(track(`+91 ${who.userPhone}`))).toEqual({
      number: order.number,
      status: 'in-transit',
      heading: 'Your order is on its way',
      timeline: ['pending', 'processing', 'in-transit'].map((status) => ({
        status,
        at: expect.any(String),
      })),
      parcels: [{ status: 'in-transit', courier: 'India Post' }],
    });
  });

  test('whoever waits for a size is told once, when that size is back', async () => {
    const variants = ['S', 'M', 'L'].map((title) => ({ title, price: 900, stock: 1 }));
    const kurta = await shop.addProduct({
      name: 'Waited Kurta',
      optionName: 'Size',
      variants,
      stock: undefined,
    });
    const [small, medium] = kurta.variants.map(({ _id }) => ({
      id: kurta._id,
      variantId: _id,
      quantity: 1,
    }));
    const wait = () =>
      shop.guest.post(`/api/products/${kurta._id}/waiters`, {
        variantId: medium.variantId,
        email: 'waits@example.com',
      });
    expect((await wait()).body.code).toBe('in_stock');
    const [tookSmall, tookMedium] = [await place([small], who), await place([medium], who)];
    await Promise.all([ok(wait()), ok(wait())]);
    expect(await ok(shop.owner.get('/api/waiters'))).toMatchObject([
      { name: 'Waited Kurta (M)', waiting: 1 },
    ]);

    await steps(tookSmall, 'cancel');
    expect(await mailTo('waits@example.com')).toEqual([]);
    await steps(tookMedium, 'cancel');
    expect(await mailTo('waits@example.com')).toMatchObject([
      { subject: 'Waited Kurta (M) is back' },
    ]);
    await steps(await place([medium], who), 'cancel');
    expect(await mailTo('waits@example.com')).toHaveLength(1);
    expect(await ok(shop.owner.get('/api/waiters'))).toMatchObject([{ waiting: 0, told: 1 }]);
  });

  test('a message in the tap queue is withdrawn if the piece sells again, and its waiter waits on', async () => {
    const saree = await shop.addProduct({ name: 'Twice Sold Saree', stock: 1 });
    const offered = async () => {
      await shop.wait(0);
      const queue = await ok(shop.owner.get('/api/messages/queue?limit=100'));
      return queue.filter(({ text }) => text.includes('Twice Sold Saree is back'));
    };
    const first = await place([saree], who);
    for (const reach of [
      { phone: '9300000001' },
      { phone: '9300000002', email: 'both@example.com' },
    ])
      await ok(shop.guest.post(`/api/products/${saree._id}/waiters`, reach));
    await steps(first, 'cancel');
    expect(await offered()).toHaveLength(2);

    const second = await place([saree], who);
    expect(await offered()).toEqual([]);
    await steps(second, 'cancel');
    const mailed = await mailTo('both@example.com');
    expect([mailed.length, (await offered()).length]).toEqual([1, 1]);
  });

  test("the seller's own recount tells them too", async () => {
    const saree = await shop.addProduct({ name: 'Rewoven Saree', stock: 0 });
    expect((await shop.guest.post(`/api/products/${saree._id}/waiters`, {})).status).toBe(400);
    await ok(shop.guest.post(`/api/products/${saree._id}/waiters`, { email: who.userEmail }));
    await ok(shop.owner.put(`/api/products/${saree._id}`, { stock: 2 }));
    expect(await mailTo(who.userEmail)).toMatchObject([{ subject: 'Rewoven Saree is back' }]);
  });

  test('so does a draft that was restocked, once it is live', async () => {
    const { _id } = await shop.addProduct({ name: 'Hidden Saree', stock: 0 });
    await ok(shop.guest.post(`/api/products/${_id}/waiters`, { email: 'draft@example.com' }));
    await ok(shop.owner.put(`/api/products/${_id}`, { stock: 2, status: 'draft' }));
    expect(await mailTo('draft@example.com')).toEqual([]);
    await ok(shop.owner.put(`/api/products/${_id}`, { status: 'live' }));
    expect(await mailTo('draft@example.com')).toMatchObject([{ subject: 'Hidden Saree is back' }]);
  });
});

test('a PIN code gives its place, its cash on delivery and its day', async () => {
  const at = (pincode) => shop.guest.get(`/api/pincodes/${pincode}`);
  expect(await ok(at('570001'))).toEqual({
    city: 'Mysuru',
    state: 'Karnataka',
    cod: true,
    expectedOn: null,
  });
  await configure({
    cod: { excludedPincodes: ['194'] },
    delivery: { daysInState: 2, daysElsewhere: 6 },
  });
  await shop.travelTo('2026-12-01T23:30:00+05:30');
  expect(await ok(at('500001'))).toEqual({
    city: 'Hyderabad',
    state: 'Telangana',
    cod: true,
    expectedOn: '2026-12-03',
  });
  expect(await ok(at('194101'))).toMatchObject({
    state: 'Ladakh',
    cod: false,
    expectedOn: '2026-12-07',
  });
  expect(await ok(at('999999'))).toMatchObject({ city: '', state: '', expectedOn: null });
  expect((await at('12345')).status).toBe(400);
});
