import { HOUR } from '@pallu/rules';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { orderBody } from '../../testing/orders';

const shop = useShop();
const picture = () =>
  sharp({ create: { width: 40, height: 60, channels: 3, background: 'red' } })
    .png()
    .toBuffer();

describe('a form left open', () => {
  const save = (seen, changes, keep) =>
    shop.owner.put(`/api/products/${seen._id}`, { ...seen, ...changes, seen, keep });
  const withSizes = () =>
    shop.addProduct({ variants: ['S', 'M'].map((title) => ({ title, stock: 2 })) });
  const choose = ({ body }, side) => Object.fromEntries(body.conflicts.map(({ id }) => [id, side]));
  const priced = (variant, price) => ({ ...variant, price, regularPrice: price });
  const LARGE = { title: 'L', price: 900, stock: 4 };

  test('keeps the size that someone else added, and lets go of the one that they removed', async () => {
    const seen = await withSizes();
    const [small, medium] = seen.variants;
    await ok(save(seen, { variants: [small, LARGE], removeVariants: [medium._id] }));
    const saved = await ok(save(seen, { name: 'Mine', variants: [priced(small, 1500), medium] }));
    expect(saved).toMatchObject({ name: 'Mine', variants: [{ price: 1500 }, LARGE] });
  });

  test('asks about a removed size that she changed, and makes it again if she keeps it', async () => {
    const seen = await withSizes();
    const [small, medium] = seen.variants;
    await ok(save(seen, { variants: [small], removeVariants: [medium._id], tags: ['theirs'] }));
    const mine = { variants: [small, priced(medium, 1500)], tags: ['mine'] };
    const asked = await save(seen, mine);
    expect(asked.body.conflicts).toMatchObject([{ entry: 'M', theirs: null }]);
    expect(await ok(save(seen, mine, choose(asked, 'mine')))).toMatchObject({
      tags: ['theirs', 'mine'],
      variants: [{ title: 'S' }, { title: 'M', price: 1500, stock: 2 }],
    });
  });

  test('does not bring back the sold stock of a removed size', async () => {
    const seen = await withSizes();
    const [small, medium] = seen.variants;
    const cart = [{ id: seen._id, variantId: medium._id, quantity: 2 }];
    await ok(shop.guest.post('/api/checkout/orders', orderBody(cart)));
    await ok(shop.owner.put(`/api/products/${seen._id}`, { removeVariants: [medium._id] }));
    const mine = { variants: [small, priced(medium, 1500)] };
    const saved = await ok(save(seen, mine, choose(await save(seen, mine), 'mine')));
    expect(saved.variants[1]).toMatchObject({ title: 'M', price: 1500, stock: 0 });
  });

  test('restocks a piece once, though it sells before her lost save is sent again', async () => {
    const seen = await shop.addProduct({ stock: 0 });
    const restock = (form) => ok(save(form, { variants: [{ ...form.variants[0], stock: 1 }] }));
    await shop.wait(HOUR);
    await restock(seen);
    await ok(shop.guest.post('/api/checkout/orders', orderBody([seen])));
    const reopened = await restock(seen);
    expect(reopened.stock).toBe(0);
    expect((await restock(reopened)).stock).toBe(1);
  });

  test('asks a second admin who restocks a piece that has been restocked and sold', async () => {
    const seen = await shop.addProduct({ stock: 0 });
    const mine = { variants: [{ ...seen.variants[0], stock: 1 }] };
    const second = await shop.newUser();
    await ok(shop.owner.patch('/api/users/update-role', { email: second.email, role: 'admin' }));
    const restock = (keep) =>
      second.put(`/api/products/${seen._id}`, { ...seen, ...mine, seen, keep });
    await shop.wait(HOUR);
    await ok(save(seen, mine));
    await ok(shop.guest.post('/api/checkout/orders', orderBody([seen])));
    const asked = await restock();
    expect(asked.body.conflicts).toMatchObject([{ mine: 1, theirs: 0 }]);
    expect((await ok(restock(choose(asked, 'theirs')))).stock).toBe(0);
    expect((await ok(restock(choose(asked, 'mine')))).stock).toBe(1);
  });

  test('never reads one admin’s price or stock in the other’s unit', async () => {
    const byTheMetre = () => ({ unit: 'metre' });
    const dearer = ({ variants }) => ({ variants: [priced(variants[0], 4200)] });
    const restocked = ({ variants }) => ({ variants: [{ ...variants[0], stock: 30 }] });
    const renamed = () => ({ name: 'Renamed' });
    const both = (seen) => ({ ...byTheMetre(), ...dearer(seen) });
    async function inTurn(first, second) {
      const seen = await shop.addProduct();
      await ok(save(seen, first(seen)));
      return (await save(seen, second(seen))).body;
    }
    for (const other of [dearer, restocked]) {
      expect((await inTurn(byTheMetre, other)).code).toBe('unit_conflict');
      expect((await inTurn(other, byTheMetre)).code).toBe('unit_conflict');
    }
    const merged = { name: 'Renamed', unit: 'metre', price: 4200 };
    expect(await inTurn(both, renamed)).toMatchObject(merged);
    expect(await inTurn(renamed, both)).toMatchObject(merged);
  });

  test('never reads one admin’s rupees off as the other’s percentage', async () => {
    const seen = await ok(
      shop.owner.post('/api/coupons', { code: 'BOTH', kind: 'amount', value: 100 }),
    );
    const put = (changes, keep) =>
      shop.owner.put(`/api/coupons/${seen._id}`, { ...seen, ...changes, seen, keep });
    await ok(put({ value: 75 }));
    const mine = { kind: 'percent', value: 10, minimum: 500 };
    const keep = choose(await put(mine), 'theirs');
    expect(await ok(put(mine, keep))).toMatchObject({ kind: 'amount', value: 75, minimum: 500 });
    await ok(shop.owner.delete(`/api/coupons/${seen._id}`));
  });

  test('changes the fee of a zone that someone else has renamed', async () => {
    const put = (zone, seen) =>
      ok(shop.owner.patch('/api/settings', { shipping: { zones: [zone] }, seen }));
    const { zones } = (await put({ name: 'South', states: ['Kerala'], fee: 80 })).shipping;
    await put({ ...zones[0], name: 'Kerala' }, { shipping: { zones } });
    const { shipping } = await put({ ...zones[0], fee: 120 }, { shipping: { zones } });
    expect(shipping.zones).toMatchObject([{ name: 'Kerala', fee: 120 }]);
  });

  test('corrects a name, and leaves the address that an order to be collected has got', async () => {
    await ok(shop.owner.patch('/api/settings', { shipping: { collectAt: 'The studio' } }));
    const body = orderBody([await shop.addProduct()]);
    const { order } = await ok(shop.guest.post('/api/checkout/orders', body));
    const correct = (changes) => ok(shop.owner.patch(`/api/orders/${order._id}`, changes));
    const { name, address, collect } = await correct({ collect: true });
    await correct({ address: body.address });
    expect(
      await correct({ name: 'Meena', collect, seen: { name, address, collect } }),
    ).toMatchObject({ name: 'Meena', collect: false, address: body.address });
  });

  test('adds a size once, though it is sent again', async () => {
    const seen = await withSizes();
    const add = () => ok(save(seen, { variants: [...seen.variants, LARGE] }));
    expect((await add()).variants).toEqual((await add()).variants);
  });

  test('asks about a stock that a sale has brought to the very figure that she typed', async () => {
    const seen = await shop.addProduct({ stock: 2 });
    await ok(shop.guest.post('/api/checkout/orders', orderBody([seen])));
    const { body } = await save(seen, { variants: [{ ...seen.variants[0], stock: 1 }] });
    expect(body.conflicts).toMatchObject([{ was: 2, mine: 1, theirs: 1 }]);
  });

  test('asks again if the field changes once more before she answers', async () => {
    const seen = await shop.addProduct();
    await ok(save(seen, { name: 'Theirs' }));
    const keep = choose(await save(seen, { name: 'Mine' }), 'mine');
    await ok(shop.owner.put(`/api/products/${seen._id}`, { name: 'A third' }));
    expect((await save(seen, { name: 'Mine' }, keep)).body.conflicts).toMatchObject([
      { theirs: 'A third' },
    ]);
  });

  test('asks whether a deleted product comes back with her changes', async () => {
    const seen = await shop.addProduct();
    await ok(shop.owner.delete(`/api/products/${seen._id}`));
    expect((await shop.owner.put(`/api/products/${seen._id}`, { name: 'Mine' })).status).toBe(404);
    const asked = await save(seen, { name: 'Mine' });
    expect((await save(seen, { name: 'Mine' }, choose(asked, 'theirs'))).status).toBe(404);
    expect(await ok(save(seen, { name: 'Mine' }, choose(asked, 'mine')))).toMatchObject({
      name: 'Mine',
      status: 'live',
    });
  });

  test('leaves one running sale, with both changes', async () => {
    const seen = await ok(
      shop.owner.post('/api/sales', {
        name: 'Diwali',
        percent: 10,
        startsOn: '2026-11-02',
        endsOn: '2026-11-09',
        productIds: ['none'],
      }),
    );
    await shop.wait(HOUR);
    await Promise.all(
      [{ percent: 20 }, { name: 'Deepavali' }].map((changes) =>
        ok(shop.owner.put(`/api/sales/${seen._id}`, { ...seen, ...changes, seen })),
      ),
    );
    expect(await ok(shop.owner.get('/api/sales'))).toMatchObject([
      { name: 'Deepavali', percent: 20, state: 'running' },
      { percent: 10, state: 'ended' },
    ]);
  });
});

