import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../../testing';
import {
  buy,
  catalogueOf,
  imported,
  importFile,
  parseCsv,
  savedByExcel,
  warned,
} from '../../../../testing/imports';

const shop = useShop();

const OLDER =
  'Handle,Title,Body (HTML),Vendor,Product Category,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Image Src,Image Position,Status';
const NEWER =
  'URL handle,Title,Description,Vendor,Product category,Type,Published on online store,Option1 name,Option1 value,Option2 name,Option2 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,Product image URL,Image position,Status';
const ROWS = `
kurta,Block Print Kurta,"<p>Soft &amp; light</p><ul><li>Cotton</li></ul>",Loom,Apparel > Clothing > Kurtas,,TRUE,Size,S,Colour,Red,'0012,shopify,2,deny,1499.00,1999.00,https://pictures.test/2.jpg,2,Active
kurta,,,,,,,,M,,Red,,shopify,-3,continue,1599.00,,https://pictures.test/1.jpg,1,
kurta,,,,,,,,,,,,,,,,,https://pictures.test/3.jpg,3,
kurta,,,,,,,,,,,,,,,,,https://pictures.test/4.jpg,4,
kurta,,,,,,,,,,,,,,,,,https://pictures.test/5.jpg,5,
ikat,Ikat Saree,,Loom,,silk,true,Title,Default Title,,,,,0,deny,4200,,,,active
hidden,Hidden Saree,,Loom,,Silk,true,Title,Default Title,,,,shopify,1,deny,900,,,,draft
sample,Free Sample,,Loom,,,true,Title,Default Title,,,,shopify,5,deny,0.00,,,,active
stole,Stole,,Loom,,Stoles,true,Size,Short,,,,shopify,1,deny,500,,,,active
stole,,,,,,,,Long,,,,shopify,1,deny,,,,,
`;

const named = async (slug) => ok(shop.owner.get(`/api/products/${slug}`));

test('a preview says by row what would happen, alike for both sets of column names, and writes nothing', async () => {
  const preview = await imported(shop, OLDER + ROWS, '?dryRun=true');
  expect(preview).toMatchObject({
    format: 'shopify',
    created: 4,
    updated: 0,
    newCategories: ['Kurtas', 'Other'],
    extraImagesNeeded: 4,
    failed: [
      { row: 10, message: 'Left out with row 11, which belongs to the same product.' },
      { row: 11, message: 'The price is missing.' },
    ],
  });
  const topics = [
    'below zero',
    'never oversells',
    'did not track',
    'price is 0',
    '"Other"',
    'main picture and 3 more',
    'not imported: Vendor',
  ];
  expect(topics.map((words) => warned(preview, words))).toEqual([[3], [3], [7], [9], [9], [2], []]);

  const newer = await imported(shop, NEWER + ROWS, '?dryRun=true');
  expect([newer.products, newer.failed, newer.warnings]).toEqual([
    preview.products,
    preview.failed,
    preview.warnings,
  ]);
  expect(await catalogueOf(shop)).toEqual([]);
  expect(await ok(shop.guest.get('/api/categories'))).toHaveLength(9);
  expect(await imported(shop, OLDER + ROWS)).toEqual(preview);
});

test('variants, sale prices, drafts, uncounted stock and descriptions come through', async () => {
  expect(await catalogueOf(shop)).toMatchObject([
    {
      slug: 'kurta',
      category: 'Kurtas',
      description: 'Soft & light\n\n• Cotton',
      optionName: 'Size / Colour',
      image: 'https://pictures.test/1.jpg',
      extraImages: [2, 3, 4].map((n) => `https://pictures.test/${n}.jpg`),
      variants: [
        { title: 'S / Red', sku: '0012', price: 1499, listPrice: 1999, stock: 2 },
        { title: 'M / Red', price: 1599, listPrice: null, stock: 0 },
      ],
    },
    {
      slug: 'ikat',
      category: 'Silk',
      status: 'live',
      stock: 99,
      stockCounted: false,
      optionName: '',
      variants: [{ title: '' }],
    },
    { slug: 'hidden', status: 'draft' },
    { slug: 'sample', status: 'draft', price: 0, category: 'Other' },
  ]);
});

test('the same file again updates, and does not put a sold piece back on sale', async () => {
  const { _id, variants } = await named('kurta');
  await buy(shop, _id, variants[0]._id);
  const again = await imported(
    shop,
    OLDER + ROWS.replace('1499.00', '1399'),
    '?keepAllPictures=true',
  );
  expect(again).toMatchObject({ created: 0, updated: 4, extraImagesNeeded: null });
  expect(warned(again, "shop's figure was kept")).toEqual([2]);
  expect(await named('kurta')).toMatchObject({
    _id,
    extraImages: { length: 4 },
    variants: [{ _id: variants[0]._id, price: 1399, stock: 1 }, {}],
  });
  expect((await ok(shop.owner.get('/api/settings'))).catalog.maxExtraImages).toBe(4);

  await imported(shop, OLDER + ROWS.replace('shopify,2,', 'shopify,6,'));
  expect((await named('kurta')).stock).toBe(6);
});

test('a file without pictures leaves alone those that she has added since', async () => {
  const image = 'https://pictures.test/her-own.jpg';
  await ok(shop.owner.put(`/api/products/${(await named('ikat'))._id}`, { image }));
  await imported(shop, OLDER + ROWS);
  expect((await named('ikat')).image).toBe(image);
});

test('no damage to a file gets a server error', async () => {
  const scraps = [
    '"',
    ',',
    '\n',
    '\0',
    '-',
    '1e99',
    '9'.repeat(30),
    '\ud800',
    '<p>',
    'Title',
    '%',
    '__proto__',
    'x'.repeat(4000),
  ];
  const edits = fc.array(
    fc.tuple(fc.nat((OLDER + ROWS).length), fc.nat(12), fc.constantFrom(...scraps)),
    { minLength: 1, maxLength: 4 },
  );
  const neverFails = fc.asyncProperty(edits, async (damage) => {
    const file = damage.reduce(
      (text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut),
      OLDER + ROWS,
    );
    expect([200, 400]).toContain((await importFile(shop, file, '?dryRun=true')).status);
  });
  await fc.assert(neverFails, { seed: 1, numRuns: 120 });
});

test('refused rows can be downloaded, mended and sent again', async () => {
  const rows = parseCsv((await imported(shop, OLDER + ROWS)).refusedCsv);
  expect(rows.map((row) => row['Import problem'])).toEqual([
    expect.stringContaining('row 11'),
    'The price is missing.',
  ]);
  rows[1]['Variant Price'] = '650';
  expect(await imported(shop, savedByExcel(rows))).toMatchObject({
    created: 1,
    failed: [],
    refusedCsv: '',
  });
  expect((await named('stole')).variants).toMatchObject([{ price: 500 }, { price: 650 }]);
});

test('two copies of a file sent at once make each product once', async () => {
  const file = `${OLDER}\ntwin,Twin,,,,Silk,true,Title,Default Title,,,,shopify,1,deny,900,,,,active`;
  const reports = await Promise.all([imported(shop, file), imported(shop, file)]);
  expect(reports.map(({ created }) => created).sort()).toEqual([0, 1]);
});
