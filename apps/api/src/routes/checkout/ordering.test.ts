import { beforeEach, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import {
  BUYER,
  expectStockToEqualItsLedger,
  IN_TELANGANA,
  orderActions,
  orderBody,
} from '../../testing/orders';

const shop = useShop({ env: { LOG_LEVEL: 'silent' } });
const { tryOrder, place, quote, configure, mailAbout, csv } = orderActions(shop);

beforeEach(() =>
  configure({
    shipping: { fee: 99, freeAbove: 1000 },
    tax: { mode: 'none' },
    payments: { cod: true, codFee: 0, codLimit: null },
  }),
);

test('a cash-on-delivery order is priced by the server, takes its stock and tells both sides', async () => {
  const saree = await shop.addProduct({ price: 450, stock: 3 });
  const { status, body } = await tryOrder([{ id: saree._id, quantity: 2, price: 1 }], {
    userPhone: '+91 98765 43210',
    totalAmount: 2,
  });
  expect(status).toBe(201);
  expect(body.order).toMatchObject({
    email: BUYER.userEmail,
    phone: '9876543210',
    address: IN_TELANGANA,
    products: [{ name: 'Silk Saree', image: '', price: 450, quantity: 2 }],
    subtotal: 900,
    shipping: 99,
    tax: 0,
    total: 999,
    amountDue: 999,
    status: 'processing',
    paymentStatus: 'due',
  });
  expect(await shop.stockOf(saree)).toBe(1);
  expect((await mailAbout(body.order, BUYER.userEmail))[0].text).toContain(
    'Please keep ₹999.00 ready',
  );
  expect((await mailAbout(body.order, 'owner@example.com'))[0].subject).toContain('is new');

  await ok(shop.owner.put(`/api/products/${saree._id}`, { name: 'Renamed', price: 5 }));
  await ok(shop.owner.delete(`/api/products/${saree._id}`));
  expect((await ok(shop.guest.get(`/api/orders/by-token/${body.order.token}`))).products).toEqual(
    body.order.products,
  );
});

test('200 buyers racing for the last piece make one order', async () => {
  const saree = await shop.addProduct({ name: 'The Last One' });
  const answers = await Promise.all(
    Array.from({ length: 200 }, (_, index) =>
      tryOrder([saree], { userEmail: `racer${index}@example.com` }),
    ),
  );
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(
    answers.filter(({ status, body }) => status === 409 && body.message === 'Out of Stock!'),
  ).toHaveLength(199);
  expect(await ok(shop.owner.get('/api/orders?q=racer'))).toHaveLength(1);
  expect(await shop.stockOf(saree)).toBe(0);
  await expectStockToEqualItsLedger(shop.db);
});

test('carts that name the same products in opposite orders all go through', async () => {
  const pair = [await shop.addProduct({ stock: 30 }), await shop.addProduct({ stock: 30 })];
  await Promise.all(
    Array.from({ length: 30 }, (_, index) => place(index % 2 ? pair : pair.toReversed())),
  );
  expect(await Promise.all(pair.map(shop.stockOf))).toEqual([0, 0]);
});

test('one refusal names every short line, and takes nothing', async () => {
  const [plenty, one, none] = await Promise.all(
    [5, 1, 0].map((stock) => shop.addProduct({ stock })),
  );
  const { body } = await tryOrder([plenty, { id: one._id, quantity: 2 }, none]);
  expect(body.lines.map(({ id, available }) => [id, available])).toEqual([
    [one._id, 1],
    [none._id, 0],
  ]);
  expect(await shop.stockOf(plenty)).toBe(5);
});

test('stock that is not counted never sells out, but one order takes at most 99', async () => {
  const cloth = await shop.addProduct({ stock: null });
  await place([{ id: cloth._id, quantity: 99 }]);
  expect(await shop.stockOf(cloth)).toBe(99);
  expect((await tryOrder([{ id: cloth._id, quantity: 100 }])).body.message).toContain('at most 99');
});

test('one key makes one order, however many calls carry it', async () => {
  const saree = await shop.addProduct({ stock: 9 });
  const keyed = shop.guest.with({ 'idempotency-key': 'one-key' });
  const replies = await Promise.all(
    Array.from({ length: 8 }, () => ok(keyed.post('/api/checkout/orders', orderBody([saree])))),
  );
  expect(new Set(replies.map(({ order }) => order._id)).size).toBe(1);
  expect(await shop.stockOf(saree)).toBe(8);
  expect(
    (await keyed.post('/api/checkout/orders', orderBody([saree], { userName: 'Another' }))).body
      .code,
  ).toBe('key_reused');
});

test('a total that has changed is refused with the new quote', async () => {
  const saree = await shop.addProduct();
  await ok(shop.owner.put(`/api/products/${saree._id}`, { price: 2500 }));
  expect(await tryOrder([saree], { expectedTotal: 2000 })).toMatchObject({
    status: 409,
    body: { code: 'total_changed', quote: { total: 2500 } },
  });
  expect((await place([saree], { expectedTotal: 2500 })).total).toBe(2500);
});

test.each([
  [{ userEmail: '' }, 'Please fill in the userEmail field.'],
  [{ userPhone: '12345' }, 'Please enter a 10-digit mobile number.'],
  [{ address: undefined }, 'Please fill in the address field.'],
  [{ address: { ...IN_TELANGANA, pincode: '012345' } }, 'Please enter a valid 6-digit PIN code.'],
  [
    { address: { ...IN_TELANGANA, state: 'Atlantis' } },
    'Please choose a state or union territory of India.',
  ],
  [{ cartItems: [] }, 'Your cart is empty'],
  [{ paymentMethod: 'upi' }, 'Payment by UPI is not available.'],
  [{ paymentMethod: 'razorpay' }, 'Failed to get payment link'],
])('%j is refused, and holds nothing', async (fields, message) => {
  const saree = await shop.addProduct();
  expect((await tryOrder([saree], fields)).body.message).toBe(message);
  expect(await shop.stockOf(saree)).toBe(1);
});

test.each([
  [{ state: 'Ladakh', pincode: '194101' }, '194101'],
  [{ state: 'Karnataka', pincode: '560 001' }, '560001'],
  [{ state: 'Kerala', pincode: '110001' }, '110001'],
])('the address %j is accepted', async (fields, pincode) => {
  const order = await place([await shop.addProduct()], { address: { ...IN_TELANGANA, ...fields } });
  expect(order.address).toMatchObject({ state: fields.state, pincode });
});

test('a size or an add-on that is withdrawn is named, so that only its line is blamed', async () => {
  const { _id: id } = await shop.addProduct();
  expect((await quote([{ id, quantity: 1, variantId: 'gone' }])).body).toMatchObject({
    productId: id,
    variantId: 'gone',
  });
  expect((await quote([{ id, quantity: 1, addOns: [{ id: 'gone' }] }])).body).toMatchObject({
    productId: id,
    addOnId: 'gone',
  });
});

test('a draft cannot be bought', async () => {
  expect((await tryOrder([await shop.addProduct({ status: 'draft' })])).body.code).toBe(
    'unavailable',
  );
});

describe('settings', () => {
  test('give 10% on top with free shipping', async () => {
    await configure({ tax: { mode: 'flat', flatPercent: 10 }, shipping: { fee: 0 } });
    expect((await quote([await shop.addProduct({ price: 500 })])).body).toMatchObject({
      subtotal: 500,
      shipping: 0,
      tax: 50,
      total: 550,
    });
  });

  test('give 8% on top with ₹99 shipping up to ₹50', async () => {
    await configure({ tax: { mode: 'flat', flatPercent: 8 }, shipping: { freeAbove: 50 } });
    expect((await quote([await shop.addProduct({ price: 50 })])).body).toMatchObject({
      shipping: 99,
      tax: 4,
      total: 153,
    });
    expect((await quote([await shop.addProduct({ price: 100 })])).body).toMatchObject({
      shipping: 0,
      tax: 8,
      total: 108,
    });
  });

  test('add a fee for cash on delivery, and cap it', async () => {
    await configure({ payments: { codFee: 40, codLimit: 2000 } });
    const [within, above] = [await shop.addProduct(), await shop.addProduct({ price: 2000.01 })];
    expect((await quote([within], { paymentMethod: 'cod' })).body).toMatchObject({
      codFee: 40,
      total: 2040,
      paymentMethods: ['cod'],
    });
    expect((await place([within])).total).toBe(2040);
    expect((await tryOrder([above])).body.message).toBe(
      'Cash on delivery is for orders up to ₹2,000.00.',
    );
  });

  test('refuse GST without a valid GSTIN of the same state', async () => {
    const change = async (legal) =>
      (await shop.owner.patch('/api/settings', { tax: { mode: 'gst' }, legal })).body.message;
    expect(await change({})).toContain('Please add your GSTIN');
    expect(await change({ gstin: '29AABCR1718E1ZM', state: 'Karnataka' })).toContain('not valid');
    expect(await change({ gstin: '29AABCR1718E1ZL', state: 'Kerala' })).toContain(
      'the state in which',
    );
  });
});

describe('cloth by the metre', () => {
  const bolt = (stock) =>
    shop.addProduct({
      name: 'Cotton Cloth',
      unit: 'metre',
      price: 349,
      minLength: 1,
      lengthStep: 0.1,
      stock,
    });
  const cut = ({ _id }, quantity) => ({ id: _id, quantity });

  test('three cuts of 1.1 m use up 3.3 m exactly', async () => {
    const cloth = await bolt(3.3);
    for (let count = 0; count < 3; count++) await place([cut(cloth, 1.1)]);
    expect(await shop.stockOf(cloth)).toBe(0);
  });

  test('2.5 m stays 2.5 m', async () => {
    const order = await place([cut(await bolt(10), 2.5)]);
    expect(order.products[0]).toMatchObject({ quantity: 2.5, unit: 'metre', amount: 872.5 });
    expect((await mailAbout(order, BUYER.userEmail))[0].text).toContain('× 2.5 m: ₹872.50');
    expect((await csv(`/api/orders/export?q=${order.number}`))[0].Products).toBe(
      'Cotton Cloth × 2.5 m',
    );
  });

  test('two 3 m cuts do not come from 5 m', async () => {
    const cloth = await bolt(5);
    expect((await tryOrder([cut(cloth, 3), cut(cloth, 3)])).body.message).toBe('Out of Stock!');
  });

  test('a cut keeps to the minimum and the step, but the remnant goes whole', async () => {
    const cloth = await bolt(1.75);
    for (const metres of [0.5, 1.05])
      expect((await tryOrder([cut(cloth, metres)])).body.message).toBe(
        'Cotton Cloth is cut from 1 m, in steps of 0.1 m.',
      );
    await place([cut(cloth, 1)]);
    expect((await place([cut(cloth, 0.75)])).subtotal).toBe(261.75);
  });
});

test('an add-on is charged with its measurements, and does not make a second piece', async () => {
  const saree = await shop.addProduct();
  const blouse = await ok(
    shop.owner.post('/api/add-ons', {
      name: 'Blouse',
      price: 650,
      extraDays: 5,
      measurements: ['Bust'],
      productIds: [saree._id],
    }),
  );
  const stitched = (measurements) => ({
    id: saree._id,
    quantity: 1,
    addOns: [{ id: blouse._id, measurements }],
  });

  expect((await tryOrder([stitched({})])).body.message).toBe(
    'Please fill in the Bust field for Blouse.',
  );
  expect((await tryOrder([saree, stitched({ Bust: '36' })])).body.message).toBe('Out of Stock!');
  expect((await quote([stitched({ Bust: '36' })])).body.lines).toEqual([
    { price: 2000, amount: 2650 },
  ]);
  expect(await place([stitched({ Bust: '36' })])).toMatchObject({
    total: 2650,
    products: [
      { addOns: [{ name: 'Blouse', amount: 650, extraDays: 5, measurements: { Bust: '36' } }] },
    ],
  });
});

test("ordering clears only the bought lines from a user's cart", async () => {
  const [bought, kept] = [await shop.addProduct(), await shop.addProduct()];
  const user = await shop.newUser();
  for (const { _id } of [bought, kept])
    await ok(user.post('/api/users/cart', { productId: _id, quantity: 1 }));
  const { order } = await ok(user.post('/api/checkout/orders', orderBody([bought])));
  expect((await ok(user.get('/api/users/cart'))).cart.map(({ product }) => product._id)).toEqual([
    kept._id,
  ]);
  expect(await ok(user.get('/api/users/orders'))).toMatchObject([{ _id: order._id }]);
});
