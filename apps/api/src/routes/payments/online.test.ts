import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { afterEach, describe, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import {
  BUYER,
  cartOf,
  expectStockToEqualItsLedger,
  GST_SELLER,
  IN_TELANGANA,
  orderActions,
  orderBody,
} from '../../testing/orders';

const shop = useShop({ gateway: true, env: { LOG_LEVEL: 'silent' } });
const { tryOrder, place, checkOut, buyOnline, quote, reread, act, configure, mailAbout } =
  orderActions(shop);

const linkStatus = ({ id }) => shop.gateway.links().find((link) => link.id === id).status;
const byToken = (order, action, body?) =>
  shop.guest.post(`/api/orders/by-token/${order.token}/${action}`, body);
const lastWebhook = (event) => shop.gateway.webhooks.list(event).at(-1);

afterEach(async () => {
  shop.gateway.setFault(null);
  shop.gateway.holdRefunds(false);
  shop.gateway.webhooks.setDelivery('once');
  await expectStockToEqualItsLedger(shop.db);
});

test('the payment-link call charges the real price, and the order page then asks for the address', async () => {
  await configure(GST_SELLER);
  const saree = await shop.addProduct();
  const cartItems = [{ id: saree._id, name: 'x', price: 1, image: '', quantity: 1 }];
  const { status, body } = await shop.guest.post('/api/checkout/payment-link', {
    ...BUYER,
    cartItems,
    totalAmount: 1,
  });
  expect(status).toBe(200);
  const link = shop.gateway.links().at(-1);
  expect(link).toMatchObject({
    short_url: body.paymentLink.short_url,
    amount: 200_000,
    currency: 'INR',
  });
  expect(Date.parse(body.order.holdUntil)).toBeGreaterThan(link.expire_by * 1000);

  await shop.gateway.pay(link.id);
  expect(await reread(body.order)).toMatchObject({
    paymentStatus: 'paid',
    attention: ['address-missing'],
    documents: [],
  });
  expect((await act(body.order, 'steps', { step: 'dispatch' })).body.code).toBe('address_missing');
  const give = () =>
    shop.guest.put(`/api/orders/by-token/${body.order.token}/address`, { address: IN_TELANGANA });
  expect(await ok(give())).toMatchObject({
    attention: [],
    documents: [{ kind: 'invoice', total: 2000 }],
  });
  expect((await give()).status).toBe(409);
});

test('of 20 shoppers who want one saree, one gets a link', async () => {
  const saree = await shop.addProduct();
  const answers = await Promise.all(
    Array.from({ length: 20 }, () =>
      shop.guest.post('/api/checkout/payment-link', { ...BUYER, cartItems: cartOf([saree]) }),
    ),
  );
  expect(answers.filter(({ body }) => body.paymentLink)).toHaveLength(1);
  expect(answers.filter(({ body }) => body.message === 'Out of Stock!')).toHaveLength(19);
});

test('calls with one key share one link', async () => {
  const body = orderBody([await shop.addProduct({ stock: 5 })], { paymentMethod: 'razorpay' });
  const keyed = shop.guest.with({ 'idempotency-key': 'one-link' });
  const replies = await Promise.all(
    [1, 2, 3].map(() => ok(keyed.post('/api/checkout/orders', body))),
  );
  expect(new Set(replies.map(({ paymentLink }) => paymentLink.short_url)).size).toBe(1);
});

test('a repeat gets a link even if the first try died while making one', async () => {
  const body = orderBody([await shop.addProduct()], { paymentMethod: 'razorpay' });
  const attempt = () =>
    ok(shop.guest.with({ 'idempotency-key': 'died' }).post('/api/checkout/orders', body));
  const first = await attempt();
  await shop.db
    .updateTable('paymentLinks')
    .set({ status: 'creating', gatewayId: null, url: '' })
    .where('orderId', '=', first.order._id)
    .execute();
  await shop.wait(MINUTE / 2);
  const second = await attempt();
  expect(second.order._id).toBe(first.order._id);
  expect([first, second].map(({ paymentLink }) => linkStatus(paymentLink))).toEqual([
    'cancelled',
    'created',
  ]);
});

test("the browser's return and repeated webhooks, all at once, settle once", async () => {
  shop.gateway.webhooks.setDelivery('hold');
  const { order, paymentLink } = await checkOut([await shop.addProduct()]);
  const { callbackUrl } = await shop.gateway.pay(paymentLink.id);
  const webhooks = [
    'payment_link.paid',
    'payment.captured',
    'payment_link.paid',
    'payment.authorized',
  ].map(lastWebhook);
  const [back, ...statuses] = await Promise.all([
    shop.guest.get(callbackUrl),
    ...webhooks.map(shop.gateway.webhooks.deliver),
  ]);

  expect(statuses).toEqual([200, 200, 200, 200]);
  expect(back.headers.get('location')).toBe(
    `${shop.config.shopUrl}/order-confirmation?token=${order.token}`,
  );
  expect(await reread(order)).toMatchObject({
    status: 'processing',
    paymentStatus: 'paid',
    paid: 2000,
    documents: [{ kind: 'invoice' }],
  });
  expect(
    await shop.db
      .selectFrom('stockMovements')
      .select('change')
      .where('orderId', '=', order._id)
      .execute(),
  ).toEqual([{ change: -1 }]);
  expect(await mailAbout(order, OWNER.email)).toHaveLength(1);
  expect(await mailAbout(order, BUYER.userEmail)).toHaveLength(1);
});

test('a wrong signature settles nothing', async () => {
  shop.gateway.webhooks.setDelivery('hold');
  const { order, paymentLink } = await checkOut([await shop.addProduct()]);
  const { callbackUrl } = await shop.gateway.pay(paymentLink.id);
  const webhook = lastWebhook('payment_link.paid');
  expect(await shop.gateway.webhooks.deliver({ ...webhook, body: `${webhook.body} ` })).toBe(400);
  expect((await shop.guest.post('/api/webhooks/razorpay', webhook.body)).status).toBe(400);
  expect((await shop.guest.get(callbackUrl.replace('razorpay_signature=', '$&0'))).status).toBe(
    400,
  );
  expect((await reread(order)).paymentStatus).toBe('pending');
});

test('a payment in another currency is not accepted, and the seller is told', async () => {
  const { order, paymentLink } = await checkOut([await shop.addProduct()]);
  await shop.gateway.pay(paymentLink.id, { currency: 'USD' });
  await shop.wait(MINUTE);
  expect(await reread(order)).toMatchObject({
    paymentStatus: 'pending',
    paid: 0,
    attention: ['problem'],
  });
  expect(await mailAbout(order, OWNER.email)).toHaveLength(1);
});

test.each([
  ['an offer lowers', 1900, 1900],
  ['a fee raises', 2047.2, 2000],
])(
  'a payment that %s settles its order, and no more than was charged goes back',
  async (_how, charged, refundable) => {
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    await shop.gateway.pay(paymentLink.id, { amount: Math.round(charged * 100) });
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'paid',
      balance: 0,
      attention: [],
      refundable,
      payments: [{ amount: 2000, charged }],
    });
    const post = (path, body) => shop.owner.post(`/api/orders/${order._id}/${path}`, body);
    expect((await ok(post('steps', { step: 'cancel' }))).refundDue).toBe(refundable);
    expect((await post('refunds', { amount: refundable + 1 })).body.code).toBe('refund_too_large');
    expect(await ok(post('refunds', { amount: refundable }))).toMatchObject({
      paymentStatus: 'refunded',
      balance: 0,
    });
  },
);

