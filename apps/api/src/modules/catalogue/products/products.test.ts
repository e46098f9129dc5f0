import { describe, expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { buy } from '../../../testing/imports';
import { expectStockToEqualItsLedger } from '../../../testing/orders';

const shop = useShop();
const put = ({ _id }, changes) => shop.owner.put(`/api/products/${_id}`, changes);
const get = (key) => shop.guest.get(`/api/products/${encodeURIComponent(key)}`);

describe('the calls that outside scripts rely on', () => {
  const fields = {
    name: 'Indigo Dabu Saree',
    category: 'Cotton',
    price: 1850.5,
    stock: 4,
    featured: true,
    description: 'Block printed',
    image: 'https://pictures.test/1.jpg',
    extraImages: ['https://pictures.test/2.jpg'],
  };

  test('a product is created, listed, found, changed and deleted', async () => {
    const created = await shop.owner.post('/api/products', fields);
    const product = created.body;
    expect([created.status, product]).toMatchObject([
      201,
      {
        ...fields,
        _id: expect.any(String),
        rating: 0,
        reviews: 0,
        slug: 'indigo-dabu-saree',
        unit: 'piece',
      },
    ]);

    const list = await shop.guest.get('/api/products');
    expect([list.headers.get('content-type'), list.body]).toEqual([
      expect.stringContaining('application/json'),
      [product],
    ]);
    expect(await ok(get(product._id))).toEqual(product);
    expect(await ok(shop.guest.get('/api/products?name=Indigo%20Dabu%20Saree'))).toEqual([product]);
    expect(await ok(shop.guest.get('/api/products?name=Nothing'))).toEqual([]);
    expect(await ok(shop.guest.get('/api/products/search?q=dabu'))).toEqual([product]);

    const changes = {
      ...fields,
      name: 'Dabu Saree',
      price: 1900,
      stock: 2,
      featured: false,
      category: 'Kota',
      extraImages: [],
    };
    expect(await ok(put(product, changes))).toMatchObject({
      ...changes,
      _id: product._id,
      slug: product.slug,
    });

    expect((await shop.owner.delete(`/api/products/${product._id}`)).status).toBe(200);
    expect(await get(product._id)).toMatchObject({
      status: 404,
      body: { message: 'Product not found' },
    });
    expect(await ok(put(product, { status: 'live' }))).toMatchObject({ stock: 2 });
  });

  test('categories are listed, added and deleted, but not while in use', async () => {
    const names = (await ok(shop.guest.get('/api/categories'))).map(({ name }) => name);
    expect(names).toEqual([
      'Cotton',
      'Silk',
      'Crape',
      'Kota',
      'Georgette',
      'Tusser',
      'Handlooms',
      'new-arrivals',
      'ceo-collections',
    ]);
    expect((await shop.owner.post('/api/categories', { name: 'Linen' })).body.message).toBe(
      'Category name and image are required',
    );

    const linen = await ok(
      shop.owner.post('/api/categories', { name: 'Linen', image: fields.image }),
    );
    expect(linen).toEqual({
      weight: null,
      _id: expect.any(String),
      name: 'Linen',
      slug: 'linen',
      image: fields.image,
    });
    expect(
      (await shop.owner.post('/api/categories', { name: 'LINEN', image: fields.image })).status,
    ).toBe(409);

    const product = await shop.addProduct({ category: 'linen' });
    await ok(shop.owner.put(`/api/categories/${linen._id}`, { name: 'Flax' }));
    expect((await ok(get(product._id))).category).toBe('Flax');
    expect((await shop.owner.delete(`/api/categories/${linen._id}`)).body.code).toBe(
      'category_in_use',
    );
    await ok(put(product, { category: 'Silk' }));
    await ok(shop.owner.delete(`/api/categories/${linen._id}`));
    expect(await ok(shop.guest.get('/api/categories'))).toHaveLength(9);
  });

  test.each([
    [{ category: '' }, 'Please select a category'],
    [{ category: 'Velvet' }, 'There is no category called "Velvet". Add it first.'],
    [{ price: undefined }, 'Please fill in the price field.'],
    [{ price: 0 }, 'A product needs a price above 0'],
    [{ price: 9.999 }, 'at most two decimal places'],
    [{ stock: -1 }, 'The stock field needs at least 0.'],
    [{ image: 'javascript:alert(1)' }, 'Please give a web address'],
    [{ extraImages: ['/1', '/2', '/3', '/4'] }, 'at most 3 extra images'],
  ])('%j is refused', async (fault, message) => {
    const { status, body } = await shop.owner.post('/api/products', { ...fields, ...fault });
    expect([status, body.message]).toEqual([400, expect.stringContaining(message)]);
  });

  test('lists are filtered, sorted and paged', async () => {
    for (const price of [300, 100, 200, 400])
      await shop.addProduct({ category: 'Tusser', price, stock: price / 50 });
    const { body, headers } = await shop.guest.get(
      '/api/products?category=tusser&maxPrice=300&sort=price-desc&limit=2&page=2',
    );
    expect([body.map(({ price }) => price), headers.get('x-total-count')]).toEqual([[100], '3']);
    expect(await ok(shop.guest.get('/api/products?category=tusser&maxStock=4'))).toMatchObject([
      { stock: 4 },
      { stock: 2 },
    ]);
  });
});

test('a form opened before a sale fixes its typo and leaves the piece sold', async () => {
  const product = await shop.addProduct({ name: 'Slik Saree', stock: 1 });
  await buy(shop, product._id);
  expect(await ok(put(product, { name: 'Silk Saree' }))).toMatchObject({
    name: 'Silk Saree',
    stock: 0,
  });
  expect(await put(product, { name: 'Lost', stock: 2, expectedStock: 1 })).toMatchObject({
    status: 409,
    body: { code: 'stock_conflict', stock: 0 },
  });
  expect(await ok(get(product._id))).toMatchObject({ name: 'Silk Saree', stock: 0 });
});

test('a piece sent again under one key is listed once, and a changed one is refused', async () => {
  const piece = { name: 'Only Patola', category: 'Silk', price: 9000, stock: 1 };
  const add = (body) => shop.owner.with({ 'idempotency-key': 'tap' }).post('/api/products', body);
  const [first, second] = await Promise.all([ok(add(piece)), ok(add(piece))]);
  expect(second._id).toBe(first._id);
  expect(await add({ ...piece, price: 9500 })).toMatchObject({
    status: 409,
    body: { code: 'key_reused' },
  });
  expect(await ok(shop.guest.get('/api/products/search?q=patola'))).toMatchObject([piece]);
});

test('every product has its own link, and an old link never opens another', async () => {
  const name = 'Soft Silk Saree';
  const [first, second] = await Promise.all([shop.addProduct({ name }), shop.addProduct({ name })]);
  await ok(shop.owner.delete(`/api/products/${first._id}`));
  const others = [];
  for (const each of [name, 'बनारसी साड़ी', '50/50 Silk #2', 'Export'])
    others.push(await shop.addProduct({ name: each }));
  expect(others.map(({ slug }) => slug)).toEqual([
    'soft-silk-saree-3',
    'बनारसी-साड़ी',
    '50-50-silk-2',
    'export-2',
  ]);

  const renamed = await ok(put(second, { name: 'Rani Silk', slug: 'Rani Silk' }));
  const newcomer = await shop.addProduct({ name, slug: second.slug });
  for (const { slug, _id } of [second, renamed, newcomer, ...others])
    expect((await ok(get(slug)))._id).toBe(_id);
  expect((await get(first.slug)).status).toBe(404);
});

test('the stock history says what moved, by how much and why', async () => {
  const cloth = await shop.addProduct({ unit: 'metre', stock: 5.5 });
  const { order } = await buy(shop, cloth._id);
  await ok(put(cloth, { stock: 7 }));
  expect(await ok(shop.owner.get(`/api/products/${cloth._id}/stock-history`))).toMatchObject([
    { reason: 'edit', change: 2.5, balance: 7, order: null, by: expect.any(String) },
    { reason: 'order', change: -1, balance: 4.5, order: { _id: order._id, number: order.number } },
    { reason: 'edit', change: 5.5, balance: 5.5 },
  ]);
});

test('stock can stop being counted and start again, and always equals its ledger', async () => {
  const product = await shop.addProduct({ stock: 4 });
  expect(await ok(put(product, { stock: null }))).toMatchObject({ stock: 99, stockCounted: false });
  expect(await ok(put(product, { stock: 0 }))).toMatchObject({ stock: 0, stockCounted: true });
  expect(await ok(put(product, { stock: 2 }))).toMatchObject({ stock: 2 });
  await expectStockToEqualItsLedger(shop.db);
});

test('a bulk edit changes every product, or none', async () => {
  const variants = [999, 1200].map((price) => ({ title: String(price), price, stock: 1 }));
  const [sized, plain, unpriced] = [
    await shop.addProduct({ variants, collections: ['Kota'] }),
    await shop.addProduct({ price: 500 }),
    await shop.addProduct({ name: 'Unpriced', price: 0, status: 'draft' }),
  ];
  const bulk = (products, changes) =>
    shop.owner.post('/api/products/bulk', { ids: products.map(({ _id }) => _id), changes });

  const changes = {
    pricePercent: 10,
    stock: 3,
    joinCollection: 'new-arrivals',
    leaveCollection: 'kota',
  };
  expect(await ok(bulk([sized, plain], changes))).toEqual({ updated: 2 });
  expect(await ok(get(sized._id))).toMatchObject({
    collections: ['new-arrivals'],
    stock: 6,
    variants: [{ price: 1099 }, { price: 1320 }],
  });

  expect((await bulk([plain, unpriced], { status: 'live', featured: true })).body.message).toMatch(
    /^Unpriced: .* price above 0/,
  );
  expect(await ok(get(plain._id))).toMatchObject({ price: 550, featured: false });
});
