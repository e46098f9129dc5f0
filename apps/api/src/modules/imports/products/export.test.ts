import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ok, startTestShop, useShop } from '../../../testing';
import {
  buy,
  catalogueOf,
  exportedRows,
  imported,
  savedByExcel,
  warned,
} from '../../../testing/imports';

const shop = useShop();
const ADD_ON = { name: 'Fall, and pico', price: 150 };
let tamil, kurta, cloth;

/** All that two shops can have in common. */
function essence(products) {
  return JSON.parse(
    JSON.stringify(products, (key, value) =>
      ['_id', 'createdAt', 'updatedAt', 'priorPrice'].includes(key) ? undefined : value,
    ),
  );
}

async function exported(product, changes = {}) {
  await shop.wait(1000);
  return (await exportedRows(shop))
    .filter(({ id }) => id === product._id)
    .map((row) => ({ ...row, ...changes }));
}

beforeAll(async () => {
  tamil = await shop.addProduct({
    name: 'காஞ்சிபுரம் பட்டு',
    description: 'Red, with a 4" border\nand <b>zari</b> &amp; more',
    image: 'https://pictures.test/w_1,h_2/a.jpg',
    extraImages: ['https://pictures.test/w_1,h_2/b.jpg', 'https://pictures.test/c.jpg'],
    colours: ['red', 'rani pink'],
    collections: ['new-arrivals', 'ceo-collections'],
    details: { fabric: 'Silk', care: '- Dry clean' },
    listPrice: 2500,
    featured: true,
    hsn: '5007',
  });
  kurta = await shop.addProduct({
    name: '=HYPERLINK("https://example.com")',
    optionName: 'Age',
    weight: 300,
    taxClass: 'garment',
    status: 'draft',
    variants: [
      { title: '6-8', sku: '00123', price: 900, stock: 2, weight: 250 },
      { title: '8-10', price: 950.5, stock: null },
    ],
  });
  cloth = await shop.addProduct({
    name: 'Ikat Yardage',
    unit: 'metre',
    minLength: 1.5,
    lengthStep: 0.25,
    price: 349,
    stock: 12.75,
  });
  await ok(shop.owner.post('/api/add-ons', { ...ADD_ON, productIds: [tamil._id] }));
  await ok(shop.owner.delete(`/api/products/${(await shop.addProduct({ name: 'Deleted' }))._id}`));
});

test('the export leads with the seven usual columns, and no cell of it can run or turn into a date', async () => {
  const { headers, body } = await shop.owner.get('/api/products/export');
  expect(headers.get('content-disposition')).toBe('attachment; filename="products.csv"');
  expect(body).toMatch(/^\uFEFFname,category,price,stock,description,image,extraImages,/);
  expect(await exportedRows(shop)).toMatchObject([
    { name: tamil.name, price: '2000', stock: '1', care: "'- Dry clean" },
    { name: `'${kurta.name}`, variant: "'6-8", sku: "'00123", stock: '2' },
    { variant: "'8-10", stock: '', price: '950.5' },
    { unit: 'metre', stock: '12.75' },
  ]);
});

test('saved in Excel and imported, all text is unchanged and nothing is doubled', async () => {
  const before = await catalogueOf(shop);
  expect(await imported(shop, savedByExcel(await exportedRows(shop)))).toMatchObject({
    created: 0,
    updated: 3,
    failed: [],
    warnings: [],
  });
  expect(await catalogueOf(shop)).toEqual(before);
});

test('metres, colours, codes, links and add-ons reach another shop', async () => {
  const other = await startTestShop();
  onTestFinished(() => other.close());
  await ok(other.owner.post('/api/add-ons', ADD_ON));
  const file = savedByExcel(await exportedRows(shop));
  expect(await imported(other, file)).toMatchObject({ created: 3, warnings: [] });
  expect(await imported(other, file)).toMatchObject({ created: 0, updated: 3 });

  const copies = await catalogueOf(other);
  expect(essence(copies)).toEqual(essence(await catalogueOf(shop)));
  expect(await ok(other.guest.get(`/api/products/${copies[0]._id}/add-ons`))).toMatchObject([
    ADD_ON,
  ]);
  expect(copies.map(({ code }) => code)).not.toContain((await other.addProduct()).code);
});