test.each([{ status: 'partially_paid' }, { amount: 100 }])(
  'another amount is refused if the gateway says of the link %j',
  async (report) => {
    shop.gateway.webhooks.setDelivery('hold');
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    await shop.gateway.pay(paymentLink.id, { amount: 100 });
    Object.assign(shop.gateway.links().at(-1), report);
    await shop.wait(MINUTE);
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'pending',
      paid: 0,
      attention: ['problem'],
    });
  },
);

test('a payment whose webhook is lost is found', async () => {
  shop.gateway.webhooks.setDelivery('hold');
  const { order, paymentLink } = await checkOut([await shop.addProduct()]);
  await shop.gateway.pay(paymentLink.id);
  expect((await reread(order)).status).toBe('pending');
  await shop.wait(MINUTE);
  expect((await reread(order)).paymentStatus).toBe('paid');
});

describe('when a hold ends', () => {
  async function lapse() {
    const saree = await shop.addProduct();
    const { order, paymentLink } = await checkOut([saree]);
    await shop.wait(24 * MINUTE);
    expect(await shop.stockOf(saree)).toBe(0);
    await shop.wait(MINUTE);
    expect(await reread(order)).toMatchObject({ status: 'expired', paymentStatus: 'void' });
    expect(await shop.stockOf(saree)).toBe(1);
    await shop.wait(2 * MINUTE);
    return { saree, order, paymentLink };
  }

  test('a late payment revives the order if the saree is still free', async () => {
    const { saree, order, paymentLink } = await lapse();
    await shop.gateway.pay(paymentLink.id, { late: true });
    expect(await reread(order)).toMatchObject({
      status: 'processing',
      paymentStatus: 'paid',
      refundDue: 0,
      documents: [{ total: 2000 }],
    });
    expect(await shop.stockOf(saree)).toBe(0);
  });

  test('a late payment for a resold saree is flagged for refund, and both people are told', async () => {
    const { saree, order, paymentLink } = await lapse();
    await place([saree], { userEmail: 'second@example.com' });
    await shop.gateway.pay(paymentLink.id, { late: true });
    expect(await reread(order)).toMatchObject({
      status: 'expired',
      refundDue: 2000,
      attention: ['refund-due'],
      documents: [],
    });
    for (const to of [OWNER.email, BUYER.userEmail])
      expect((await mailAbout(order, to))[0].text).toContain('₹2,000.00 will be refunded');
    expect(await ok(act(order, 'refunds', { amount: 2000 }))).toMatchObject({
      paymentStatus: 'refunded',
      attention: [],
    });
    expect(await shop.stockOf(saree)).toBe(0);
  });

  test('a payment two days late is found without a webhook', async () => {
    const { order, paymentLink } = await lapse();
    await shop.wait(2 * DAY);
    shop.gateway.webhooks.setDelivery('hold');
    await shop.gateway.pay(paymentLink.id, { late: true });
    await shop.wait(6 * HOUR);
    expect((await reread(order)).status).toBe('processing');
  });

  test('the piece stays held while the gateway cannot be asked, for an hour at most', async () => {
    shop.gateway.webhooks.setDelivery('hold');
    const [paid, unpaid] = [
      await checkOut([await shop.addProduct()]),
      await checkOut([await shop.addProduct()]),
    ];
    await shop.gateway.pay(paid.paymentLink.id);
    shop.gateway.setFault('down');
    await shop.wait(30 * MINUTE);
    expect((await reread(paid.order)).status).toBe('pending');
    await shop.wait(HOUR);
    expect((await reread(unpaid.order)).status).toBe('expired');
    shop.gateway.setFault(null);
    await shop.wait(HOUR);
    expect((await reread(paid.order)).status).toBe('processing');
  });
});

