import { DAY } from '@pallu/rules';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import { BUYER, cartOf, GST_SELLER, IN_TELANGANA, orderActions } from '../../testing/orders';
import { readable } from '../../testing/readable';

const shop = useShop({ gateway: true, now: '2026-11-02T10:00:00+05:30' });
const { place, checkOut, buyOnline, reread, act, steps, configure, csv, mailAbout } =
  orderActions(shop);

const piece = (price, fields = {}) => shop.addProduct({ price, hsn: '5007', ...fields });
const all = (order, index) => ({
  lineId: order.products[index].lineId,
  quantity: order.products[index].quantity,
});
const back = (order, index) => [{ ...all(order, index), restock: true }];
const amend = (order, change) => act(order, 'amendments', change);
const asShopper = (order, path, body?) =>
  shop.guest.post(`/api/orders/by-token/${order.token}/${path}`, body);
const documentsOf = (order) => order.documents.map(({ kind, total }) => `${kind} ${total}`);
const whatsApp = (order) => new URL(order.whatsappUrl).searchParams.get('text');
const lastMail = async (order) =>
  (await mailAbout(order, BUYER.userEmail)).at(-1).text.replace(/\s+/g, ' ');
const lastPdf = async (order) =>
  JSON.stringify(
    await readable(
      await shop.guest.get(
        `/api/orders/by-token/${order.token}/documents/${order.documents.at(-1)._id}`,
      ),
    ),
  );

beforeAll(() =>
  configure({
    ...GST_SELLER,
    shipping: { fee: 0 },
    returns: { windowDays: 7, cutCloth: false },
    payments: { upi: true, upiAddress: 'test-shop@examplebank' },
  }),
);

