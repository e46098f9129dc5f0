import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { cartOf, orderActions, orderBody } from '../../testing/orders';

const shop = useShop({ gateway: true });
const { place, tryOrder, configure } = orderActions(shop);
const piece = async (fields) => [await shop.addProduct({ stock: 9, ...fields })];

test('an email is needed until the seller makes it optional, and a coupon still counts each phone apart', async () => {
  const goods = await piece();
  await ok(
    shop.owner.post('/api/coupons', {
      code: 'ONCE',
      kind: 'percent',
      value: 10,
      maxUsesPerCustomer: 1,
    }),
  );
  const by = (userPhone) => tryOrder(goods, { userEmail: '', userPhone, coupon: 'ONCE' });
  expect((await by('9000000001')).body.fields).toHaveProperty('userEmail');

  await configure({ checkout: { needsEmail: false } });
  expect((await ok(by('9000000001'))).order).toMatchObject({ email: '', discount: 200 });
  expect((await by('9000000002')).status).toBe(201);
  expect((await by('9000000001')).body.code).toBe('invalid_coupon');
  await shop.runJobs();

  const quote = (buyer) =>
    shop.guest.post('/api/checkout/quote', { cartItems: cartOf(goods), coupon: 'ONCE', ...buyer });
  expect((await ok(quote())).couponUnchecked).toBe(true);
  expect((await ok(quote({ userPhone: '9000000003' }))).couponUnchecked).toBeUndefined();
  expect((await quote({ userPhone: '9000000001' })).body.code).toBe('invalid_coupon');
});

test.each([
  ['orders', 'cod'],
  ['payment-link', 'razorpay'],
])(
  'an order from %s is found by its key and request, and looking places none',
  async (route, paymentMethod) => {
    const goods = await piece({ stock: 1 });
    const body = orderBody(goods, { paymentMethod });
    const keyed = shop.guest.with({ 'idempotency-key': route });
    const find = (changes) => keyed.post('/api/checkout/orders/find', { ...body, ...changes });
    expect(await ok(find())).toEqual({ order: null });
    const { order } = await ok(keyed.post(`/api/checkout/${route}`, body));
    expect((await ok(find())).order.token).toBe(order.token);
    expect((await find({ userName: 'Someone who guessed the key' })).body.code).toBe('key_reused');
    expect(await ok(shop.guest.post('/api/checkout/orders/find', body))).toEqual({ order: null });
  },
);

test('a measurement is a likely number, unless its label asks a question', async () => {
  const [saree] = await piece();
  const blouse = {
    name: 'Blouse',
    price: 600,
    measurements: ['Bust', 'Which neck?'],
    productIds: [saree._id],
  };
  const { _id: id } = await ok(shop.owner.post('/api/add-ons', blouse));
  const cart = (Bust) => [
    { id: saree._id, quantity: 1, addOns: [{ id, measurements: { Bust, 'Which neck?': 'Boat' } }] },
  ];
  for (const wrong of ['abc', '-1', '0', '900', '3o'])
    expect((await tryOrder(cart(wrong))).body.message).toMatch(/^Bust must be a number/);
  for (const right of ['36', '36.5 in', '91 cm']) await place(cart(right));
});

test('filtered to a size, a card has that size’s price, and is sorted by it', async () => {
  const add = (name, small, large) =>
    shop.addProduct({
      name,
      category: 'Kota',
      optionName: 'Size',
      variants: [
        { title: 'S', price: small, stock: 1 },
        { title: 'L', price: large, stock: 1 },
      ],
    });
  const [steep] = [await add('Steep', 500, 1500), await add('Level', 900, 1000)];
  const cards = async (filter) =>
    (
      await ok(shop.guest.get(`/api/products?category=kota&cards=true&sort=price-asc${filter}`))
    ).map(({ name, price, highestPrice }) => [name, price, highestPrice].join());
  expect(await cards('&size=L')).toEqual(['Level,1000,1000', 'Steep,1500,1500']);
  expect(await cards('')).toEqual(['Steep,500,1500', 'Level,900,1000']);

  const link = `${steep.slug}?variant=${steep.variants[1]._id}`;
  const shared = await ok(shop.guest.get(`/share/${link}`));
  expect(shared).toContain(`/product/${link}`);
  expect(shared).toContain('1,500');
});
