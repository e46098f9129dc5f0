import { MINUTE } from '@pallu/rules';
import { zipSync } from 'fflate';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { ok, useShop } from '../../../../testing';
import { catalogueOf, imported, importFile, warned } from '../../../../testing/imports';

const shop = useShop({ env: { LOG_LEVEL: 'silent' } });

const TABLE = [
  ['name', 'category', 'price', 'stock', 'description', 'image', 'extraImages'],
  [
    'Café “Noir” Saree',
    'Silk',
    '125000.5',
    '1',
    'Soft, "airy"\nand light',
    'https://pictures.test/1.jpg',
    'https://pictures.test/2.jpg,https://pictures.test/3.jpg',
  ],
  ['Kota Dupatta', 'New Arrivals', '690', '12', '', '', ''],
];

function csv(rows, separator = ',', newline = '\n') {
  const quote = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(quote).join(separator)).join(newline) + newline;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const [HEADINGS, FIRST, SECOND] = TABLE;

describe('files as people save them give the clean file’s products', () => {
  test.each([
    ['clean', () => csv(TABLE)],
    ['a byte order mark and CRLF', () => `\uFEFF${csv(TABLE, ',', '\r\n')}`],
    ['old Mac line ends', () => csv(TABLE, ',', '\r')],
    ['semicolons and decimal commas', () => csv(TABLE, ';').replace('125000.5', '125.000,50')],
    ['a sep= line', () => `sep=|\n${csv(TABLE, '|')}`],
    ['a space after each comma', () => csv(TABLE, ', ')],
    ['UTF-16 with tabs', () => utf16(`\uFEFF${csv(TABLE, '\t')}`)],
    ['UTF-16, big end first, unmarked', () => utf16(csv(TABLE)).swap16()],
    [
      'Windows-1252',
      () => Buffer.from(csv(TABLE).replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    ],
    [
      'other headings',
      () =>
        csv([
          [
            ' Product Name ',
            'CATEGORY',
            'Price (₹)',
            'Qty',
            'Description',
            'Image URL',
            'Extra images',
          ],
          FIRST,
          SECOND,
        ]),
    ],
    [
      'a title, empty rows and repeated headings',
      () => csv([['Stock list, December'], [], HEADINGS, FIRST, ['', '', ''], HEADINGS, SECOND]),
    ],
    [
      'rupee signs and Indian grouping',
      () => csv(TABLE).replace('125000.5', '"₹1,25,000.50"').replace('690', 'Rs. 690/-'),
    ],
    [
      'a workbook whose second sheet has the table',
      () => {
        const typed = TABLE.map((cells) => cells.map((cell) => Number(cell) || cell || null));
        return writeExcelFile([
          { sheet: 'Notes', data: [['Call the weaver']] },
          { sheet: 'Stock', data: [['December'], [], ...typed] },
        ]).toBuffer();
      },
    ],
  ])('%s', async (_how, make) => {
    expect(await imported(shop, await make())).toMatchObject({
      created: 2,
      failed: [],
      newCategories: [],
    });
    expect((await catalogueOf(shop)).slice(-2)).toMatchObject([
      {
        name: FIRST[0],
        category: 'Silk',
        price: 125000.5,
        stock: 1,
        description: FIRST[4],
        image: FIRST[5],
        extraImages: FIRST[6].split(','),
      },
      {
        name: SECOND[0],
        category: 'new-arrivals',
        price: 690,
        stock: 12,
        image: '',
        status: 'live',
      },
    ]);
  });
});

test('a bad row is refused with its cause, and the others come in', async () => {
  const report = await imported(
    shop,
    [
      'name,price,stock,image',
      'Good\t,５００,1,saree.jpg',
      'Blank,,1,',
      'Words,ask,1,',
      'Dollars,$20,1,',
      'Unclear,1.299,1,',
      'Unquoted,1,299,1,',
      ',500,1,',
      'Half,500,1.5,',
      'Vague,500,few,',
      'Minus,-5,1,',
      `${'x'.repeat(256)},500,1,`,
      'Total,9000,,',
    ].join('\n'),
  );
  expect(report.created).toBe(1);
  expect(report.failed.map(({ row, message }) => `${row} ${message}`)).toEqual(
    [
      '3 The price is missing.',
      '4 The price "ask" cannot be read',
      '5 The price "$20" cannot be read',
      '6 The price "1.299" cannot be read',
      '7 This row has more cells than there are headings',
      '8 The name is missing.',
      '9 Stock must be a whole number of pieces.',
      '10 The stock "few" cannot be read',
      '11 The price "-5" cannot be read',
      '12 The name field takes at most 255 characters.',
      '13 This row looks like a total',
    ].map((start) => expect.stringContaining(start)),
  );
  expect(warned(report, 'A picture was left out')).toEqual([2]);
});

test('a row is never matched by its name, and says so', async () => {
  const report = await imported(shop, 'name,price\nGood,700');
  expect(report).toMatchObject({ created: 1, updated: 0 });
  expect(
    ['already has a product', 'no stock column', '"Other"'].map((words) => warned(report, words)),
  ).toEqual([[2], [2], [2]]);
});

test('unknown headings are offered for mapping', async () => {
  const file = 'Ref,Maal,Daam,Tag\nK-1,Mapped Saree,900,1200';
  const refusal = await importFile(shop, file);
  expect([refusal.status, refusal.body]).toMatchObject([
    400,
    { code: 'columns_needed', columns: ['Ref', 'Maal', 'Daam', 'Tag'] },
  ]);

  const mapping = JSON.stringify({
    id: 'Ref',
    code: 'Ref',
    name: 'Maal',
    price: 'Daam',
    listPrice: 'Tag',
  });
  expect(await imported(shop, file, '', { mapping })).toMatchObject({ created: 1 });
  expect(await imported(shop, file.replace('900', '950'), '', { mapping })).toMatchObject({
    updated: 1,
  });
  expect((await catalogueOf(shop)).at(-1)).toMatchObject({
    name: 'Mapped Saree',
    code: 'K-1',
    price: 950,
    listPrice: 1200,
  });
  expect((await importFile(shop, file, '', { mapping: '{' })).body.message).toContain(
    'not valid JSON',
  );
});

test.each([
  ['no rows below its headings', 'name,price\n'],
  ['Row 3 has a quotation mark', 'name,price\nA,1\n"B,2\nC,3'],
  ['Row 2 is longer than 2 MB', `name,price\n"${'A,1\n'.repeat(700_000)}`],
  ['not a spreadsheet', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['not a spreadsheet', '%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n'],
  ['old .xls workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not an .xlsx workbook', zipSync({ 'products.csv': Buffer.from('name,price') })],
  [
    'more than 20,000 products',
    `name,price\n${Array.from({ length: 20_001 }, (_, n) => `A${n},1`).join('\n')}`,
  ],
  ['more than 50,000 rows', `name,price\n${'A,1\n'.repeat(50_001)}`],
])('a file is refused whole: %s', async (cause, content) => {
  const { status, body } = await importFile(shop, content);
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('in %s, one curly quote far down a plain file is read', async (_encoding, encode) => {
  const rows = `Plain,900,${'soft '.repeat(1000)}\n`.repeat(60);
  await imported(shop, encode(`name,price,description\n${rows}Weaver’s Own,900,\n`));
  expect((await catalogueOf(shop)).at(-1).name).toBe('Weaver’s Own');
});

test('only staff import and export', async () => {
  const user = await shop.newUser();
  expect((await user.upload('/api/products/import', 'a.csv', csv(TABLE))).status).toBe(403);
  expect((await shop.guest.get('/api/products/export')).status).toBe(401);
});

test('an import that the database cuts short goes on by itself, and makes each product once', async () => {
  const rows = Array.from(
    { length: 250 },
    (_, n) => `Batch ${n},100,1,${n === 150 || n === 151 ? 'clash' : ''}`,
  );
  const file = ['name,price,stock,barcode', ...rows].join('\n');
  await sql`create unique index clash on variants (barcode) where barcode = 'clash'`.execute(
    shop.db,
  );
  const { status } = await importFile(shop, file);
  await sql`drop index clash`.execute(shop.db);
  const made = async () => (await catalogueOf(shop)).filter(({ name }) => name.startsWith('Batch'));

  expect(status).toBe(500);
  expect((await made()).map(({ stock }) => stock)).toEqual(Array(120).fill(1));
  await shop.wait(MINUTE);
  expect((await made()).map(({ name }) => name)).toEqual(rows.map((row) => row.split(',')[0]));
  expect(await imported(shop, file)).toMatchObject({ created: 0, unchanged: 250 });
});

test('categories are imported as tolerantly, and can be undone', async () => {
  const file =
    'Our categories\n\nImage ; NAME\nhttps://pictures.test/a.jpg;Linen\n;Wool\nhttps://pictures.test/b.jpg;silk\nhttps://pictures.test/c.jpg;LINEN';
  expect(
    await ok(shop.owner.upload('/api/categories/import', 'c.csv', utf16(`\uFEFF${file}`))),
  ).toMatchObject({
    created: 1,
    updated: 1,
    failed: [
      { row: 5, message: 'Category name and image are required' },
      { row: 7, message: 'Row 4 is the same category.' },
    ],
  });
  const pictured = async () =>
    (await ok(shop.guest.get('/api/categories'))).filter(({ image }) => image);
  expect(await pictured()).toMatchObject([
    { name: 'Silk', image: 'https://pictures.test/b.jpg' },
    { name: 'Linen', image: 'https://pictures.test/a.jpg' },
  ]);
  const [{ _id }] = await ok(shop.owner.get('/api/moves'));
  await ok(shop.owner.post(`/api/moves/${_id}/undo`, {}));
  await shop.runJobs();
  expect(await pictured()).toEqual([]);
});
