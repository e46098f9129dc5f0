import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { cartOf, GST_SELLER, orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop({ gateway: true });
const { place, reread, act, steps, configure } = orderActions(shop);
const { rowsIn, remit, papers } = dayActions(shop);

let serial = 0;
const piece = (price) => shop.addProduct({ price, hsn: '5007' });
const cod = async (...prices) => place(await Promise.all(prices.map(piece)));
const partOf = (order, at) => [{ lineId: order.products[at].lineId, quantity: 1 }];
const lineOf = (order, at) => [{ ...partOf(order, at)[0], restock: true }];
const send = (order, fields = {}) =>
  ok(
    act(order, 'steps', { step: 'dispatch', trackingNumber: `DOOR${1000 + ++serial}`, ...fields }),
  );
const delivered = async (...prices) => steps(await send(await cod(...prices)), 'deliver');
const row = async (order, amount, utr = `U${++serial}`, at = 0) =>
  (await ok(remit(`AWB,Amount,UTR\n${order.shipments[at].trackingNumber},${amount},${utr}`)))
    .rows[0];
const cash = (order, body) =>
  shop.owner.put(`/api/orders/${order._id}/shipments/${order.shipments[0]._id}/cash`, body);
const unpay = (order, { _id }) => ok(shop.owner.delete(`/api/orders/${order._id}/payments/${_id}`));
const page = ({ token }) => ok(shop.guest.get(`/api/orders/by-token/${token}`));

async function payFromPage({ token }) {
  const path = `/api/orders/by-token/${token}/pay-balance`;
  const { paymentLink } = await ok(shop.guest.post(path, { paymentMethod: 'razorpay' }));
  await shop.gateway.pay(paymentLink.id);
}

beforeAll(() => configure({ ...GST_SELLER, shipping: { fee: 0 } }));
afterEach(async () => expect(await ledgerFaults(shop.db)).toEqual([]));

describe('a return before the courier pays', () => {
  test('is owed to the shopper, while the courier still owes the seller', async () => {
    const order = await delivered(2450);
    const back = await ok(act(order, 'returns', { lines: lineOf(order, 0) }));
    expect(back).toMatchObject({ paymentStatus: 'paid', courierOwes: 2450, refundDue: 2450 });
    expect(back.standing.payment).toBe(
      '₹2,450.00 paid on delivery\n₹2,450.00 to be refunded to you',
    );
    await ok(act(order, 'refunds', { amount: 2450 }));
    expect(await rowsIn('cash', order)).toMatchObject([{ amount: 2450 }]);
    expect(await row(order, 2450)).toMatchObject({ outcome: 'paid', recorded: 2450 });
    expect(await reread(order)).toMatchObject({
      paymentStatus: 'refunded',
      courierOwes: 0,
      balance: 0,
    });
  });

  test('for a cheaper piece leaves the difference owed to her', async () => {
    const order = await delivered(3200);
    const exchange = { returns: lineOf(order, 0), add: cartOf([await piece(1850)]) };
    expect(await ok(act(order, 'amendments', exchange))).toMatchObject({
      refundDue: 1350,
      courierOwes: 3200,
      parcels: [{ collect: 3200 }, { slip: 'Paid. Collect nothing' }],
    });
  });

  test('lowers what the courier owes only if it was at the door', async () => {
    const order = await delivered(2450, 1490);
    const atDoor = { lines: lineOf(order, 0), atDoor: true };
    expect(await ok(act(order, 'returns', atDoor))).toMatchObject({
      courierOwes: 1490,
      balance: 0,
    });
    expect(await ok(act(order, 'payments', { method: 'cod' }))).toMatchObject({
      paid: 1490,
      courierOwes: 0,
    });

    const before = await reread(order);
    const refused = await act(order, 'returns', { ...atDoor, lines: lineOf(order, 1) });
    expect([refused.body.code, await reread(order)]).toEqual(['already_remitted', before]);
  });
});

test('a parcel that is all handed back at the door was never paid for, whatever its label said', async () => {
  const order = await send(await cod(2000, 1000));
  await ok(act(order, 'amendments', { discount: 600, shipping: 100 }));
  await steps(order, 'deliver');
  await ok(act(order, 'returns', { lines: lineOf(order, 1), atDoor: true }));
  expect(await ok(act(order, 'returns', { lines: lineOf(order, 0), atDoor: true }))).toMatchObject({
    status: 'returned',
    paid: 0,
    courierOwes: 0,
    balance: 0,
  });
});

test.each([[[0, 1]], [[1, 0]]])(
  'an advance goes back whole when pieces %j are handed back',
  async (turns) => {
    const order = await cod(400, 500);
    await ok(act(order, 'amendments', { shipping: 100 }));
    await ok(act(order, 'payments', { method: 'upi', amount: 550 }));
    await steps(await send(order), 'deliver');
    const lines = turns.flatMap((at) => lineOf(order, at));
    expect(await ok(act(order, 'returns', { lines, atDoor: true }))).toMatchObject({
      refundDue: 550,
      courierOwes: 0,
    });
  },
);

test('a piece that is being exchanged cannot have been handed back at the door', async () => {
  const order = await delivered(3200);
  const exchange = {
    returns: lineOf(order, 0),
    add: cartOf([await piece(1850)]),
    awaitReturn: true,
  };
  await ok(act(order, 'amendments', exchange));
  const { body } = await act(order, 'returns', { lines: lineOf(order, 0), atDoor: true });
  expect(body.message).toContain('Cancel the exchange first');
});

test('a piece that two parcels hold is handed back at the door of the one that is named', async () => {
  const { _id: id } = await shop.addProduct({ price: 1450, stock: 2 });
  const order = await place([{ id, quantity: 2 }]);
  await send(order, { lines: partOf(order, 0) });
  const { shipments } = await steps(await send(order), 'deliver');
  const atDoor = { lines: lineOf(order, 0), atDoor: true, shipmentId: shipments[0]._id };
  expect((await ok(act(order, 'returns', atDoor))).parcels).toMatchObject([
    { courierOwes: 0, slip: 'Refused. Do not send' },
    { courierOwes: 1450 },
  ]);
});

test("a wrong mark can be undone while its twin's piece is being exchanged", async () => {
  const { _id: id } = await shop.addProduct({ price: 1450, stock: 2 });
  const order = await place([{ id, quantity: 2 }]);
  await steps(await send(order, { lines: partOf(order, 0) }), 'deliver');
  const exchange = {
    returns: lineOf(order, 0),
    add: cartOf([await piece(900)]),
    awaitReturn: true,
  };
  await ok(act(order, 'amendments', exchange));
  const { shipments } = await steps(await send(order), 'deliver', 'undo');
  expect(shipments.map(({ status }) => status)).toEqual(['delivered', 'in-transit']);
  expect((await act(order, 'steps', { step: 'undo', shipmentId: shipments[0]._id })).status).toBe(
    409,
  );
});

test('a refused parcel does not bring back the piece that an exchange is waiting for', async () => {
  const { _id: id } = await shop.addProduct({ price: 1450, stock: 2 });
  const order = await place([{ id, quantity: 2 }]);
  await steps(await send(order, { lines: partOf(order, 0) }), 'deliver');
  await steps(await send(order), 'refuse');
  const exchange = {
    returns: lineOf(order, 0),
    add: cartOf([await piece(900)]),
    awaitReturn: true,
  };
  await ok(act(order, 'amendments', exchange));
  expect(await ok(act(order, 'returns', { lines: lineOf(order, 0) }))).toMatchObject({
    amendments: [{ status: 'awaiting' }],
    readyToPack: [],
    refundDue: 550,
  });
});

test('of two old labels on the table, the one that travels is the last printed', async () => {
  const order = await cod(2850, 1450);
  await ok(act(order, 'steps', { step: 'pack', lines: partOf(order, 0) }));
  await ok(papers([order]));
  await ok(act(order, 'amendments', { add: cartOf([await piece(900)]) }));
  expect((await send(order, { oldLabel: true })).shipments[0].collect).toBe(1450);
});

test('two packed parcels do not leave under one tracking number', async () => {
  const order = await cod(2850, 1450);
  await ok(act(order, 'steps', { step: 'pack', lines: partOf(order, 0) }));
  await steps(order, 'pack');
  const { body } = await act(order, 'steps', { step: 'dispatch', trackingNumber: 'ONLYONE1' });
  expect(body.code).toBe('number_taken');
});

describe('a parcel that has left', () => {
  test('collects the same after the rest is paid online', async () => {
    const order = await cod(2850, 1450);
    await send(order, { lines: partOf(order, 0) });
    expect((await page(order)).payNow).toBe(1450);
    await payFromPage(order);
    expect((await send(order)).shipments.map(({ collect }) => collect)).toEqual([2850, 0]);
  });

  test('collects the same after a later parcel is remitted', async () => {
    const placed = await cod(2850, 1450);
    await send(placed, { lines: partOf(placed, 0) });
    const order = await send(placed);
    await row(order, 1450, 'U1', 1);
    expect(await reread(order)).toMatchObject({
      amountDue: 2850,
      shipments: [
        { collect: 2850, status: 'in-transit' },
        { collect: 1450, status: 'delivered' },
      ],
    });
  });

  test('collects less only on the seller’s word, and otherwise the excess is owed', async () => {
    const [agreed, unchanged] = [await send(await cod(3100)), await send(await cod(3100))];
    for (const order of [agreed, unchanged])
      expect((await ok(act(order, 'amendments', { discount: 500 }))).attention).toEqual([
        'cod-too-high',
      ]);
    expect((await page(unchanged)).standing.text).toMatch(
      /keep ₹3,100.00 ready.*₹500.00 more than you owe/,
    );
    expect((await ok(cash(agreed, { amount: 2600 }))).attention).toEqual([]);
    expect(await steps(agreed, 'deliver')).toMatchObject({ courierOwes: 2600, refundDue: 0 });
    expect(await steps(unchanged, 'deliver')).toMatchObject({ courierOwes: 3100, refundDue: 500 });
  });

  test('that will be paid for twice can be refunded first, without lowering its price', async () => {
    const order = await send(await cod(2000));
    await ok(act(order, 'payments', { method: 'upi' }));
    await ok(act(order, 'refunds', { amount: 2000 }));
    expect(await steps(order, 'deliver')).toMatchObject({
      credited: 0,
      balance: 0,
      courierOwes: 2000,
    });
  });
});

describe('a remittance', () => {
  test('that is short is the courier’s debt, until it comes or is written off', async () => {
    const order = await delivered(2000);
    expect(await ok(act(order, 'payments', { method: 'cod', amount: 1950 }))).toMatchObject({
      courierOwes: 50,
    });
    expect(await page(order)).toMatchObject({
      payNow: 0,
      can: { payBalance: false },
      standing: { payment: '₹2,000.00 paid on delivery' },
    });
    expect(await ok(cash(order, { writeOff: true }))).toMatchObject({
      courierOwes: 0,
      parcels: [{ writtenOff: 50 }],
    });
    expect((await row(order, 50)).outcome).toBe('paid');
    expect(await reread(order)).toMatchObject({
      balance: 0,
      parcels: [{ writtenOff: 0, courierOwes: 0 }],
    });
  });

  test('that is short counts once, under any reference or rounding', async () => {
    const order = await delivered(2000);
    await ok(act(order, 'payments', { method: 'cod', amount: 1950 }));
    for (const [amount, news] of [
      [1952.8, 2.8],
      [1952.8, 0],
    ])
      expect((await row(order, amount)).recorded).toBe(news);
    expect(await reread(order)).toMatchObject({ courierOwes: 47.2, balance: 0 });
  });

  test('that was typed short for two parcels is not added to by its own sheet', async () => {
    const placed = await cod(2850, 1450);
    await send(placed, { lines: partOf(placed, 0) });
    const order = await steps(await send(placed), 'deliver');
    await ok(act(order, 'payments', { method: 'cod', amount: 4200 }));
    const upload = async () => [
      await row(order, 2750, 'UTR4200', 0),
      await row(order, 1450, 'UTR4200', 1),
    ];
    expect(await upload()).toMatchObject([{ outcome: 'refused' }, { outcome: 'refused' }]);
    await unpay(order, (await reread(order)).payments[0]);
    await upload();
    expect(await reread(order)).toMatchObject({
      parcels: [{ courierOwes: 100 }, { courierOwes: 0 }],
      balance: 0,
    });
  });

  test('that tops up a short one counts once', async () => {
    const order = await delivered(2000);
    for (const amount of [1950, 50, 50]) await row(order, amount);
    expect(await reread(order)).toMatchObject({ courierOwes: 0, balance: 0 });
  });

  test('is no longer over once a mistaken payment is removed', async () => {
    const order = await delivered(2000);
    const { payments } = await ok(act(order, 'payments', { method: 'upi', amount: 500 }));
    await row(order, 2000);
    expect(await unpay(order, payments[0])).toMatchObject({
      paid: 2000,
      balance: 0,
      courierOwes: 0,
    });
  });

  test('that is removed takes its write-off with it', async () => {
    const order = await delivered(2000);
    await row(order, 1950);
    const { payments } = await ok(cash(order, { writeOff: true }));
    await unpay(order, payments[0]);
    expect(await rowsIn('cash', order)).toMatchObject([{ amount: 2000 }]);
  });

  test('for a parcel that was never marked as sent is still the courier’s', async () => {
    const packed = await steps(await cod(2000), 'pack');
    await ok(
      shop.owner.patch(`/api/orders/${packed._id}`, {
        courier: 'DTDC',
        trackingNumber: 'FORGOT123',
      }),
    );
    await row(await steps(packed, 'deliver'), 2000);
    const [latest] = await ok(shop.owner.get('/api/money/movements?figure=net'));
    expect(latest).toMatchObject({ orderId: packed._id, way: 'courier' });
  });

  test('is not the shopper’s debt unless the seller says that she paid less', async () => {
    const order = await delivered(2000);
    expect(await ok(cash(order, { amount: 1500 }))).toMatchObject({
      courierOwes: 1500,
      payable: 500,
    });
  });

  test('that is over is the shopper’s money, and goes with it if it is removed', async () => {
    const order = await delivered(2600);
    expect(await row(order, 3100)).toMatchObject({ outcome: 'over', recorded: 3100 });
    const { refundDue, payments } = await reread(order);
    expect(refundDue).toBe(500);
    expect(
      await ok(shop.owner.delete(`/api/orders/${order._id}/payments/${payments[0]._id}`)),
    ).toMatchObject({ refundDue: 0, courierOwes: 2600 });
  });

  test('that was ticked by hand counts once, whatever the sheet then says', async () => {
    const order = await delivered(2000);
    await ok(act(order, 'payments', { method: 'cod' }));
    const recorded = [];
    for (const amount of [2000, 1950, 2100, 2100])
      recorded.push((await row(order, amount)).recorded);
    expect(recorded).toEqual([0, 0, 100, 0]);
  });

  test('after a UPI payment for the same parcel shows that she paid twice', async () => {
    const order = await delivered(2000);
    expect(await ok(act(order, 'payments', { method: 'upi' }))).toMatchObject({
      courierOwes: 0,
      balance: 0,
    });
    await row(order, 2000);
    expect((await reread(order)).refundDue).toBe(2000);
  });

  test('for a parcel that was only packed sends and delivers it', async () => {
    const placed = await steps(await cod(2000), 'pack');
    const order = await ok(
      shop.owner.patch(`/api/orders/${placed._id}`, { trackingNumber: 'PACKED1234' }),
    );
    expect((await row(order, 2000)).outcome).toBe('paid');
    expect((await reread(order)).shipments[0]).toMatchObject({
      status: 'delivered',
      dispatchedAt: expect.any(String),
    });
  });
});

test.each([
  ['remitted', { method: 'cod' }, 'payments', 'already_remitted'],
  ['refunded from', { amount: 100 }, 'refunds', 'already_refunded'],
])('a delivery whose cash was %s cannot be undone', async (_, body, action, code) => {
  const order = await ok(act(await delivered(2000), action, body));
  for (const step of ['undo', 'refuse'])
    expect((await act(order, 'steps', { step })).body.code).toBe(code);
  expect(await reread(order)).toMatchObject(order);
});

test('her page says how each part was paid', async () => {
  const order = await cod(7200);
  await ok(act(order, 'payments', { method: 'upi', amount: 2000 }));
  expect((await steps(order, 'dispatch', 'deliver')).standing.payment).toBe(
    '₹2,000.00 paid by UPI\n₹5,200.00 paid on delivery',
  );
});

test('a claim for the rest of an order takes nothing off the cash for a parcel that she fetches', async () => {
  await configure({ payments: { upi: true, upiAddress: 'test-shop@examplebank' } });
  const order = await cod(3000, 2000);
  const link = `/api/orders/by-token/${order.token}`;
  await ok(shop.guest.post(`${link}/upi-reference`, { reference: '400000000001', amount: 2000 }));
  const { shipments } = await ok(act(order, 'steps', { step: 'pack', lines: partOf(order, 0) }));
  const fetched = await ok(act(order, 'steps', { step: 'deliver', shipmentId: shipments[0]._id }));
  expect(fetched).toMatchObject({ paid: 3000, amountDue: 2000 });
});
