import { DAY, dayOf, MINUTE } from '@pallu/rules';
import { describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';

const shop = useShop();
const { place } = orderActions(shop);

const read = ({ _id }) => ok(shop.owner.get(`/api/products/${_id}`));
const put = ({ _id }, body) => shop.owner.put(`/api/products/${_id}`, body);
const stocks = ({ variants }) => variants.map(({ title, stock }) => `${title}:${stock}`).join(' ');
const addKurta = () =>
  shop.addProduct({ variants: ['S', 'M', 'L'].map((title) => ({ title, price: 900, stock: 2 })) });

describe.each([
  ['without `seen`', () => undefined],
  ['with the record as `seen`', (product) => product],
  ['with one variant as `seen`', ({ variants }) => ({ variants: [variants[1]] })],
])('%s', (_how, seenOf) => {
  test('an edit of one variant leaves the others in their places', async () => {
    const kurta = await addKurta();
    const variants = [{ _id: kurta.variants[1]._id, stock: 7 }];
    expect(stocks(await ok(put(kurta, { variants, seen: seenOf(kurta) })))).toBe('S:2 M:7 L:2');
  });

  test('a new variant joins them', async () => {
    const kurta = await addKurta();
    const variants = [{ title: 'XL', price: 950, stock: 1 }];
    const after = await ok(put(kurta, { variants, seen: seenOf(kurta) }));
    expect(stocks(after).split(' ').sort()).toEqual(['L:2', 'M:2', 'S:2', 'XL:1']);
  });

  test('one goes when it is named, also when asked twice, but never the last', async () => {
    const kurta = await addKurta();
    const ids = kurta.variants.map(({ _id }) => _id);
    const remove = (removeVariants) => put(kurta, { removeVariants, seen: seenOf(kurta) });
    for (let tap = 0; tap < 2; tap++) expect(stocks(await ok(remove([ids[0]])))).toBe('M:2 L:2');
    expect((await remove(ids)).body.fields).toHaveProperty('removeVariants');
    expect(stocks(await read(kurta))).toBe('M:2 L:2');
  });
});

test("a plain product's first sizes take the place of its nameless variant", async () => {
  const variants = ['S', 'M'].map((title) => ({ title, price: 900, stock: 1 }));
  expect(stocks(await ok(put(await shop.addProduct(), { variants })))).toBe('S:1 M:1');
});

test('an unknown field is refused by its path, and nothing is saved', async () => {
  const kurta = await addKurta();
  const variants = [{ _id: kurta.variants[0]._id, stok: 1 }];
  const { status, body } = await put(kurta, { name: 'Other', title: 'x', rating: 5, variants });
  expect([status, Object.keys(body.fields)]).toEqual([400, ['title', 'rating', 'variants.0.stok']]);
  expect(body.message).toContain('stok');
  expect(await read(kurta)).toEqual(kurta);
});

test('a record passes as it was read, to change it or to copy it, unless a name is added', async () => {
  const kurta = await addKurta();
  expect((await ok(put(kurta, { ...kurta, name: 'Other' }))).name).toBe('Other');
  expect(stocks(await ok(shop.owner.post('/api/products', kurta)))).toBe('S:2 M:2 L:2');
  expect(Object.keys((await put(kurta, { ...kurta, stok: 1 })).body.fields)).toEqual(['stok']);
});

test('an unknown filter is refused to staff and keys, and passed over for a shopper', async () => {
  for (const caller of [shop.owner, await shop.newKey('orders', 'catalogue')])
    for (const url of ['/api/products?sku=A', '/api/orders?updatedSince=2027-01-01']) {
      const { status, body } = await caller.get(url);
      expect([status, body.message]).toEqual([400, expect.stringMatching(/sku|updatedSince/)]);
    }
  await ok(shop.guest.get('/api/products?gbraid=1'));
});

test('a record that is sent back after a sale does not undo it', async () => {
  const saree = await shop.addProduct({ stock: 1 });
  await shop.wait(MINUTE);
  await place([saree]);
  const variants = saree.variants.map(({ title, stock }) => ({ title, stock }));
  for (const old of [
    saree,
    { ...saree, seen: { name: saree.name } },
    { updatedAt: saree.updatedAt, variants },
  ])
    expect((await put(saree, { ...old, name: 'Renamed' })).body.code).toBe('stock_conflict');
  expect(await ok(put(saree, { ...(await read(saree)), name: 'Renamed' }))).toMatchObject({
    stock: 0,
  });
});

test("a sale moves a product's `updatedAt`", async () => {
  const saree = await shop.addProduct();
  await shop.wait(MINUTE);
  await place([saree]);
  expect(Date.parse((await read(saree)).updatedAt) - Date.parse(saree.updatedAt)).toBe(MINUTE);
});

test.each([
  ['deleted', 404, ({ _id }) => shop.owner.delete(`/api/products/${_id}`)],
  ['hidden', 409, (kurta) => put(kurta, { status: 'draft' })],
  ['priced anew', 409, (kurta) => put(kurta, { variants: [{ title: 'S', price: 990 }] })],
  ['left without a size', 409, (kurta) => put(kurta, { removeVariants: [kurta.variants[0]._id] })],
])('an old record is refused once its product is %s', async (_what, status, change) => {
  const kurta = await addKurta();
  await shop.wait(MINUTE);
  await ok(change(kurta));
  const variants = kurta.variants.map(({ title, stock, price }) => ({ title, stock, price }));
  for (const old of [
    kurta,
    { ...kurta, seen: { name: kurta.name } },
    { updatedAt: kurta.updatedAt, variants },
  ])
    expect((await put(kurta, old)).status).toBe(status);
});

describe('the regular price', () => {
  const regular = ({ variants }) => variants.map(({ regularPrice }) => regularPrice);
  const copy = (record) => shop.owner.post('/api/products', record);
  async function readOnOffer(fields) {
    const product = await shop.addProduct(fields);
    const today = dayOf(shop.clock.now());
    const offer = { name: 'Today', percent: 30, startsOn: today, endsOn: today };
    await ok(shop.owner.post('/api/sales', { ...offer, productIds: [product._id] }));
    return read(product);
  }

  test.each([
    [{}, [2000]],
    [{ variants: ['S', 'M'].map((title) => ({ title, stock: 1 })) }, [2000, 2000]],
  ])('outlasts a record that was read during an offer', async (fields, prices) => {
    const old = await readOnOffer(fields);
    expect(old.price).toBe(1400);
    expect(regular(await ok(copy(old)))).toEqual(prices);
    await shop.wait(DAY);
    expect(regular(await ok(copy(old)))).toEqual(prices);
    const saved = await ok(put(old, { ...old, name: 'Renamed' }));
    expect([regular(saved), saved.listPrice]).toEqual([prices, null]);
    const line = { id: old._id, variantId: old.variants[0]._id, quantity: 1 };
    expect((await place([line])).subtotal).toBe(2000);
  });

  test.each(['price', 'regularPrice'])('follows `%s` in a whole record', async (name) => {
    for (const send of [put, (_saree, record) => copy(record)]) {
      const [top, inner] = [await shop.addProduct(), await shop.addProduct()];
      expect(regular(await ok(send(top, { ...top, [name]: 2500 })))).toEqual([2500]);
      const variants = [{ ...inner.variants[0], [name]: 1750 }];
      expect(regular(await ok(send(inner, { ...inner, variants })))).toEqual([1750]);
    }
    const kurta = await addKurta();
    expect((await put(kurta, { ...kurta, [name]: 2500 })).status).toBe(400);
  });

  test.each([undefined, { price: 2000 }])('does not go back on a repeat, seen %j', async (seen) => {
    const saree = await shop.addProduct();
    const edit = { price: 2500, regularPrice: 2000, seen };
    await ok(put(saree, edit));
    expect((await put(saree, edit)).status).toBe(400);
    expect((await read(saree)).price).toBe(2500);
  });

  test.each([false, true])('nor does that of a variant, with updatedAt %s', async (isDated) => {
    const kurta = await addKurta();
    const [{ _id }] = kurta.variants;
    const edit = {
      variants: [{ _id, price: 1200, regularPrice: 900 }],
      seen: { variants: [{ _id, price: 900 }] },
      updatedAt: isDated ? kurta.updatedAt : undefined,
    };
    await shop.wait(MINUTE);
    await ok(put(kurta, edit));
    expect((await put(kurta, edit)).status).toBe(400);
    expect(regular(await read(kurta))).toEqual([1200, 900, 900]);
  });

  test('is refused beside an old `price` that a repeat would save in its place', async () => {
    const saree = await readOnOffer();
    const [{ _id }] = saree.variants;
    const prices = { price: 1400, regularPrice: 2500 };
    const seen = { regularPrice: 2000 };
    for (const edit of [
      prices,
      { ...prices, seen },
      {
        variants: [{ _id, ...prices }],
        seen: { variants: [{ _id, ...seen }] },
        updatedAt: saree.updatedAt,
      },
    ])
      expect((await put(saree, edit)).body.fields).toHaveProperty('regularPrice');
    const covered = { ...prices, seen: { ...seen, price: 1400 } };
    for (let time = 0; time < 2; time++)
      expect(regular(await ok(put(saree, covered)))).toEqual([2500]);
  });

  test('is refused in an undated record whose `seen` has only one of its two prices', async () => {
    const old = { ...(await read(await shop.addProduct())), updatedAt: undefined };
    const { price, regularPrice, variants } = old;
    const edit = { ...old, price: 2500 };
    for (const seen of [{ price, regularPrice }, { variants }])
      expect((await put(old, { ...edit, seen })).body.fields).toHaveProperty('seen');
    for (let time = 0; time < 2; time++)
      expect(regular(await ok(put(old, { ...edit, seen: old })))).toEqual([2500]);
  });

  test('is lowered during an offer without leaving the old one struck out', async () => {
    const old = await readOnOffer();
    await ok(put(old, { ...old, regularPrice: 1500 }));
    await shop.wait(DAY);
    expect(await read(old)).toMatchObject({ price: 1500, listPrice: null });
  });

  test('is asked for by name where a price may be that of an offer that has ended', async () => {
    const old = await readOnOffer({ listPrice: 3000 });
    await shop.wait(DAY);
    for (const edit of [old, { price: 1400 }])
      expect((await put(old, edit)).body.message).toContain('regularPrice');
    expect((await ok(put(old, { regularPrice: 1400 }))).price).toBe(1400);
  });
});