describe('backing out', () => {
  test('keeps her cart, her hold counts as hers, and only the new link can be paid', async () => {
    const saree = await shop.addProduct();
    const user = await shop.newUser();
    await ok(user.post('/api/users/cart', { productId: saree._id, quantity: 1 }));
    const attempt = (fields?) =>
      ok(
        user.post(
          '/api/checkout/orders',
          orderBody([saree], { paymentMethod: 'razorpay', ...fields }),
        ),
      );
    const first = await attempt();
    const pendingOrder = first.order.token;
    expect((await ok(user.get('/api/users/cart'))).cart).toHaveLength(1);
    expect((await quote([saree])).status).toBe(409);
    expect((await quote([saree], { pendingOrder })).body.total).toBe(2000);

    const second = await attempt({ pendingOrder });
    expect([first, second].map(({ paymentLink }) => linkStatus(paymentLink))).toEqual([
      'cancelled',
      'created',
    ]);
    await shop.gateway.pay(second.paymentLink.id);
    expect((await ok(user.get('/api/users/cart'))).cart).toEqual([]);
    expect(await ok(user.get('/api/users/orders'))).toMatchObject([{ _id: second.order._id }]);
  });

  test('does not charge twice for an order that was paid after all', async () => {
    shop.gateway.webhooks.setDelivery('hold');
    const saree = await shop.addProduct({ stock: 2 });
    const { order, paymentLink } = await checkOut([saree]);
    await shop.gateway.pay(paymentLink.id);
    expect((await tryOrder([saree], { pendingOrder: order.token })).body).toMatchObject({
      code: 'already_paid',
      token: order.token,
    });
    expect(await shop.stockOf(saree)).toBe(1);
  });

  test('while the gateway is down, the old link is cancelled once it is back', async () => {
    const saree = await shop.addProduct();
    const { order, paymentLink } = await checkOut([saree]);
    shop.gateway.setFault('down');
    await place([saree], { pendingOrder: order.token });
    shop.gateway.setFault(null);
    await shop.wait(MINUTE);
    expect(linkStatus(paymentLink)).toBe('cancelled');
  });
});