describe('an edit', () => {
  test('is previewed without a trace, and saved once however often it is sent', async () => {
    const [saree, dupatta] = [await piece(2000), await piece(850)];
    const order = await buyOnline([saree]);
    const change = { add: cartOf([dupatta]), revision: order.revision };
    expect(await ok(act(order, 'amendments?dryRun=true', change))).toMatchObject({
      total: 2850,
      balance: 850,
    });
    expect([await reread(order), await shop.stockOf(dupatta)]).toEqual([order, 1]);

    const keyed = shop.owner.with({ 'idempotency-key': 'add-dupatta' });
    await Promise.all(
      [1, 2].map(() => ok(keyed.post(`/api/orders/${order._id}/amendments`, change))),
    );
    expect(await reread(order)).toMatchObject({
      token: order.token,
      total: 2850,
      paymentStatus: 'due',
      amendments: [{ difference: 850 }],
    });
    expect(await shop.stockOf(dupatta)).toBe(0);
    expect(await lastMail(order)).toContain('Please pay the remaining ₹850.00');
  });

  test('that is impossible says why, and changes nothing', async () => {
    const [sent, kept, other] = [await piece(2000), await piece(900), await piece(500)];
    const placed = await place([sent, kept]);
    await ok(act(placed, 'steps', { step: 'dispatch', lines: [all(placed, 0)] }));
    const order = await reread(placed);
    const remove = [all(order, 1)];
    const refusals = [
      [{ remove, add: [{ id: other._id, quantity: 2 }] }, 'out_of_stock'],
      [{ remove: [all(order, 0)] }, 'already_left'],
      [{ remove, revision: placed.revision }, 'order_changed'],
      [{ remove, expectedTotal: 1 }, 'total_changed'],
    ];
    for (const [change, code] of refusals)
      expect((await amend(order, change)).body.code).toBe(code);
    expect([await reread(order), await shop.stockOf(kept)]).toEqual([order, 0]);
  });

  test('of two orders at once gives the last piece to one', async () => {
    const last = await piece(700);
    const orders = [await place([await piece(1000)]), await place([await piece(1000)])];
    const answers = await Promise.all(orders.map((order) => amend(order, { add: cartOf([last]) })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('closes the link for the old amount, and the next is for the new one', async () => {
    const { order, paymentLink } = await checkOut([await piece(2000)]);
    await ok(amend(order, { shipping: 80 }));
    expect(shop.gateway.links().at(-1)).toMatchObject({ id: paymentLink.id, status: 'cancelled' });
    const again = await ok(asShopper(order, 'pay', {}));
    expect(shop.gateway.links().at(-1)).toMatchObject({
      id: again.paymentLink.id,
      amount: 2080_00,
    });
  });

  test('lengthens a cut from the same bolt, at the price that was paid', async () => {
    const cloth = await piece(400, { unit: 'metre', stock: 3 });
    const order = await buyOnline([{ id: cloth._id, quantity: 2 }]);
    await ok(shop.owner.put(`/api/products/${cloth._id}`, { price: 500 }));
    expect(
      await ok(amend(order, { remove: [all(order, 0)], add: [{ id: cloth._id, quantity: 3 }] })),
    ).toMatchObject({ total: 1200, balance: 400 });
    expect(await shop.stockOf(cloth)).toBe(0);
  });
});

test('a balance is paid by one link or by UPI, and is then invoiced', async () => {
  const order = await buyOnline([await piece(2000)]);
  await ok(amend(order, { add: cartOf([await piece(850)]) }));
  const pay = (paymentMethod, expectedAmount = 850) =>
    asShopper(order, 'pay-balance', { paymentMethod, expectedAmount });
  expect((await pay('upi', 800)).body.code).toBe('total_changed');
  expect((await ok(pay('upi'))).order.upi.link).toContain('am=850.00');
  const [first, second] = await Promise.all([ok(pay('razorpay')), ok(pay('razorpay'))]);
  expect(second.paymentLink).toEqual(first.paymentLink);
  await shop.gateway.pay(first.paymentLink.id);
  const paid = await reread(order);
  expect(paid).toMatchObject({ balance: 0, attention: [] });
  expect(documentsOf(paid)).toEqual(['invoice 2000', 'invoice 850']);
});

test('of an order paid in two ways, the gateway refunds all that it can', async () => {
  const order = await buyOnline([await piece(2000)]);
  await ok(amend(order, { add: cartOf([await piece(850)]) }));
  expect(await ok(act(order, 'payments', { method: 'cash' }))).toMatchObject({
    refundable: 2850,
    refundableOnline: 2000,
  });
  expect(await ok(act(order, 'refunds', { amount: 900 }))).toMatchObject({
    refundable: 1950,
    refundableOnline: 1100,
  });
  expect(shop.gateway.refunds().at(-1).amount).toBe(900_00);
});

test('an advance confirms an order, and its parcels share the rest', async () => {
  const held = await place([await piece(2450), await piece(1490)], { paymentMethod: 'upi' });
  expect((await act(held, 'payments', { method: 'upi', amount: 4000 })).body.message).toBe(
    'Only ₹3,940.00 is due.',
  );
  expect(await ok(act(held, 'payments', { method: 'upi', amount: 500 }))).toMatchObject({
    status: 'processing',
    paymentMethod: 'cod',
    amountDue: 3440,
  });
  const order = await ok(
    act(held, 'steps', { step: 'dispatch', lines: [all(held, 0)], courier: 'Test Post' }),
  );
  expect(order.parcels.map(({ slip }) => slip)).toEqual([
    'Cash on delivery: collect ₹1,950.00',
    'Cash on delivery: collect ₹1,490.00',
  ]);
  expect(documentsOf(order)).toEqual(['invoice 2450']);
  for (const words of [order.standing.text, whatsApp(order), await lastMail(order)])
    expect(words).toMatch(
      /A parcel of order \d+ is on its way with Test Post.*keep ₹1,950.00 ready.*₹1,490.00/,
    );
});

test('a replacement collects only the difference, and is charged for if the old piece never comes', async () => {
  const [old, next] = [await piece(1850), await piece(2000)];
  const order = await steps(await place([old]), 'dispatch', 'deliver');
  await ok(
    amend(order, {
      returns: back(order, 0),
      add: cartOf([next]),
      awaitReturn: true,
      shipFirst: true,
    }),
  );
  const sent = await steps(order, 'dispatch');
  expect(sent.shipments.map(({ collect }) => collect)).toEqual([1850, 150]);
  expect(
    await ok(shop.owner.delete(`/api/orders/${order._id}/amendments/${sent.amendments[0]._id}`)),
  ).toMatchObject({ amountDue: 2000, payable: 1850, courierOwes: 1850, credited: 0 });
  expect([await shop.stockOf(old), await shop.stockOf(next)]).toEqual([0, 0]);
});

describe('a mistake', () => {
  test('of a refused parcel that was delivered puts the sale back in the books, and the reverse takes it out', async () => {
    const refused = await steps(await place([await piece(2000)]), 'dispatch', 'refuse', 'refuse');
    expect(refused).toMatchObject({ attention: ['parcel-refused'], amountDue: 0 });
    const delivered = await steps(refused, 'deliver', 'deliver');
    expect(delivered).toMatchObject({ status: 'delivered', courierOwes: 2000, attention: [] });
    expect(documentsOf(await steps(delivered, 'refuse'))).toEqual([
      'invoice 2000',
      'credit-note 2000',
      'invoice 2000',
      'credit-note 2000',
    ]);
  });

  test('in a step is undone; staff keep both entries, and the shopper sees neither', async () => {
    const order = await steps(
      await place([await piece(2000)]),
      'pack',
      'dispatch',
      'deliver',
      'undo',
      'undo',
      'undo',
    );
    expect(order).toMatchObject({
      status: 'processing',
      shipments: [],
      timeline: [{ status: 'pending' }, { status: 'processing' }],
    });
    expect(
      order.history
        .map(({ kind }) => kind)
        .filter((kind) => !kind.startsWith('payment'))
        .slice(-6),
    ).toEqual([
      'packed',
      'in-transit',
      'delivered',
      'undo-delivered',
      'undo-in-transit',
      'undo-packed',
    ]);
  });

  test('of a payment is struck out, which holds the order again and frees its reference', async () => {
    const [wrong, right] = [
      await place([await piece(2000)], { paymentMethod: 'upi' }),
      await place([await piece(2000)], { paymentMethod: 'upi' }),
    ];
    const payment = { method: 'upi', reference: '400000000077' };
    const { payments } = await ok(act(wrong, 'payments', payment));
    const strike = () =>
      ok(shop.owner.delete(`/api/orders/${wrong._id}/payments/${payments[0]._id}`));
    await strike();
    const order = await strike();
    expect(order).toMatchObject({ status: 'pending', paid: 0, payments: [], can: { pay: true } });
    expect(documentsOf(order)).toEqual(['invoice 2000', 'credit-note 2000']);
    expect(await ok(act(right, 'payments', payment))).toMatchObject({
      upiReference: '400000000077',
    });
  });
});

describe('a request', () => {
  const ask = (order, fields = {}) =>
    asShopper(order, 'return-requests', {
      kind: 'exchange',
      lines: [all(order, 0)],
      reason: 'Too pale',
      ...fields,
    });

  test('for an exchange holds the replacement until the return arrives, and can be withdrawn', async () => {
    const [pale, deep] = [await piece(2000), await piece(2300)];
    const order = await steps(await buyOnline([pale]), 'dispatch', 'deliver');
    const { returnRequests } = await ok(ask(order));
    expect((await ask(order)).body.code).toBe('not_returnable');
    expect((await reread(order)).attention).toEqual(['return-requested']);
    expect((await mailAbout(order, OWNER.email)).at(-1).subject).toContain(
      'a request for an exchange',
    );

    const exchange = {
      returns: back(order, 0),
      add: cartOf([deep]),
      awaitReturn: true,
      requestId: returnRequests[0]._id,
    };
    const waiting = await ok(amend(order, exchange));
    expect(waiting).toMatchObject({
      balance: 300,
      readyToPack: [],
      returnRequests: [{ status: 'accepted' }],
    });
    expect((await act(order, 'steps', { step: 'pack', lines: [all(waiting, 1)] })).body.code).toBe(
      'held_back',
    );
    expect([await shop.stockOf(pale), await shop.stockOf(deep)]).toEqual([0, 0]);

    const withdrawn = await ok(
      shop.owner.delete(`/api/orders/${order._id}/amendments/${waiting.amendments[0]._id}`),
    );
    expect(withdrawn).toMatchObject({
      status: 'delivered',
      total: 2000,
      balance: 0,
      returnRequests: [{ status: 'withdrawn' }],
    });
    expect(await shop.stockOf(deep)).toBe(1);
  });

  test("takes only its own order's photos, and is declined with a reason", async () => {
    const [order, other] = [
      await steps(await buyOnline([await piece(2000)]), 'deliver'),
      await steps(await buyOnline([await piece(2000)]), 'deliver'),
    ];
    const photo = await sharp({
      create: { width: 60, height: 60, channels: 3, background: 'teal' },
    })
      .png()
      .toBuffer();
    const { url } = await ok(
      shop.guest.upload(`/api/orders/by-token/${order.token}/photos`, 'photo.png', photo),
    );
    const { status, headers } = await shop.guest.get(url);
    expect([status, headers.get('cache-control')]).toEqual([200, 'private, no-store']);
    // Having the same photo does not lead to it.
    const same = shop.guest.upload(`/api/orders/by-token/${other.token}/photos`, 'a.png', photo);
    expect((await ok(same)).url).not.toBe(url);
    expect((await ask(other, { photos: [url] })).body.fields).toHaveProperty('photos');
    const [request] = (await ok(ask(order, { photos: [url] }))).returnRequests;
    expect(request.photos).toEqual([url]);
    await ok(
      shop.owner.put(`/api/orders/${order._id}/return-requests/${request._id}`, {
        status: 'declined',
        reply: 'It has been worn.',
      }),
    );
    expect(await lastMail(order)).toContain('It has been worn.');
    expect(await reread(order)).toMatchObject({
      attention: [],
      returnRequests: [{ status: 'declined' }],
    });
  });

  test('is refused for cut cloth, and after the last day of the window', async () => {
    const cloth = await piece(400, { unit: 'metre', stock: 5 });
    const order = await steps(
      await buyOnline([{ id: cloth._id, quantity: 2 }, await piece(2000)]),
      'deliver',
    );
    expect((await ask(order)).body.message).toContain('cut or stitched for you');
    await shop.wait(7 * DAY);
    expect((await reread(order)).returnWindow).toMatchObject({
      lastDay: '2026-11-09',
      lines: [all(order, 1)],
    });
    await shop.wait(DAY);
    expect((await ask(order, { lines: [all(order, 1)] })).status).toBe(409);
  });
});

describe('a sale in chat', () => {
  const sell = (fields) => shop.owner.post('/api/orders', { ...BUYER, ...fields });

  test('comes to its final price, on delivery', async () => {
    const sale = {
      cartItems: cartOf([await piece(2450), await piece(3100), await piece(1999)]),
      shipping: 80,
      finalPrice: 7000,
      paidBy: 'cod',
    };
    expect((await sell(sale)).body.fields).toHaveProperty('address');
    expect((await sell({ ...sale, finalPrice: 8000 })).body.message).toBe(
      'That is more than the full price of ₹7,629.00.',
    );
    const order = await ok(sell({ ...sale, address: IN_TELANGANA }));
    expect(order).toMatchObject({
      status: 'processing',
      total: 7000,
      discount: 629,
      amountDue: 7000,
    });
    expect(await lastMail(order)).toMatch(/Discount: -₹629.00 Shipping: ₹80.00 Total: ₹7,000.00/);
  });

  test('is held for longer', async () => {
    const inDays = (days) => new Date(shop.db.clock.now() + days * DAY).toISOString();
    const order = await ok(sell({ cartItems: cartOf([await piece(900)]), holdUntil: inDays(1) }));
    await ok(shop.owner.patch(`/api/orders/${order._id}`, { holdUntil: inDays(3) }));
    await shop.wait(2 * DAY);
    expect((await reread(order)).status).toBe('pending');
    await shop.wait(DAY);
    expect((await reread(order)).status).toBe('expired');
  });
});

test('a UPI order cancelled after its reference says what becomes of the money', async () => {
  const order = await place([await piece(2000)], { paymentMethod: 'upi' });
  await ok(asShopper(order, 'upi-reference', { reference: '400000000088' }));
  expect(whatsApp(await reread(order))).not.toContain('Please pay');
  const { standing } = await ok(asShopper(order, 'cancel'));
  for (const words of [standing.text, whatsApp(await reread(order)), await lastMail(order)])
    expect(words).toContain('If it has reached us, we will refund it.');
});

test('an invoice takes the facts of its day, and a mended name reaches it', async () => {
  const saree = await piece(2000, { hsn: '' });
  const placed = await place([saree]);
  await ok(shop.owner.put(`/api/products/${saree._id}`, { hsn: '5407' }));
  expect(await lastPdf(await steps(placed, 'deliver'))).toContain('HSN 5407');
  const mended = await ok(
    shop.owner.patch(`/api/orders/${placed._id}`, {
      name: 'Mended Name',
      address: { ...IN_TELANGANA, line1: '9 Mended Road' },
    }),
  );
  expect(documentsOf(mended)).toEqual(['invoice 2000', 'credit-note 2000', 'invoice 2000']);
  expect(await lastPdf(mended)).toMatch(/Mended Name.*9 Mended Road/);
});

test('month end names what lacks an HSN code, and its file takes the fix', async () => {
  const saree = await piece(1234, { name: 'Uncoded Saree', hsn: '' });
  await buyOnline([saree]);
  const [missing, codes] = [
    () => ok(shop.owner.get('/api/reports/2026-11/missing-hsn')),
    async () => (await csv('/api/reports/2026-11/hsn')).map(({ HSN }) => HSN),
  ];
  expect(await missing()).toEqual([{ productId: saree._id, addOnId: null, name: 'Uncoded Saree' }]);
  expect(await codes()).not.toContain(null);
  await ok(shop.owner.put(`/api/products/${saree._id}`, { hsn: '5208' }));
  expect([await missing(), await codes()]).toEqual([[], expect.arrayContaining([5208])]);
  expect(
    (await shop.owner.get('/api/reports/2026-11/hsn')).headers.get('content-disposition'),
  ).toContain('hsn(b2c).csv');
});

test('an order is found by whatever is pasted, and the figures count its returns and every refund', async () => {
  const saree = await piece(2000);
  const buyer = { userPhone: '9845012345', paymentMethod: 'upi' };
  const paid = await ok(
    act(await place([saree], buyer), 'payments', { method: 'upi', reference: '400000000099' }),
  );
  for (const q of [
    '+91 98450 12345',
    '98450 12345',
    '4000 0000 0099',
    paid.documents[0].number,
    saree.code,
  ])
    expect(
      (await ok(shop.owner.get(`/api/orders?q=${encodeURIComponent(q)}`))).map(({ _id }) => _id),
      q,
    ).toEqual([paid._id]);

  await steps(paid, 'cancel');
  await ok(act(paid, 'refunds', { amount: 2000 }));
  const returned = await steps(
    await buyOnline([await piece(850), await piece(500)], { userPhone: buyer.userPhone }),
    'deliver',
  );
  await ok(act(returned, 'returns', { lines: back(returned, 0) }));
  expect(await ok(shop.owner.get('/api/orders/summary?q=9845012345'))).toMatchObject({
    refunds: 2000,
    returns: 850,
  });
});
