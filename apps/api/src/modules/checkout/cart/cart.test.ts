import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';

const shop = useShop();

const CART = '/api/users/cart';
const quantities = ({ cart }) => cart.map(({ product, quantity }) => [product.name, quantity]);

test('a cart is added to, set, and emptied', async () => {
  const [user, { _id: productId }] = [await shop.newUser(), await shop.addProduct({ stock: 4 })];
  await ok(user.post(CART, { productId, quantity: 1 }));
  expect(await ok(user.post(CART, { productId, quantity: 2 }))).toMatchObject({
    success: true,
    cart: [
      { product: { _id: productId, name: 'Silk Saree', price: 2000, image: '' }, quantity: 3 },
    ],
  });
  expect((await user.post(CART, { productId, quantity: 2 })).body.message).toBe(
    'Cannot exceed stock!',
  );
  expect(quantities(await ok(user.put(CART, { productId, quantity: 4 })))).toEqual([
    ['Silk Saree', 4],
  ]);
  expect((await ok(user.put(CART, { productId, quantity: 0 }))).cart).toEqual([]);
  for (const path of [`${CART}/${productId}`, CART]) {
    await ok(user.post(CART, { productId, quantity: 1 }));
    expect(await ok(user.delete(path))).toEqual({ success: true, cart: [] });
  }
});

test('taps from two tabs never pass the stock', async () => {
  const [user, { _id: productId }] = [await shop.newUser(), await shop.addProduct({ stock: 3 })];
  await Promise.all(Array.from({ length: 8 }, () => user.post(CART, { productId, quantity: 1 })));
  expect(quantities(await ok(user.get(CART)))).toEqual([['Silk Saree', 3]]);
});

test('a product id that could mean several variants or lines is refused', async () => {
  const user = await shop.newUser();
  const { _id: productId, variants } = await shop.addProduct({
    stock: undefined,
    variants: ['S', 'M'].map((title) => ({ title, stock: 2 })),
  });
  expect((await user.post(CART, { productId, quantity: 1 })).body.message).toContain(
    'several variants',
  );
  for (const { _id } of variants)
    await ok(user.post(CART, { productId, variantId: _id, quantity: 1 }));
  expect((await user.delete(`${CART}/${productId}`)).body.message).toContain('lineId');
  const [{ lineId }] = (await ok(user.get(CART))).cart;
  expect(
    (await ok(user.put(CART, { productId: lineId, quantity: 2 }))).cart.map(
      ({ quantity }) => quantity,
    ),
  ).toEqual([2, 1]);
  expect((await ok(user.delete(`${CART}/${lineId}`))).cart).toMatchObject([{ variantTitle: 'M' }]);
});

test('stock is counted across lines, when adding and when editing', async () => {
  const user = await shop.newUser();
  const [saree, bolt] = [
    await shop.addProduct(),
    await shop.addProduct({ unit: 'metre', stock: 5 }),
  ];
  const pico = await ok(
    shop.owner.post('/api/add-ons', {
      name: 'Fall and pico',
      price: 150,
      productIds: [saree._id, bolt._id],
    }),
  );
  const add = ({ _id }, quantity, addOns?) => user.post(CART, { productId: _id, quantity, addOns });
  await ok(add(saree, 1));
  expect((await add(saree, 1, [{ id: pico._id }])).status).toBe(409);
  await ok(add(bolt, 3));
  expect((await add(bolt, 3, [{ id: pico._id }])).status).toBe(409);
  const { lineId } = (await ok(add(bolt, 1.5, [{ id: pico._id }]))).cart.at(-1);
  expect((await user.put(CART, { lineId, quantity: 2.1 })).status).toBe(409);
  expect((await ok(user.put(CART, { lineId, quantity: 2 }))).cart.at(-1).quantity).toBe(2);
});

test("merging a guest's cart takes the larger quantity, capped at stock, however often it is done", async () => {
  const user = await shop.newUser();
  const [first, second, gone] = await Promise.all(
    [
      ['A', 1],
      ['B', 2],
      ['C', 1],
    ].map(([name, stock]) => shop.addProduct({ name, stock })),
  );
  await ok(shop.owner.delete(`/api/products/${gone._id}`));
  await ok(user.post(CART, { productId: first._id, quantity: 1 }));
  const cartItems = [
    { id: first._id, quantity: 1 },
    { id: gone._id, quantity: 1 },
    { id: second._id, quantity: 5 },
  ];
  for (const merged of await Promise.all(
    [1, 2, 3].map(() => ok(user.post(`${CART}/merge`, { cartItems }))),
  )) {
    expect(quantities(merged)).toEqual([
      ['A', 1],
      ['B', 2],
    ]);
  }
});

test('a wishlist toggles, merges and empties', async () => {
  const [user, first, second] = [
    await shop.newUser(),
    await shop.addProduct(),
    await shop.addProduct(),
  ];
  const toggle = (productId) => user.post('/api/users/wishlist', { productId });
  expect(await ok(toggle(first._id))).toEqual({
    success: true,
    wishlist: [first._id],
    action: 'added',
  });
  expect((await toggle('unknown')).status).toBe(404);
  for (let time = 0; time < 2; time++)
    await ok(
      user.post('/api/users/wishlist/merge', { productIds: [first._id, second._id, 'unknown'] }),
    );
  expect(await ok(toggle(first._id))).toEqual({
    success: true,
    wishlist: [second._id],
    action: 'removed',
  });
  await ok(user.delete('/api/users/wishlist'));
  expect(await ok(user.get('/api/users/wishlist'))).toEqual({ success: true, wishlist: [] });
});