describe("from the order's page, with no cookie", () => {
  test('she gets the same link, and a new one once it is nearly over', async () => {
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    await shop.gateway.failPayment(paymentLink.id);
    expect((await ok(byToken(order, 'pay'))).paymentLink).toEqual(paymentLink);
    await shop.wait(19 * MINUTE);
    const again = await ok(byToken(order, 'pay'));
    expect([paymentLink, again.paymentLink].map(linkStatus)).toEqual(['cancelled', 'created']);
    await shop.wait(10 * MINUTE);
    await shop.gateway.pay(again.paymentLink.id);
    expect((await reread(order)).timeline.map(({ status }) => status)).toEqual([
      'pending',
      'processing',
    ]);
  });

  test('she can pay on delivery instead, once she has seen its fee', async () => {
    await configure({ payments: { codFee: 40 } });
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    expect(
      (await byToken(order, 'pay', { paymentMethod: 'cod', expectedTotal: 2000 })).body,
    ).toMatchObject({ code: 'total_changed', total: 2040 });
    const switched = await ok(byToken(order, 'pay', { paymentMethod: 'cod', expectedTotal: 2040 }));
    expect(switched.order).toMatchObject({ status: 'processing', amountDue: 2040 });
    expect(linkStatus(paymentLink)).toBe('cancelled');
    await shop.gateway.pay(paymentLink.id, { late: true });
    expect(await reread(order)).toMatchObject({
      amountDue: 40,
      attention: [],
      parcels: [{ slip: 'Cash on delivery: collect ₹40.00' }],
    });
    await configure({ payments: { codFee: 0 } });
  });

  test('the seller is warned, once, if the payment that she gave up on arrives after dispatch', async () => {
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    await ok(byToken(order, 'pay', { paymentMethod: 'cod' }));
    await ok(act(order, 'steps', { step: 'dispatch' }));
    await shop.gateway.pay(paymentLink.id, { late: true });
    await shop.wait(MINUTE);
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'paid',
      attention: ['cod-too-high'],
    });
    expect((await mailAbout(order, OWNER.email)).map(({ subject }) => subject)).toEqual([
      `Order ${order.number} is new`,
      `Order ${order.number} may be paid twice`,
    ]);
  });

  test('the seller is warned if it arrives after she has also paid by UPI', async () => {
    await configure({ payments: { upi: true, upiAddress: 'test-shop@examplebank' } });
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    await ok(byToken(order, 'pay', { paymentMethod: 'upi' }));
    await ok(byToken(order, 'upi-reference', { reference: '000011112222' }));
    await shop.gateway.pay(paymentLink.id, { late: true });
    expect(await reread(order)).toMatchObject({
      status: 'processing',
      claims: [{ reference: '000011112222', amount: 2000 }],
    });
    expect((await mailAbout(order, OWNER.email)).at(-1).text).toMatch(
      /also gave UPI\s+reference\s+000011112222/,
    );
  });

  test('cancelling closes the link and frees the piece', async () => {
    const saree = await shop.addProduct();
    const { order, paymentLink } = await checkOut([saree]);
    await ok(byToken(order, 'cancel'));
    expect([linkStatus(paymentLink), await shop.stockOf(saree)]).toEqual(['cancelled', 1]);
    expect((await byToken(order, 'pay')).status).toBe(409);
  });
});

test.each(['down', 'throttled', 'nonsense', 'hang-up'])(
  'a gateway that is %s holds nothing, and the same key works later',
  async (fault) => {
    const saree = await shop.addProduct();
    const attempt = () =>
      shop.guest
        .with({ 'idempotency-key': fault })
        .post('/api/checkout/payment-link', orderBody([saree]));
    shop.gateway.setFault(fault);
    expect(await attempt()).toMatchObject({
      status: 502,
      body: { message: 'Failed to get payment link' },
    });
    expect(await shop.stockOf(saree)).toBe(1);
    shop.gateway.setFault(null);
    await ok(attempt());
    await shop.wait(MINUTE);
    expect(
      shop.gateway
        .links()
        .filter(
          ({ status, created_at }) =>
            status === 'created' && created_at * 1000 === shop.clock.now() - MINUTE,
        ),
    ).toHaveLength(1);
  },
);

