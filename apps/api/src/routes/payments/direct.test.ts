import { DAY, HOUR } from '@pallu/rules';
import { beforeAll, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { BUYER, cartOf, GST_SELLER, IN_KARNATAKA, orderActions } from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, tryOrder, reread, act, configure, mailAbout } = orderActions(shop);

const byToken = (order, action, body?) =>
  shop.guest.post(`/api/orders/by-token/${order.token}/${action}`, body);

beforeAll(() =>
  configure({
    ...GST_SELLER,
    payments: { upi: true, upiAddress: 'test-shop@examplebank', codFee: 40 },
  }),
);

describe('direct UPI', () => {
  const placeByUpi = async (saree?) =>
    place([saree ?? (await shop.addProduct())], { paymentMethod: 'upi' });

  test('she pays by QR and gives the reference, and the seller confirms', async () => {
    const order = await placeByUpi();
    expect(order.upi.link).toBe(
      `upi://pay?pa=test-shop@examplebank&pn=Test%20Weaves&am=2000.00&cu=INR&tn=Order%20${order.number}`,
    );
    expect(order.upi.qr).toMatch(/^data:image\/svg\+xml,/);
    expect((await byToken(order, 'upi-reference', { reference: '12' })).status).toBe(400);
    await ok(byToken(order, 'upi-reference', { reference: '0000 1111 2222' }));
    await shop.wait(DAY);
    expect(await reread(order)).toMatchObject({
      status: 'pending',
      upiReference: '000011112222',
      attention: ['upi-to-confirm'],
    });

    const confirm = () => act(order, 'payments', { method: 'upi' });
    expect(await ok(confirm())).toMatchObject({
      status: 'processing',
      paymentStatus: 'paid',
      documents: [{ kind: 'invoice' }],
    });
    expect((await confirm()).status).toBe(409);
    expect(
      (await byToken(await placeByUpi(), 'upi-reference', { reference: '000011112222' })).body.code,
    ).toBe('reference_taken');
  });

  test('a reference that is not found sends her back, and the order then lapses', async () => {
    const saree = await shop.addProduct();
    const order = await placeByUpi(saree);
    await ok(byToken(order, 'upi-reference', { reference: '000011113333' }));
    await shop.wait(13 * HOUR);
    expect(
      (await ok(shop.owner.delete(`/api/orders/${order._id}/upi-reference`))).paymentStatus,
    ).toBe('pending');
    await shop.wait(HOUR);
    expect([(await reread(order)).status, await shop.stockOf(saree)]).toEqual(['expired', 1]);
    expect(
      (await mailAbout(order, BUYER.userEmail)).map(({ subject }) => subject.replace(/.*\d /, '')),
    ).toEqual(['is waiting for payment', 'is not paid yet', 'has expired']);
  });

  test('money for a cancelled order is recorded, and owed back', async () => {
    const order = await placeByUpi();
    await ok(byToken(order, 'cancel'));
    expect(await ok(act(order, 'payments', { method: 'upi' }))).toMatchObject({
      status: 'cancelled',
      refundDue: 2000,
    });
  });

  test('a reference given after it lapsed still revives it', async () => {
    const order = await placeByUpi();
    await shop.wait(12 * HOUR);
    expect((await ok(byToken(order, 'upi-reference', { reference: '000011114444' }))).status).toBe(
      'expired',
    );
    expect(await ok(act(order, 'payments', { method: 'upi' }))).toMatchObject({
      status: 'processing',
      paid: 2000,
    });
  });
});

describe('a sale made in chat', () => {
  const sell = (saree, fields) =>
    shop.owner.post('/api/orders', { cartItems: cartOf([saree]), ...fields });
  const inHours = (hours) => new Date(shop.clock.now() + hours * HOUR).toISOString();

  test('a hold takes the piece off the site, and its link takes her address and payment', async () => {
    const saree = await shop.addProduct();
    const order = await ok(sell(saree, { holdUntil: inHours(5), discount: 100 }));
    expect(order).toMatchObject({
      channel: 'chat',
      status: 'pending',
      paymentMethod: null,
      total: 1900,
    });
    const message = new URL(order.whatsappUrl).searchParams.get('text');
    for (const part of ['Silk Saree', '₹1,900.00', order.shopperUrl])
      expect(message).toContain(part);
    expect((await tryOrder([saree], { pendingOrder: order.token })).body.message).toBe(
      'Out of Stock!',
    );

    const give = (fields) =>
      shop.guest.put(`/api/orders/by-token/${order.token}/address`, {
        address: IN_KARNATAKA,
        ...fields,
      });
    expect((await byToken(order, 'pay', { paymentMethod: 'razorpay' })).body.message).toBe(
      'Please give your address first.',
    );
    expect((await give({})).body.message).toBe('Please fill in the name field.');
    await ok(give({ name: 'Test Buyer', phone: '9876543210' }));
    const { paymentLink } = await ok(byToken(order, 'pay', { paymentMethod: 'razorpay' }));
    await shop.wait(2 * HOUR);
    const again = await ok(byToken(order, 'pay'));
    expect(again.paymentLink.id).not.toBe(paymentLink.id);
    await shop.gateway.pay(again.paymentLink.id);
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'paid',
      tax: 90.48,
      documents: [{ total: 1900 }],
    });
  });

  test('a hold lapses at the time that the seller set', async () => {
    const saree = await shop.addProduct();
    await ok(sell(saree, { holdUntil: inHours(2) }));
    await shop.wait(2 * HOUR - 1);
    expect(await shop.stockOf(saree)).toBe(0);
    await shop.wait(1);
    expect(await shop.stockOf(saree)).toBe(1);
  });

  test('one paid in cash and handed over is invoiced, and counts under its channel', async () => {
    const order = await ok(
      sell(await shop.addProduct({ price: 700 }), {
        paidBy: 'cash',
        handedOver: true,
        userEmail: BUYER.userEmail,
      }),
    );
    expect(order).toMatchObject({
      status: 'delivered',
      paymentStatus: 'paid',
      shipping: 0,
      total: 700,
      documents: [{ kind: 'invoice' }],
    });
    expect(await mailAbout(order, BUYER.userEmail)).toMatchObject([
      { subject: expect.stringContaining('delivered') },
    ]);
    expect(
      await ok(shop.owner.get('/api/orders/summary?channel=chat&status=delivered')),
    ).toMatchObject({ orders: 1, revenue: 700 });
  });

  test.each([
    [{}, 'Say until when to hold it, or how it was paid.'],
    [{ holdUntil: '2020-01-01T00:00:00Z' }, 'That time has already passed.'],
    [{ paidBy: 'cash', discount: 2001 }, 'The discount is more than the goods cost.'],
    [
      { paidBy: 'upi', reference: '000011112222' },
      'This UPI reference has already been used for another order.',
    ],
  ])('%j is refused', async (fields, message) => {
    const saree = await shop.addProduct();
    expect((await sell(saree, fields)).body.message).toBe(message);
    expect(await shop.stockOf(saree)).toBe(1);
  });
});
