import { MINUTE } from '@pallu/rules';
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