describe('refunds', () => {
  const sentFor = (amount) => shop.gateway.refunds().filter((refund) => refund.amount === amount);

  test('one key refunds once, and together they never exceed what was paid', async () => {
    const order = await buyOnline([await shop.addProduct()]);
    const refund = (key, amount) =>
      shop.owner
        .with({ 'idempotency-key': key })
        .post(`/api/orders/${order._id}/refunds`, { amount });
    await Promise.all([1, 2, 3].map(() => ok(refund('same', 501))));
    expect(sentFor(50_100)).toHaveLength(1);
    expect((await refund('same', 300)).body).toMatchObject({
      code: 'key_reused',
      message: expect.stringContaining('₹501.00'),
    });
    const answers = await Promise.all(['a', 'b', 'c'].map((key) => refund(key, 1000)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await shop.gateway.webhooks.settled();
    expect(await reread(order)).toMatchObject({
      refunded: 1501,
      paymentStatus: 'partially-refunded',
      documents: [{}, { total: 501 }, { total: 1000 }],
    });
    expect(
      (await mailAbout(order, BUYER.userEmail)).filter(({ subject }) => subject.includes('refund')),
    ).toHaveLength(2);
  });

  test('one asked for while the gateway is down is sent later, once', async () => {
    const order = await buyOnline([await shop.addProduct()]);
    shop.gateway.setFault('hang-up');
    expect((await ok(act(order, 'refunds', { amount: 502 }))).refunds).toMatchObject([
      { status: 'pending' },
    ]);
    shop.gateway.setFault(null);
    await shop.wait(MINUTE);
    expect((await reread(order)).refunds).toMatchObject([{ status: 'processed' }]);
    expect(sentFor(50_200)).toHaveLength(1);
  });

  test('one that cannot be sent for an hour is flagged, and still goes through', async () => {
    const order = await buyOnline([await shop.addProduct()]);
    shop.gateway.setFault('down');
    await ok(act(order, 'refunds', { amount: 611 }));
    await shop.wait(HOUR);
    expect((await reread(order)).problem).toContain('has not reached Razorpay');
    shop.gateway.setFault(null);
    await shop.wait(HOUR);
    expect(sentFor(61_100)).toHaveLength(1);
  });

  test('one that fails is owed again, whatever order its webhooks come in', async () => {
    const order = await buyOnline([await shop.addProduct()]);
    await ok(act(order, 'steps', { step: 'cancel' }));
    shop.gateway.holdRefunds(true);
    await ok(act(order, 'refunds', { amount: 2000 }));
    await shop.gateway.settleRefund(shop.gateway.refunds().at(-1).id, 'failed');
    for (const event of ['refund.failed', 'refund.created'])
      await shop.gateway.webhooks.deliver(lastWebhook(event));
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'paid',
      refunded: 0,
      refundDue: 2000,
      attention: ['refund-due', 'problem'],
    });
  });

  test('one that the gateway refuses can be made by hand', async () => {
    const order = await buyOnline([await shop.addProduct()]);
    await shop.wait(200 * DAY);
    await ok(shop.owner.post('/api/auth/login', OWNER));
    expect((await ok(act(order, 'refunds', { amount: 300 }))).problem).toContain('6 months');
    expect(await ok(act(order, 'refunds', { amount: 300, byHand: true }))).toMatchObject({
      refunded: 300,
      refundDue: 0,
      documents: [{}, { total: 300 }],
    });
  });

  async function refundInDashboard(payment, amount) {
    const { RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET } = shop.gateway.env;
    await fetch(`${shop.gateway.url}/v1/payments/${payment.id}/refund`, {
      method: 'POST',
      headers: {
        authorization: `Basic ${btoa(`${RAZORPAY_KEY_ID}:${RAZORPAY_KEY_SECRET}`)}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ amount }),
    });
    await shop.gateway.webhooks.settled();
  }

  test("one made in the gateway's dashboard takes the place of one that could not be sent", async () => {
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    const { payment } = await shop.gateway.pay(paymentLink.id);
    shop.gateway.setFault('down');
    await ok(act(order, 'refunds', { amount: 503 }));
    shop.gateway.setFault(null);
    await refundInDashboard(payment, 50_300);
    await shop.wait(MINUTE);
    expect(await reread(order)).toMatchObject({
      refunded: 503,
      refunds: [{ status: 'processed' }],
    });
    expect(sentFor(50_300)).toHaveLength(1);
  });

  test("one made in the gateway's dashboard is counted", async () => {
    const { order, paymentLink } = await checkOut([await shop.addProduct()]);
    const { payment } = await shop.gateway.pay(paymentLink.id);
    await refundInDashboard(payment, 70_000);
    await shop.gateway.webhooks.deliver(lastWebhook('refund.processed'));
    expect((await reread(order)).refunded).toBe(700);
  });
});
