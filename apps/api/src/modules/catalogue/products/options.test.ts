import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ok, startTestShop, useShop } from '../../../testing';
import {
  catalogueOf,
  exportedRows,
  imported,
  savedByExcel,
  warned,
} from '../../../testing/imports';

const shop = useShop();
const edit = ({ _id }, changes) => shop.owner.put(`/api/products/${_id}`, changes);
const newest = async () => (await catalogueOf(shop)).at(-1);

const PICKERS = [
  { name: 'Size', values: ['S / M'] },
  { name: 'Colour', values: ['Red', 'Blue'] },
];
const addKaftan = (fields) =>
  shop.addProduct({
    optionNames: ['Size', 'Colour'],
    variants: ['Red', 'Blue'].map((colour) => ({ options: ['S / M', colour], stock: 1 })),
    ...fields,
  });

describe('the size "S / M" in two colours', () => {
  test.each([
    [
      'Shopify',
      'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Price\na,Kaftan,Size,S / M,Colour,Red,900\na,,,S / M,,Blue,900',
    ],
    [
      'Wix',
      'handleId,fieldType,name,price,productOptionName1,productOptionDescription1,productOptionName2,productOptionDescription2\na,Product,Kaftan,900,Size,S / M,Colour,Red;Blue',
    ],
    [
      'WooCommerce',
      'ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)\n1,variable,Kaftan,,,,,,\n2,variation,,900,id:1,Size,S / M,Colour,Red\n3,variation,,900,id:1,Size,S / M,Colour,Blue',
    ],
    [
      'Meta',
      'id,title,availability,price,image_link,item_group_id,size,color\n1,Kaftan,in stock,900 INR,,g,S / M,Red\n2,Kaftan,in stock,900 INR,,g,S / M,Blue',
    ],
  ])('has two pickers from %s', async (_source, file) => {
    expect(await imported(shop, file)).toMatchObject({ created: 1 });
    expect(await newest()).toMatchObject({
      options: PICKERS,
      variants: [{ title: 'S / M / Red' }, { title: 'S / M / Blue' }],
    });
    expect(await imported(shop, file)).toMatchObject({ unchanged: 1 });
  });

  test('keeps them when it is sent back whole, and when a title is edited or added', async () => {
    const kaftan = await addKaftan();
    expect((await ok(edit(kaftan, kaftan))).options).toEqual(PICKERS);
    const [red, blue] = kaftan.variants;
    const variants = [
      red,
      { ...blue, title: 'L / Blue' },
      { title: 'L / Red', price: 9, stock: 1 },
    ];
    expect((await ok(edit(kaftan, { variants }))).variants.map(({ options }) => options)).toEqual([
      ['S / M', 'Red'],
      ['L', 'Blue'],
      ['L', 'Red'],
    ]);
  });

  test('keeps them through an export, here and in another shop', async () => {
    const { _id } = await addKaftan();
    const rows = (await exportedRows(shop)).filter(({ id }) => id === _id);
    expect(rows[0].variant).toBe('S \\/ M / Red');
    expect(await imported(shop, savedByExcel(rows))).toMatchObject({ unchanged: 1 });

    const other = await startTestShop();
    onTestFinished(() => other.close());
    await imported(other, savedByExcel(rows));
    expect(await catalogueOf(other)).toMatchObject([{ options: PICKERS }]);
  });

  test('gets them from its file, if it had come in with one', async () => {
    const file =
      'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Price\nb,Kaftan,Size,S / M,Colour,Red,900\nb,,,S / M,,Blue,900';
    await imported(shop, file);
    const flat = await ok(edit(await newest(), { optionNames: ['Size / Colour'] }));
    expect(flat.options).toHaveLength(1);
    await imported(shop, file);
    expect((await newest()).options).toEqual(PICKERS);
  });
});

test('a renamed colour keeps its picture', async () => {
  const image = 'https://pictures.test/red.jpg';
  const kaftan = await addKaftan({ optionPictures: [{ value: 'Red', image }] });
  const [red, blue] = kaftan.variants.map(({ _id }) => ({ _id }));
  const renamed = await ok(
    edit(kaftan, { variants: [{ ...red, options: ['S / M', 'Wine'] }, blue] }),
  );
  expect(renamed.optionPictures).toEqual([{ value: 'Wine', image }]);
});

describe('a SKU', () => {
  test('is refused to a second product, until the first is deleted', async () => {
    const first = await shop.addProduct({ name: 'First', sku: 'ONE' });
    const second = await shop.addProduct();
    const copy = { name: 'Copy', category: 'Silk', price: 9, stock: 1, sku: 'ONE' };
    for (const { status, body } of [
      await shop.owner.post('/api/products', copy),
      await edit(second, { sku: 'ONE' }),
    ])
      expect([status, body.message]).toEqual([400, expect.stringContaining(first.code)]);

    await ok(shop.owner.delete(`/api/products/${first._id}`));
    await ok(edit(second, { sku: 'ONE' }));
    expect((await edit(first, { status: 'draft' })).body.message).toContain(second.code);
  });

  test('that two products have already leaves both editable, and an import says why it cannot choose', async () => {
    await shop.addProduct({ sku: 'TWIN' });
    const twin = await shop.addProduct();
    await shop.db.transact((tx) =>
      tx.updateTable('variants').set({ sku: 'TWIN' }).where('productId', '=', twin._id).execute(),
    );
    await ok(edit(twin, { price: 5, sku: 'TWIN' }));
    for (const file of ['SKU,Price\nTWIN,700', 'Name,SKU,Price\nThird,TWIN,700'])
      expect((await imported(shop, file)).failed).toEqual([
        { row: 2, message: expect.stringContaining('Several products in the shop have') },
      ]);
  });

  test('that a file gives to two products stays with the first', async () => {
    const file = 'Handle,Title,Variant SKU,Variant Price\nx,X,SAME,900\ny,Y,SAME,900';
    for (const query of ['?dryRun=true', ''])
      expect(warned(await imported(shop, file, query), 'Another product has this SKU')).toEqual([
        3,
      ]);
    expect((await catalogueOf(shop)).slice(-2).map(({ variants }) => variants[0].sku)).toEqual([
      'SAME',
      '',
    ]);
  });
});

test('a product that is named like a route has its page', async () => {
  const { paths } = JSON.parse(
    readFileSync(new URL('../../../../openapi.json', import.meta.url), 'utf8'),
  );
  const words = Object.keys(paths).flatMap(
    (path) => /^\/api\/products\/([\w-]+)/.exec(path)?.[1] ?? [],
  );
  expect(words).toContain('facets');
  for (const name of words) {
    const { _id, slug } = await shop.addProduct({ name });
    expect(await ok(shop.guest.get(`/api/products/${slug}`)), name).toMatchObject({ _id });
  }
});