test('a cost is for staff alone', async () => {
  const { _id, slug } = await shop.addProduct({ name: 'Costed', cost: 1234.56 });
  expect(await ok(shop.owner.get(`/api/products/${_id}`))).toMatchObject({
    cost: 1234.56,
    variants: [{ cost: 1234.56 }],
  });
  const packer = await shop.newUser();
  await ok(shop.owner.patch('/api/users/update-role', { email: packer.email, role: 'packer' }));
  for (const caller of [shop.guest, packer, shop.owner.with({ origin: shop.config.shopUrl })]) {
    for (const path of ['/api/products', `/api/products/${slug}`, '/api/products/search?q=costed'])
      expect(JSON.stringify(await ok(caller.get(path))), path).toMatch(/^(?!.*1234\.56).*Costed/);
  }
});

describe('no dead ends, and no ghosts', () => {
  test('a product is restored though its category is gone, and a renamed category keeps its links', async () => {
    const { _id: id } = await ok(
      shop.owner.post('/api/categories', {
        name: 'Old Weaves',
        image: 'https://pictures.test/a.jpg',
      }),
    );
    await ok(shop.owner.put(`/api/categories/${id}`, { name: 'New Weaves' }));
    expect(await ok(shop.guest.post('/api/old-links', { path: '/fabrics/old%20weaves' }))).toEqual({
      to: '/fabrics/old-weaves',
    });

    const { _id } = await shop.addProduct({ category: 'New Weaves' });
    await ok(shop.owner.delete(`/api/products/${_id}`));
    await ok(shop.owner.delete(`/api/categories/${id}`));
    expect(await ok(shop.owner.put(`/api/products/${_id}`, { status: 'draft' }))).toMatchObject({
      category: 'Other',
    });
  });

  test('a list price that was hidden does not come back, and a duplicate gets the add-ons', async () => {
    const { _id } = await shop.addProduct({ price: 2000, listPrice: 2500 });
    await ok(shop.owner.put(`/api/products/${_id}`, { price: 3000 }));
    expect(
      (await ok(shop.owner.put(`/api/products/${_id}`, { price: 2000 }))).listPrice,
    ).toBeNull();

    await ok(shop.owner.post('/api/add-ons', { name: 'Tassels', price: 100, productIds: [_id] }));
    const copy = await shop.addProduct({ addOnsOf: _id });
    expect(await ok(shop.guest.get(`/api/products/${copy._id}/add-ons`))).toMatchObject([
      { name: 'Tassels' },
    ]);
  });

  test('a published lot is renamed, withdrawn and published again', async () => {
    const { _id, sheet } = await ok(shop.owner.post('/api/lots'));
    const path = `/api/lots/${_id}`;
    const pieces = [{ photos: [{ key: 'a', takenAt: 0 }], price: 900, name: 'Lot Piece' }];
    await ok(shop.owner.put(path, { ...sheet, title: 'Friday', category: 'Silk', pieces }));
    const form = new FormData();
    form.set('file', new Blob([await picture()]), 'a.png');
    await ok(shop.owner.put(`${path}/photos/a`, form));
    await ok(shop.owner.post(`${path}/publish`, {}));
    const statuses = () =>
      Promise.all(
        ['lot-pages/friday', 'products/lot-piece'].map(
          async (each) => (await shop.guest.get(`/api/${each}`)).status,
        ),
      );

    expect((await ok(shop.owner.patch(path, { title: 'Saturday' }))).title).toBe('Saturday');
    expect((await ok(shop.owner.post(`${path}/withdraw`))).status).toBe('withdrawn');
    expect(await statuses()).toEqual([404, 404]);
    await ok(shop.owner.post(`${path}/publish`, {}));
    expect(await statuses()).toEqual([200, 200]);
  });

  async function publishedLot(...photosOfPieces) {
    const { _id, sheet } = await ok(shop.owner.post('/api/lots'));
    const path = `/api/lots/${_id}`;
    const pieces = photosOfPieces.map((keys) => ({
      photos: [...keys].map((key) => ({ key, takenAt: 0 })),
      price: 900,
      name: '',
    }));
    await ok(shop.owner.put(path, { ...sheet, category: 'Silk', pieces }));
    const form = new FormData();
    form.set('file', new Blob([await picture()]), 'a.png');
    for (const key of photosOfPieces.join(''))
      await ok(shop.owner.put(`${path}/photos/${key}`, form));
    return { path, ...(await ok(shop.owner.post(`${path}/publish`, {}))) };
  }

  test('a piece that she hid stays hidden when its lot is published again', async () => {
    const { path, products } = await publishedLot('a', 'b', 'c');
    const set = (index, status) =>
      ok(shop.owner.put(`/api/products/${products[index]._id}`, { status }));
    await set(0, 'draft');
    for (let tap = 0; tap < 2; tap++) await ok(shop.owner.post(`${path}/withdraw`));
    await set(1, 'live');
    await set(1, 'draft');
    const again = await ok(shop.owner.post(`${path}/publish`, {}));
    expect(again.products.map(({ status }) => status)).toEqual(['draft', 'draft', 'live']);
  });

  test('a lot’s piece keeps six photos, and can still be edited', async () => {
    const [{ _id, extraImages }] = (await publishedLot('abcdef')).products;
    expect(extraImages).toHaveLength(5);
    await ok(shop.owner.put(`/api/products/${_id}`, { name: 'Six Views', extraImages }));
  });

  test('a banner’s phone picture is removed', async () => {
    const form = new FormData();
    form.set('carouselId', 'carousel1');
    for (const field of ['image', 'mobileImage'])
      form.set(field, new Blob([await picture()]), 'a.png');
    await ok(shop.owner.post('/api/upload-carousel', form));
    for (const field of ['image', 'mobileImage']) form.delete(field);
    form.set('remove', 'mobileImage');
    await ok(shop.owner.post('/api/upload-carousel', form));
    expect(await ok(shop.guest.get('/api/carousel-images'))).toMatchObject([
      { imageUrl: expect.stringContaining('/media/'), mobileImageUrl: '' },
    ]);
  });

  test('a new coupon with a deleted one’s code starts unused', async () => {
    const { _id: id } = await shop.addProduct({ stock: 5 });
    for (let round = 0; round < 2; round++) {
      const { _id } = await ok(
        shop.owner.post('/api/coupons', { code: 'ONCE', kind: 'percent', value: 10, maxUses: 1 }),
      );
      const order = orderBody([], {
        cartItems: [{ id, quantity: 1 }],
        paymentMethod: 'cod',
        coupon: 'ONCE',
      });
      await ok(shop.guest.post('/api/checkout/orders', order));
      expect((await ok(shop.owner.get('/api/coupons')))[0].uses).toBe(1);
      await ok(shop.owner.delete(`/api/coupons/${_id}`));
    }
  });
});