test('a stock cell left as exported does not put a piece sold meanwhile back on sale', async () => {
  const rows = await exported(tamil, { price: '2100' });
  await buy(shop, tamil._id);
  expect(warned(await imported(shop, savedByExcel(rows)), "shop's figure was kept")).toEqual([2]);
  expect(await ok(shop.guest.get(`/api/products/${tamil._id}`))).toMatchObject({
    price: 2100,
    stock: 0,
  });

  const [{ message }] = (await imported(shop, savedByExcel([{ ...rows[0], stock: '3' }]))).failed;
  expect(message).toContain('it is now 0');
  expect(await shop.stockOf(tamil)).toBe(0);
});

test('an edited stock cell counts once, however often its file is sent', async () => {
  const file = savedByExcel(await exported(tamil, { stock: '1' }));
  await imported(shop, file);
  await buy(shop, tamil._id);
  await imported(shop, file);
  expect(await shop.stockOf(tamil)).toBe(0);
  await imported(shop, savedByExcel(await exported(tamil, { stock: '1' })));
  expect(await shop.stockOf(tamil)).toBe(1);
});

test('an old export names what it would restock or show again, and what was deleted stays off sale', async () => {
  const piece = await shop.addProduct({ name: 'Sold at a Fair' });
  const path = `/api/products/${piece._id}`;
  const file = savedByExcel(await exported(piece, { exportedStock: '', exportedCells: '' }));
  await ok(shop.owner.put(path, { stock: 0, status: 'draft' }));
  const report = await imported(shop, file);
  expect(warned(report, 'the file restocks it')).toEqual([2]);
  expect(warned(report, 'the file makes it live')).toEqual([2]);

  await ok(shop.owner.delete(path));
  expect(warned(await imported(shop, file), 'restored as a draft')).toEqual([2]);
  expect(await ok(shop.owner.get(path))).toMatchObject({ status: 'draft' });
});

test('rows can be sorted, left out, renamed and copied into a new size', async () => {
  const [small, large] = await exported(kurta);
  await imported(
    shop,
    savedByExcel([
      { ...large, variant: '9-10' },
      { ...small, variant: '4-6', variantId: '' },
    ]),
  );
  expect((await ok(shop.owner.get(`/api/products/${kurta._id}`))).variants).toMatchObject([
    { _id: kurta.variants[0]._id, title: '6-8' },
    { _id: kurta.variants[1]._id, title: '9-10' },
    { title: '4-6', stock: 2 },
  ]);
  const [row] = await exported(cloth);
  const { failed } = await imported(shop, savedByExcel([row, { ...row, name: 'Another Yardage' }]));
  expect(failed[1].message).toContain('clear its id');
});

test('letters that a plain "CSV" save lost do not overwrite the real ones', async () => {
  const { failed } = await imported(
    shop,
    savedByExcel(await exported(tamil, { name: '??????????? ?????' })),
  );
  expect(failed).toEqual([{ row: 2, message: expect.stringContaining('CSV UTF-8') }]);
});

test('during a sale, the export has the regular price', async () => {
  await ok(
    shop.owner.post('/api/sales', {
      name: 'Diwali',
      percent: 10,
      startsOn: '2026-11-02',
      endsOn: '2026-11-03',
      productIds: [cloth._id],
    }),
  );
  expect((await ok(shop.guest.get(`/api/products/${cloth._id}`))).price).toBeLessThan(349);
  expect(await exported(cloth)).toMatchObject([{ price: '349', listPrice: '' }]);
});
