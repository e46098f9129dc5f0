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
  test('keeps the size that someone else added, with its stock', async () => {
    const {
      _id,
      variants: [small],
    } = await shop.addProduct({ variants: [{ title: 'S', stock: 1 }] });
    const save = (body) => ok(shop.owner.put(`/api/products/${_id}`, body));
    await save({ variants: [{ _id: small._id }, { title: 'M', price: 900, stock: 4 }] });
    const saved = await save({
      variants: [{ _id: small._id, price: 1500 }],
      seenVariants: [small._id],
    });
    expect(saved.variants).toMatchObject([{ price: 1500 }, { title: 'M', stock: 4 }]);
  });

  test.each([
    [
      'coupons',
      { code: 'TWO', kind: 'percent', value: 10 },
      { value: 20 },
      { maxUses: 5 },
      { value: 30 },
    ],
    [
      'add-ons',
      { name: 'Fall', price: 100 },
      { price: 150 },
      { name: 'Fall and pico' },
      { price: 90 },
    ],
  ])(
    'changes only what it touched in %s, and shows a conflict',
    async (kind, fields, theirs, other, same) => {
      const seen = await ok(shop.owner.post(`/api/${kind}`, fields));
      const save = (changes) =>
        shop.owner.put(`/api/${kind}/${seen._id}`, { ...seen, ...changes, seen });
      await ok(save(theirs));
      expect(await ok(save(other))).toMatchObject({ ...theirs, ...other });
      expect((await save(same)).body.code).toBe('edit_conflict');
      await ok(save(theirs));
    },
  );

  test('does the same for announcements and lots', async () => {
    const seen = await ok(shop.guest.get('/api/announcements'));
    const announce = (changes) =>
      shop.owner.post('/api/announcements', { ...seen, ...changes, seen });
    await ok(announce({ messages: ['Theirs'] }));
    expect(await ok(announce({ isActive: true }))).toEqual({
      messages: ['Theirs'],
      isActive: true,
    });
    expect((await announce({ messages: ['Mine'] })).status).toBe(409);

    const { _id, sheet } = await ok(shop.owner.post('/api/lots'));
    const save = (changes) =>
      shop.owner.put(`/api/lots/${_id}`, { ...sheet, ...changes, seen: sheet });
    await ok(save({ title: 'Theirs' }));
    await ok(save({ note: 'Mine' }));
    expect((await save({ title: 'Mine' })).status).toBe(409);
    expect((await ok(shop.owner.get(`/api/lots/${_id}`))).sheet).toMatchObject({
      title: 'Theirs',
      note: 'Mine',
    });
  });

  test('cannot make a second running sale', async () => {
    const sale = {
      name: 'Diwali',
      percent: 10,
      startsOn: '2026-11-02',
      endsOn: '2026-11-09',
      productIds: ['none'],
    };
    const { _id } = await ok(shop.owner.post('/api/sales', sale));
    await shop.wait(HOUR);
    const edits = await Promise.all(
      [20, 30].map((percent) => shop.owner.put(`/api/sales/${_id}`, { ...sale, percent })),
    );
    expect(edits.map(({ status }) => status).sort()).toEqual([200, 409]);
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
