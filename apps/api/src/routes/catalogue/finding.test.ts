import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '@pallu/rules';
import { describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { imported } from '../../testing/imports';
import { orderBody } from '../../testing/orders';

const REAL_FILES = process.env.REAL_FILES_DIR;

const shop = useShop({ gateway: true });
const get = (path) => ok(shop.guest.get(`/api/${path}`));
const names = async (path) => (await get(path)).map(({ name }) => name);
const aisle = async (slug) => (await get('aisles')).find((each) => each.slug === slug);

describe('search', () => {
  test('a word for the kind of thing narrows only where products say otherwise', async () => {
    for (const name of ['Bridal Kanjivaram in Red', 'Kanjivaram Dupatta', 'Plain Chanderi Saree'])
      await shop.addProduct({ name, category: 'Tusser' });
    for (const q of ['kanjeevaram saree', 'bridal saree'])
      expect(await names(`products/search?q=${q}`)).toEqual(['Bridal Kanjivaram in Red']);
    expect(await names('products/search?q=saree')).toEqual(['Plain Chanderi Saree']);
    expect(await names('products/search?q=bridal kanjivaram organza')).toEqual([]);
    expect(await names('products/search?q=bridal kanjivaram organza&nearest=true')).toEqual([
      'Bridal Kanjivaram in Red',
    ]);
  });

  test('the seller sees what was not found, until it can be', async () => {
    for (const q of [
      'Paithani',
      'paithani!',
      'organza',
      'chanderi',
      '98765 43210',
      'me@example.com',
    ])
      await ok(shop.guest.post('/api/missed-searches', { q }));
    const missed = () => ok(shop.owner.get('/api/missed-searches'));
    expect(await missed()).toMatchObject([
      { words: 'paithani', times: 2 },
      { words: 'organza', times: 1 },
    ]);
    await shop.addProduct({ name: 'Peacock Weave', category: 'Tusser', tags: ['Paithani'] });
    await ok(shop.owner.delete('/api/missed-searches/organza'));
    expect(await missed()).toEqual([]);
  });
});

describe('variants', () => {
  const variants = [
    { title: 'S / Red', price: 500, stock: 1 },
    { title: 'L / Green', price: 1500, stock: 1 },
    { title: 'XL / Mauve', price: 300, stock: 0 },
  ];
  let kurta;

  test('lists go by those that can be bought', async () => {
    kurta = await shop.addProduct({
      name: 'Kurta',
      category: 'Kota',
      optionName: 'Size / Colour',
      variants,
      tags: ['Office'],
      details: { fabric: 'Mul cotton, washed' },
    });
    await shop.addProduct({ name: 'Stole', category: 'Kota', price: 400, colours: ['red'] });
    expect(kurta).toMatchObject({
      price: 500,
      highestPrice: 1500,
      options: [
        { name: 'Size', values: ['S', 'L', 'XL'] },
        { name: 'Colour', values: ['Red', 'Green', 'Mauve'] },
      ],
      variants: [{ title: 'S / Red', options: ['S', 'Red'] }, {}, {}],
    });
    const lists = {
      'minPrice=1000&maxPrice=2000': ['Kurta'],
      'minPrice=600&maxPrice=1400': [],
      'maxPrice=350': [],
      'size=l&colour=green&tag=office&fabric=mul cotton': ['Kurta'],
      'size=l&colour=red': [],
      'size=xl': [],
    };
    for (const [filters, expected] of Object.entries(lists))
      for (const sort of ['newest', 'price-asc', 'price-desc'])
        expect(await names(`products?category=kota&sort=${sort}&${filters}`), filters).toEqual(
          expected,
        );
    expect(await names('products?category=kota&sort=price-asc')).toEqual(['Stole', 'Kurta']);
    expect(await names('products/search?category=kota&q=green kurta')).toEqual(['Kurta']);
    expect(await names('products/search?category=kota&q=mauve kurta')).toEqual([]);
  });

  test('each count is of what choosing it would list', async () => {
    expect(await get('products/facets?category=kota&colour=red')).toEqual({
      size: [{ value: 's', count: 1 }],
      fabric: [{ value: 'mul cotton', count: 1 }],
      tag: [{ value: 'office', count: 1 }],
      colour: [
        { value: 'red', count: 2 },
        { value: 'green', count: 1 },
      ],
      highestPrice: 1500,
    });
  });

  test('a card carries none of them, follows a sale, and the shown price can be sent back', async () => {
    const card = async () => (await get(`products?ids=${kurta._id}&cards=true`))[0];
    expect(await card()).toMatchObject({ variants: [], price: 500 });
    await ok(shop.owner.put(`/api/products/${kurta._id}`, { price: 500 }));
    const sold = kurta.variants.map(({ _id }, index) => ({ _id, stock: index === 1 ? 1 : 0 }));
    await ok(shop.owner.put(`/api/products/${kurta._id}`, { variants: sold }));
    expect(await card()).toMatchObject({ price: 1500, highestPrice: 1500 });
  });

  test('a title is not split unless the options are named', async () => {
    const { options } = await shop.addProduct({
      category: 'Crape',
      optionName: 'Colour',
      variants: ['Red / Gold', 'Blue / Silver'].map((title) => ({ title, stock: 1 })),
    });
    expect(options).toEqual([{ name: 'Colour', values: ['Red / Gold', 'Blue / Silver'] }]);
  });

  test('tags come from a Shopify file', async () => {
    await imported(
      shop,
      'Handle,Title,Type,Tags,Option1 Value,Variant Price\nikat,Ikat,Crape,"Gift, Handloom",Default Title,900',
    );
    expect((await get('products/ikat')).tags).toEqual(['gift', 'handloom']);
  });
});

describe('collections', () => {
  const change = (id, changes) => shop.owner.patch(`/api/collections/${id}`, changes);

  test('one gathers pieces by hand and by rule, between its dates', async () => {
    const image = 'https://example.com/yellow.jpg';
    const picked = await shop.addProduct({ name: 'Picked' });
    const tagged = await shop.addProduct({ name: 'Tagged', tags: ['pongal'], image });
    await shop.addProduct({ name: 'Too dear', tags: ['pongal'], price: 9000 });
    const edit = await ok(
      shop.owner.post('/api/collections', {
        title: 'Pongal Edit',
        add: [picked._id],
        rule: { tags: ['Pongal'], fabrics: ['silk'], maxPrice: 5000 },
        startsOn: '2026-11-03',
        endsOn: '2026-11-03',
      }),
    );
    expect(edit).toMatchObject({
      slug: 'pongal-edit',
      state: 'scheduled',
      count: 2,
      productIds: [picked._id],
    });
    const listed = async () => (await names('products?category=pongal-edit')).sort();
    expect([await aisle('pongal-edit'), await listed()]).toEqual([undefined, []]);

    await shop.wait(DAY);
    expect(await listed()).toEqual(['Picked', 'Tagged']);
    expect(await aisle('pongal-edit')).toMatchObject({
      title: 'Pongal Edit',
      collection: true,
      count: 2,
      image,
    });
    await ok(shop.owner.put(`/api/products/${tagged._id}`, { tags: [] }));
    expect(await listed()).toEqual(['Picked']);
    await ok(change(edit._id, { remove: [picked._id], add: [tagged._id] }));
    expect(await listed()).toEqual(['Tagged']);

    await shop.wait(DAY);
    expect(await aisle('pongal-edit')).toBeUndefined();
    await ok(shop.owner.delete(`/api/categories/${edit._id}`));
    expect((await change(edit._id, {})).status).toBe(404);
  });

  test('New Arrivals can fill itself and be retitled, and keeps its name on the wire', async () => {
    await shop.addProduct({ name: 'Fresh' });
    const { _id } = await aisle('new-arrivals');
    await ok(change(_id, { title: 'Just In', rule: { newDays: 2 } }));
    expect(await aisle('new-arrivals')).toMatchObject({ name: 'new-arrivals', title: 'Just In' });
    await shop.wait(DAY);
    expect(await names('products?category=new-arrivals')).toEqual(['Fresh']);
    await shop.wait(DAY);
    expect(await names('products?category=new-arrivals')).toEqual([]);
  });

  test.each([
    [{ title: 'CEO Collections' }, 'title'],
    [{ title: 'A', rule: {} }, 'rule'],
    [{ title: 'A', startsOn: '2026-12-02', endsOn: '2026-12-01' }, 'endsOn'],
    [{ title: 'A', add: ['unknown'] }, 'add'],
  ])('refuses %j', async (body, field) => {
    expect(Object.keys((await shop.owner.post('/api/collections', body)).body.fields)).toEqual([
      field,
    ]);
    expect(await aisle('a')).toBeUndefined();
  });
});

test('a piece that an unpaid order holds is its buyer’s to change, and is sold once paid', async () => {
  const saree = await shop.addProduct();
  const [buyer, other] = [await shop.newUser(), await shop.newUser()];
  await ok(buyer.post('/api/checkout/payment-link', orderBody([saree])));
  expect(await get(`products/${saree._id}`)).toMatchObject({ stock: 0, held: 1 });
  const add = async (user) => (await user.post('/api/users/cart', { productId: saree._id })).status;
  expect([await add(other), await add(buyer), await add(buyer)]).toEqual([409, 200, 409]);
  await shop.gateway.pay(shop.gateway.links().at(-1).id);
  expect(await get(`products/${saree._id}`)).toMatchObject({ stock: 0, held: 0 });
});

test('a share page names itself, since a static host has no preview to give', async () => {
  const { slug } = await shop.addProduct();
  expect((await shop.guest.get(`/share/${slug}`)).body).toContain(
    `og:url" content="${shop.config.apiUrl}/share/${slug}"`,
  );
});

test.skipIf(!REAL_FILES)(
  'a real shop’s 243 variants are three options, and its cards are light',
  async () => {
    await imported(shop, readFileSync(join(REAL_FILES, 'moving/shopify-three-options.csv')));
    const { options, variants } = await get('products/scarlet-bloom-kurthi');
    expect([variants.length, options.map(({ values }) => values.length)]).toEqual([243, [9, 9, 3]]);
    const cards = await get('products?sort=newest&limit=24&cards=true');
    expect(cards.flatMap((card) => card.variants)).toEqual([]);
    expect(JSON.stringify(cards).length).toBeLessThan(80_000);
  },
);
