import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { BUYER, cartOf, netOf, orderActions } from '../../testing/orders';

const shop = useShop();
const { quote, place, act, steps, reread } = orderActions(shop);

const DAYS = { name: 'Pongal', startsOn: '2026-11-01', endsOn: '2027-06-30' };
const ANY_THREE = { quantity: 3, price: 2999 };

const offer = (products, deal) =>
  shop.owner.post('/api/sales', { ...DAYS, ...deal, productIds: products.map(({ _id }) => _id) });

async function onOffer(prices, ...deals) {
  const products = [];
  for (const price of prices) products.push(await shop.addProduct({ price, stock: 20 }));
  for (const deal of deals) await ok(offer(products, deal));
  return products;
}

const textsOf = ({ offers = [] }) => offers.map(({ text }) => text);
const part = ({ products }, at) => ({ lineId: products[at].lineId, quantity: 1 });
const one = (order, at) => ({ ...part(order, at), restock: true });

test('the cart says how near she is, and the dearest pieces make up the set', async () => {
  const pieces = await onOffer([1100, 1200, 1300, 1400], ANY_THREE);
  const other = await shop.addProduct({ price: 500 });
  expect(await ok(shop.guest.get(`/api/products/${pieces[0]._id}`))).toMatchObject({
    price: 1100,
    deals: [ANY_THREE],
  });
  expect((await ok(quote([other]))).offers).toBeUndefined();

  const near = await ok(quote([...pieces.slice(0, 2), other]));
  expect(near.total).toBe(2800);
  expect(textsOf(near)).toEqual(['Pongal: add 1 more to get any 3 for ₹2,999.']);
  const four = await ok(quote(pieces));
  expect(four.total).toBe(2999 + 1100);
  expect(textsOf(four)).toEqual([
    'Pongal: ₹901 off.',
    'Pongal: add 2 more to get any 3 for ₹2,999.',
  ]);
});

test('an offer never raises a price, and promises nothing that it would not give', async () => {
  const [dear, cheap] = await onOffer([1200, 900], ANY_THREE);
  const many = (quantity, { _id: id }) => ({ id, quantity });
  expect((await ok(quote([many(2, cheap)]))).offers).toBeUndefined();
  expect((await ok(quote([many(6, dear), many(9, cheap)]))).total).toBe(2 * 2999 + 9 * 900);
});

test('a piece gets the one offer that saves most, after a price cut and before a coupon', async () => {
  const tiers = [2, 3].map((quantity) => ({ quantity, percent: 10 * (quantity - 1) }));
  const pieces = await onOffer([2000, 2000, 2000], { percent: 50 }, ...tiers);
  const two = await ok(quote(pieces.slice(1)));
  expect([two.total, textsOf(two)]).toEqual([
    1800,
    ['Pongal: ₹200 off.', 'Pongal: add 1 more to get 20% off.'],
  ]);
  await ok(shop.owner.post('/api/coupons', { code: 'TEN', kind: 'percent', value: 10 }));
  expect((await ok(quote(pieces, { coupon: 'TEN' }))).total).toBe(2160);

  const inChat = (terms) =>
    shop.owner.post('/api/orders', { cartItems: cartOf(pieces), paidBy: 'cash', ...terms });
  expect((await ok(inChat({ discount: 100 }))).total).toBe(2300);
  expect((await ok(inChat({ finalPrice: 2222 }))).total).toBe(2222);
  expect((await inChat({ discount: 2401 })).status).toBe(400);
});

test('cloth by the metre does not count', async () => {
  const cloth = await shop.addProduct({ price: 400, unit: 'metre', stock: 50 });
  await ok(offer([cloth], { quantity: 2, percent: 10 }));
  expect((await ok(shop.guest.get(`/api/products/${cloth._id}`))).deals).toBeUndefined();
  expect((await ok(quote([{ id: cloth._id, quantity: 5 }]))).total).toBe(2000);
});

test('each piece comes back at what was paid for it, and a swap costs nothing', async () => {
  const pieces = await onOffer([1200, 1200, 1200, 1500], ANY_THREE);
  let order = await place(pieces.slice(0, 3));
  await ok(act(order, 'payments', { method: 'cash' }));
  await steps(order, 'deliver');
  const swap = { returns: [one(order, 0)], add: cartOf([pieces[3]]) };
  expect((await ok(act(order, 'amendments', swap))).balance).toBe(0);

  order = await steps(order, 'deliver');
  const back = await ok(act(order, 'returns', { lines: [one(order, 1)] }));
  expect(back.refundDue).toBe(999.67);
  const all = await ok(act(order, 'returns', { lines: [one(order, 2), one(order, 3)] }));
  expect([all.refundDue, netOf(all.documents)]).toEqual([2999, 0]);
});

test('until it leaves, an order earns and loses the offer of its day', async () => {
  const pieces = await onOffer([1200, 1200, 1200]);
  const { _id } = await ok(offer(pieces, ANY_THREE));
  const buyer = { ...BUYER, userPhone: '9876500001', userEmail: 'sets@example.com' };
  const [order, other] = [await place(pieces.slice(0, 2), buyer), await place([pieces[2]], buyer)];
  const merged = await ok(act(order, 'merge', { orderIds: [other._id] }));
  expect(merged.total).toBe(2999);
  expect((await ok(act(order, 'amendments', { remove: [part(merged, 2)] }))).total).toBe(2400);
  const booking = { cartItems: cartOf([pieces[2]]), discount: 99 };
  expect((await ok(act(order, 'join', booking))).total).toBe(2900);

  await ok(shop.owner.delete(`/api/sales/${_id}`));
  expect((await ok(shop.guest.get(`/api/products/${pieces[0]._id}`))).deals).toBeUndefined();
  const again = { remove: [part(await reread(order), 0)], add: cartOf([pieces[0]]) };
  expect((await ok(act(order, 'amendments', again))).total).toBe(2900);
  expect((await ok(act(order, 'amendments', { add: cartOf(pieces) }))).total).toBe(6500);
});

test.each([
  [{ quantity: 3 }, 'price'],
  [{ quantity: 3, price: 2999, percent: 10 }, 'percent'],
  [{ price: 2999 }, 'quantity'],
  [{ quantity: 2.5, percent: 10 }, 'quantity'],
])('%o is refused', async (deal, field) => {
  const { status, body } = await offer([await shop.addProduct()], deal);
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
});
