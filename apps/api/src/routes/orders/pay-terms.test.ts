import { MINUTE } from '@pallu/rules';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { ledgerFaults } from '../../modules/orders';
import { ok, useShop } from '../../testing';
import { cartOf, orderActions } from '../../testing/orders';

const shop = useShop();
const { place, reread, act, steps, configure } = orderActions(shop);

let serial = 400_000_000_000;
const order = async (fields, price = 2000) => place([await shop.addProduct({ price })], fields);
const pay = (placed, amount, method = 'upi') => ok(act(placed, 'payments', { method, amount }));
const onDelivery = ({ _id }, restOnDelivery) =>
  ok(shop.owner.patch(`/api/orders/${_id}`, { restOnDelivery }));
const addPiece = async (placed, price) =>
  ok(act(placed, 'amendments', { add: cartOf([await shop.addProduct({ price })]) }));
const removeLast = ({ _id, payments }) =>
  ok(shop.owner.delete(`/api/orders/${_id}/payments/${payments.at(-1)._id}`));

/** Claims what her page asks for, and gives the seller's way to confirm that. */
async function claim(placed) {
  const reference = String(++serial);
  await ok(shop.guest.post(`/api/orders/by-token/${placed.token}/upi-reference`, { reference }));
  await shop.wait(MINUTE);
  return () => ok(act(placed, 'payments', { method: 'upi', reference }));
}

// A ₹2,000 piece is ₹2,050 on delivery, and ₹1,900 beforehand.
beforeAll(() =>
  configure({
    shipping: { fee: 0 },
    payments: { upi: true, upiAddress: 'seller@bank', codFee: 50, codLimit: 5000 },
    cod: { payNowPercent: 5 },
  }),
);
afterEach(async () => expect(await ledgerFaults(shop.db)).toEqual([]));

test('cash on delivery that is turned off and on again has its price of each way', async () => {
  const placed = await order();
  expect(await onDelivery(placed, false)).toMatchObject({ total: 1900, payNow: 1900 });
  expect(await onDelivery(placed, true)).toMatchObject({ total: 2050, payNow: 1900 });
});

test('an order at the price for paying now keeps it, however the rest is paid', async () => {
  const placed = await order({ paymentMethod: 'upi' });
  await pay(placed, 1000);
  for (const choice of [false, true, false])
    expect(await onDelivery(placed, choice)).toMatchObject({ total: 1900, amountDue: 900 });
});

test('a payment that is rounded up earns that price', async () => {
  expect(await pay(await order({}, 1999), 1900)).toMatchObject({ total: 1899.05, refundDue: 0.95 });
});

test('only removing the payment that earned it brings the fee back', async () => {
  expect(await removeLast(await pay(await order(), 1900))).toMatchObject({ total: 2050 });
  const edited = await addPiece(await pay(await order(), 1900), 1000);
  expect(await removeLast(await pay(edited, 100, 'cash'))).toMatchObject({ total: edited.total });
});

test('a claim that was made before the parcel left earns it, and what she pays at the door goes back', async () => {
  const placed = await order();
  const confirm = await claim(placed);
  await steps(placed, 'dispatch', 'deliver');
  const confirmed = await confirm();
  expect(confirmed).toMatchObject({ total: 1900, refundDue: 2050, courierOwes: 2050 });
  expect(await removeLast(confirmed)).toMatchObject({ total: 2050, balance: 0 });
});

test('nothing is collected across the table for what she says she has sent', async () => {
  const placed = await order();
  const confirm = await claim(placed);
  await steps(placed, 'deliver');
  expect(await confirm()).toMatchObject({ total: 1900, paid: 1900, balance: 0, courierOwes: 0 });
});

test('an order that outgrows the limit for cash on delivery waits for the seller’s choice', async () => {
  const placed = await addPiece(await order(), 20_000);
  expect((await act(placed, 'steps', { step: 'dispatch' })).body.code).toBe('unpaid');
  await onDelivery(placed, true);
  await addPiece(placed, 1000);
  await steps(placed, 'dispatch');
  expect((await reread(placed)).shipments).toMatchObject([{ collect: 23_050 }]);
});

test('a claim for a part is taken off what is collected across the table', async () => {
  const placed = await order();
  const reference = String(++serial);
  await ok(
    shop.guest.post(`/api/orders/by-token/${placed.token}/upi-reference`, {
      reference,
      amount: 1000,
    }),
  );
  expect(await steps(placed, 'deliver')).toMatchObject({ courierOwes: 1050 });
  expect(await ok(act(placed, 'payments', { method: 'upi', reference }))).toMatchObject({
    balance: 0,
  });
});

test('an order that goes back on delivery after an edit has its fee again, and no discount', async () => {
  const placed = await order();
  await onDelivery(placed, false);
  await pay(await addPiece(placed, 1000), 500);
  expect(await onDelivery(placed, true)).toMatchObject({ total: 3050, amountDue: 2550 });
});

test('a mistaken payment that is removed after an edit takes its price with it', async () => {
  const edited = await addPiece(await pay(await order(), 1900), 1000);
  expect(await removeLast(edited)).toMatchObject({ total: 3050 });
});

test('a piece that is removed takes its part of the discount for paying now', async () => {
  const placed = await place([await shop.addProduct(), await shop.addProduct({ price: 1000 })]);
  await onDelivery(placed, false);
  await ok(
    act(placed, 'amendments', { remove: [{ lineId: placed.products[1].lineId, quantity: 1 }] }),
  );
  expect(await onDelivery(placed, true)).toMatchObject({ total: 2050, discount: 0 });
});

test('an order that was paid in full after an edit keeps its price when a piece is added', async () => {
  const placed = await place([await shop.addProduct(), await shop.addProduct({ price: 1000 })]);
  await onDelivery(placed, false);
  await ok(
    act(placed, 'amendments', { remove: [{ lineId: placed.products[1].lineId, quantity: 1 }] }),
  );
  expect(await addPiece(await pay(placed, 1900), 500)).toMatchObject({
    total: 2400,
    amountDue: 500,
  });
});

test('an advance that would have paid an earlier price earns nothing', async () => {
  const placed = await addPiece(await order({}, 400), 3000);
  await onDelivery(placed, false);
  await pay(placed, 500);
  expect(await onDelivery(placed, true)).toMatchObject({ total: 3450 });
});

test.each([true, false])(
  'an edit waits for a claim that decides the price (on delivery: %s)',
  async (choice) => {
    const placed = await order();
    await onDelivery(placed, choice);
    const confirm = await claim(placed);
    expect((await act(placed, 'amendments', { discount: 200 })).body.code).toBe('claim_waiting');
    expect(await addPiece(await confirm(), 500)).toMatchObject({ total: 2400, amountDue: 500 });
  },
);

test('so does a return, and a change back to cash on delivery', async () => {
  const [returned, edited] = [await order(), await order()];
  await claim(returned);
  expect((await steps(returned, 'deliver')).payNow).toBe(0);
  const lines = [{ lineId: returned.products[0].lineId, quantity: 1, restock: true }];
  expect((await act(returned, 'returns', { lines })).body.code).toBe('claim_waiting');

  await onDelivery(edited, false);
  const confirm = await claim(await addPiece(edited, 500));
  const { body } = await shop.owner.patch(`/api/orders/${edited._id}`, { restOnDelivery: true });
  expect(body.code).toBe('claim_waiting');
  expect(await confirm()).toMatchObject({ total: 2400, balance: 0 });
});
