import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { ok, useShop } from '../../../testing';
import {
  buy,
  catalogueOf,
  exportedRows,
  importAny,
  imported,
  importFile,
  savedByExcel,
  warned,
} from '../../../testing/imports';

const shop = useShop();
const preview = (file, query = '') => importAny(shop, file, `?dryRun=true${query}`);
const named = async (name) => (await catalogueOf(shop)).findLast((each) => each.name === name);

async function workbook(sheets, edits = {}) {
  const parts = unzipSync(await writeExcelFile(sheets).toBuffer());
  for (const [path, [from, to]] of Object.entries(edits))
    parts[path] = strToU8(strFromU8(parts[path]).replace(from, to));
  return zipSync(parts);
}

describe('a column of price, stock or visibility', () => {
  test.each([
    ['MRP (INR),Your selling price (INR),Stock', '2999,1199,2', { price: 1199, listPrice: 2999 }],
    ['Price (Wholesale),Price (Retail),Qty', '700,1199,2', { price: 1199 }],
    ['MRP,ISP,Quantity', '2999,1199,2', { price: 1199, listPrice: 2999 }],
    ['Purchase rate,GST rate,Sale rate,Min stock,Closing stock', '700,5,1199,9,2', { price: 1199 }],
    ['Price (USD),Price (INR),Stock', '15,1199,2', { price: 1199 }],
    ['Price (per metre),Stock (metres)', '349,12.5', { unit: 'metre', stock: 12.5 }],
    ['Price,Stock', '349,12.5 mtr', { unit: 'metre', stock: 12.5 }],
    ['Price,availability', '900,out of stock', { stock: 0 }],
    ['Price,Current stock quantity', '900,0', { stock: 0 }],
    ['Price,In stock', '900,Yes', { stock: null }],
    ['Price,In stock', '900,No', { stock: 0 }],
    ['Price,Stock,Weave,Rating,Sold qty,Notes', '900,2,Ikat,4.5,0,Sold as a pair', {}],
    ['Price,Closing stock,Outward qty', '900,2,7', {}],
    ['Price,Vendor', '900,Loom House', { stock: null }],
    ['Price,Stock,Listing Status', '900,2,INACTIVE', { draft: true }],
  ])('%s is understood', async (headings, cells, card) => {
    expect(await preview(`Name,${headings}\nRed Silk,${cells}`)).toMatchObject({
      doubts: [],
      products: [{ draft: false, stock: 2, unit: 'piece', ...card }],
    });
  });

  test.each([
    ['MRP,Hamara daam,Stock', '2999,1199,2'],
    ['Price,Festival price,Stock', '2999,1199,2'],
    ['Price per dozen,Stock', '2400,2'],
    ['Price (excl GST),Stock', '900,2'],
    ['Price,Discount %,Stock', '900,20,2'],
    ['Price,Godown', '900,0'],
    ['Price,Stock (boxes)', '900,2'],
    ['Price,Stock Jaipur,Stock Delhi', '900,2,0'],
    ['Price,Stock,Gone?', '900,2,yes'],
    ['Price,Stock,Remarks', '900,2,SOLD'],
    ['Price,Stock,Remarks', '1,299,5'],
    ['MRP,Price with GST,Stock', '2999,1199,1'],
    ['MRP,Total price,Stock', '2999,1199,1'],
    ['MRP,Buy now price,Stock', '2999,1199,1'],
    ['Rate,Customer pays,Stock', '700,1199,1'],
    ['Price,Deal,Stock', '2999,20%,1'],
    ['Price,GST extra,Stock', '1000,5%,1'],
    ['Price,Sale price,Sale ends,Stock', '900,500,2020-01-01,1'],
    ['Price,Curr,Stock', '15,USD,1'],
    ['Price,Per,Stock', '150,dozen,10'],
    ['Amount,Qty', '500,5'],
    ['Price,Stock M', '900,2'],
    ['Price,Size S,Size M', '900,0,0'],
    ['Price,Number left', '900,0'],
    ['Price,Stock level', '900,OOS'],
    ['Price,Bacha hua', '900,khatam'],
    ['Price,Qty,Qty sold', '900,1,1'],
    ['Price,Qty,Sold to', '900,1,A buyer'],
    ['Price,Stock,Show on website', '900,1,nahi'],
    ['Price,Stock,Notes', '900,1,do not list'],
  ])('%s is not, and makes drafts', async (headings, cells) => {
    expect(await preview(`Name,${headings}\nRed Silk,${cells}`)).toMatchObject({
      doubts: expect.arrayContaining([expect.any(String)]),
      products: [{ draft: true }],
    });
  });

  test('one piece marked as sold is noticed, however far down', async () => {
    const rows = 'Plain,900,1,soft\n'.repeat(300);
    const { doubts } = await preview(
      `Name,Price,Stock,Remarks\n${rows}Gone,900,1,sold at the fair`,
    );
    expect(doubts).toEqual([expect.stringContaining('"Remarks" may hold what is on sale')]);
  });

  test('a remembered mapping does not hide a new note that a piece has sold', async () => {
    const mapping = JSON.stringify({ name: 'Maal', price: 'Daam' });
    await importAny(shop, 'Maal,Daam,Tippani\nNoted,900,soft', '', { mapping });
    const later = 'Maal,Daam,Tippani\nLater,900,sold';
    expect((await preview(later)).products).toMatchObject([{ draft: true }]);
    expect((await importAny(shop, later, '?dryRun=true', { mapping })).doubts).toEqual([]);
  });

  test('confirming the columns puts the drafts on sale, and is remembered', async () => {
    const file = 'Name,MRP,Hamara daam,Stock\nDoubtful,2999,1199,1';
    const { mapping } = await importAny(shop, file);
    expect(await named('Doubtful')).toMatchObject({ status: 'draft' });
    const chosen = JSON.stringify({ ...mapping, price: 'Hamara daam', listPrice: 'MRP' });
    expect(await importAny(shop, file, '', { mapping: chosen })).toMatchObject({ created: 0 });
    expect(await named('Doubtful')).toMatchObject({ status: 'live', price: 1199 });
    expect((await preview('Stock,Name,MRP,Hamara daam\n1,Next,900,500')).products).toMatchObject([
      { price: 500, draft: false },
    ]);
  });
});

test.each([
  ['is in another currency', () => 'Name,Price (USD)\nRed Silk,15'],
  ['No price column', () => 'Name,Selling price,Retail price\nRed Silk,900,1200'],
  ...[
    ['XFD1048576', '50,000 rows'],
    ['XFD3', '1,000 columns'],
    ['ALL40000', '10,00,000 cells'],
  ].map(([cell, limit]) => [
    `more than ${limit}`,
    () =>
      workbook(
        [
          {
            sheet: 'A',
            data: [
              ['Name', 'Price'],
              ['Red Silk', 900],
            ],
          },
        ],
        {
          'xl/worksheets/sheet1.xml': [
            '</sheetData>',
            `<row r="${cell.slice(3)}"><c r="${cell}"><v>1</v></c></row></sheetData>`,
          ],
        },
      ),
  ]),
])('a file is refused whole: %s', async (cause, make) => {
  const { status, body } = await importFile(shop, await make());
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test.each([
  [
    'split at its comma',
    'name,category,price,stock,description,image,extraImages\nRed Silk,Silk,1,299,5,Nice,https://pictures.test/a.jpg',
  ],
  ['question marks', 'name,price\n???? ?????,900'],
  ['must be in rupees', 'name,price,currency\nRed Silk,15,USD'],
  ['No product in the shop', 'SKU,Price\nnone-such,900'],
])('a row is refused: %s', async (cause, file) => {
  expect(await preview(file)).toMatchObject({
    created: 0,
    failed: [{ row: 2, message: expect.stringContaining(cause) }],
  });
});

test('a workbook’s hidden sheet is passed over, its hidden rows are asked about, and dollars are refused', async () => {
  const file = await workbook(
    [
      {
        sheet: 'Old',
        data: [
          ['Name', 'Price', 'Stock', 'Category'],
          ['Long Gone', 100, 1, 'Silk'],
        ],
      },
      {
        sheet: 'Now',
        data: [
          ['Name', 'Price'],
          ['Shown', { value: 900, format: '[$₹-4009] #,##0' }],
          ['Filtered', 800],
          ['Abroad', { value: 15, format: '"$"#,##0.00' }],
        ],
      },
    ],
    {
      'xl/workbook.xml': ['name="Old"', 'name="Old" state="hidden"'],
      'xl/worksheets/sheet2.xml': ['<row r="3"', '<row hidden="1" r="3"'],
    },
  );
  expect(await preview(file)).toMatchObject({
    hiddenRows: 1,
    products: [{ name: 'Shown', price: 900 }],
    failed: [
      { message: expect.stringContaining('hidden') },
      { message: expect.stringContaining('"$15"') },
    ],
  });
  expect((await preview(file, '&includeHiddenRows=true')).created).toBe(2);
});

test('tax classes are guessed aloud, and categories that end alike stay apart', async () => {
  const report = await importAny(
    shop,
    'Name,Category,Price,Stock,HSN\nAnarkali,Sarees > Cotton,3000,1,6204\nMulmul,Fabrics > Cotton,300,1,5208',
  );
  expect(report.guesses).toContainEqual({
    message: expect.stringContaining('garment, going by the HSN'),
    rows: [2],
  });
  expect([await named('Anarkali'), await named('Mulmul')]).toMatchObject([
    { taxClass: 'garment', category: 'Cotton (Sarees)' },
    { taxClass: 'fabric', category: 'Cotton (Fabrics)' },
  ]);
});

test.each([
  [
    'tally',
    'Loom House\nStock Summary\nParticulars,1-Apr-26 to 31-Oct-26,,\n,Closing Balance,,\n,Quantity,Rate,Value\nTally Ikat,25.5 Mtr,210.00/Mtr,5355.00\nGrand Total,,,5355.00',
    { name: 'Tally Ikat', status: 'draft', price: 0, cost: 210, unit: 'metre', stock: 25.5 },
  ],
  [
    'vyapar',
    'Item name*,Item code,Default Mrp,Sale price,Purchase price,Current stock quantity,Minimum stock quantity,Tax Rate,Inclusive Of Tax,Base Unit (x)\nVyapar Stole,V1,1500,1000,600,2.5,9,GST@5%,N,PIECES',
    { name: 'Vyapar Stole', status: 'live', price: 1050, listPrice: 1500, cost: 600, stock: 2 },
  ],
  [
    'wix',
    'handleId,fieldType,name,productImageUrl,collection,price,surcharge,visible,discountMode,discountValue,inventory,weight,productOptionName1,productOptionDescription1\np1,Product,Wix Ring,a~mv2.jpg,Rings;New,1000,,true,PERCENT,10,0,0.08,Size,S;M\np1,Variant,,,,,,true,,,3,,,S\np1,Variant,,,,,200,false,,,4,,,M',
    {
      name: 'Wix Ring',
      weight: 80,
      collections: ['New'],
      variants: [
        { title: 'S', price: 900, stock: 3 },
        { price: 1080, listPrice: 1200, stock: 0 },
      ],
    },
  ],
  [
    'meta',
    'id,title,availability,condition,price,sale_price,sale_price_effective_date,image_link,item_group_id,size\nm1,Meta Kurta,in stock,new,999.00 INR,499.00 INR,,https://pictures.test/a.jpg,g,S\nm2,Meta Kurta,out of stock,new,999.00 INR,499.00 INR,2020-01-01T00:00+05:30/2020-01-09T00:00+05:30,https://pictures.test/a.jpg,g,M',
    {
      name: 'Meta Kurta',
      optionName: 'Size',
      variants: [
        { title: 'S', price: 499, stockCounted: false },
        { price: 999, stock: 0 },
      ],
    },
  ],
  [
    'sheet',
    'styleGroupId,vendorSkuCode,vendorArticleName,articleType,Brand Size,MRP,ISP,GTIN,Quantity,Front Image,Back Image\n1,MY-S,Market Kurta,Kurtas,S,2999,1199,8901234567890,2,https://pictures.test/f.jpg,https://pictures.test/b.jpg\n1,MY-M,Market Kurta,Kurtas,M,2999,1199,,0,,',
    {
      name: 'Market Kurta',
      status: 'live',
      extraImages: ['https://pictures.test/b.jpg'],
      variants: [{ sku: 'MY-S', barcode: '8901234567890', price: 1199 }, { stock: 0 }],
    },
  ],
  [
    'woocommerce',
    'ID,Type,Name,Published,Regular price,Stock,Tags,Weight (kg)\n7,simple,Pending Saree,2,900,1,"Bridal, Red",.65',
    { name: 'Pending Saree', status: 'draft', tags: ['bridal', 'red'], weight: 650 },
  ],
])('a file from %s is read, and again changes nothing', async (format, file, product) => {
  expect(await importAny(shop, file)).toMatchObject({ kind: 'products', format, created: 1 });
  expect(await named(product.name)).toMatchObject(product);
  expect(await importAny(shop, `${file}\n`)).toMatchObject({ created: 0, unchanged: 1 });
});

describe('importing again', () => {
  const SHOPIFY = `Handle,Title,Type,Status,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Grams,Cost per item,Variant Barcode,SEO Title
again,Again,Silk,active,Size,S,AG-S,shopify,1,900,450.0,400,'00123,Buy Again
again,,,,,M,AG-M,shopify,1,900,450.0,420,,
again,,,,,L,AG-L,shopify,1,900,450.0,420,,`;

  test('after a lost answer, a sheet without ids adds nothing twice', async () => {
    const file = 'name,price,stock\nOnly One,900,1';
    await imported(shop, file);
    await buy(shop, (await named('Only One'))._id);
    expect(await imported(shop, file)).toMatchObject({ created: 0, unchanged: 1 });
    expect(await named('Only One')).toMatchObject({ stock: 0 });
  });

  test('a cell that is as it was last imported changes nothing, in any column', async () => {
    await imported(shop, SHOPIFY);
    const { _id, variants, ...made } = await named('Again');
    expect({ ...made, variants }).toMatchObject({
      weight: 450,
      seoTitle: 'Buy Again',
      variants: [{ cost: 400, barcode: '00123' }, {}, {}],
    });
    const edits = [{ _id: variants[0]._id, title: 'Small', price: 950 }, { _id: variants[1]._id }];
    await ok(
      shop.owner.put(`/api/products/${_id}`, {
        name: 'Anew',
        status: 'draft',
        category: 'Cotton',
        variants: edits,
        removeVariants: [variants[2]._id],
      }),
    );
    await imported(shop, 'SKU,Stock\nAG-S,0');
    const edited = await named('Anew');
    expect(edited.variants[0].stock).toBe(0);
    expect(await imported(shop, SHOPIFY)).toMatchObject({ unchanged: 1 });
    expect(await named('Anew')).toEqual(edited);
  });

  test('a list of SKUs or codes and prices updates, and adds nothing', async () => {
    const { code } = await named('Only One');
    expect(await imported(shop, `SKU,Price\nAG-S,700\nAG-M,750\n${code},1100`)).toMatchObject({
      created: 0,
      failed: [],
    });
    expect([await named('Anew'), await named('Only One')]).toMatchObject([
      { variants: [{ title: 'Small', price: 700 }, { price: 750 }] },
      { price: 1100, variants: [{ sku: '' }] },
    ]);
  });

  test('a variant that was renamed in its source stays one', async () => {
    await imported(shop, SHOPIFY.replace(',M,AG-M', ',Medium,AG-M'));
    expect((await named('Anew')).variants).toMatchObject([
      { title: 'Small' },
      { title: 'Medium', stock: 1 },
    ]);

    const woo =
      'ID,Type,Name,Published,Regular price,Stock,Parent,Attribute 1 name,Attribute 1 value(s)\n1,variable,Woo Top,1,,,,Size,\n2,variation,,1,900,1,id:1,Size,S\n3,variation,,1,900,1,id:1,Size,M';
    await imported(shop, woo);
    await imported(shop, woo.replace('Size,S', 'Size,Small'));
    expect((await named('Woo Top')).variants).toMatchObject([{ title: 'Small' }, { title: 'M' }]);

    const bare = SHOPIFY.replaceAll(/AG-\w/g, '').replaceAll(/again/gi, 'bare');
    await imported(shop, bare);
    expect(
      warned(await imported(shop, bare.replace(',L,', ',Large,')), 'under a new name'),
    ).toEqual([4]);
    expect((await named('bare')).stock).toBe(3);
  });

  test('an old export changes only the cells that were edited, and carries the new fields', async () => {
    const fields = {
      cost: 800,
      barcode: '0089',
      weight: 600,
      seoTitle: 'Best',
      seoDescription: 'Of all',
    };
    const { _id } = await shop.addProduct({ name: 'Of a Lot', status: 'draft', ...fields });
    const [row] = (await exportedRows(shop)).filter(({ id }) => id === _id);
    await ok(shop.owner.put(`/api/products/${_id}`, { status: 'live', price: 2500 }));
    await imported(shop, savedByExcel([{ ...row, description: 'Edited' }]));
    expect(await named('Of a Lot')).toMatchObject({
      status: 'live',
      price: 2500,
      description: 'Edited',
    });
    await imported(shop, savedByExcel([{ ...row, id: 'elsewhere', name: 'Copied' }]));
    expect(await named('Copied')).toMatchObject(fields);
  });

  test('a renamed category does not capture its old name', async () => {
    const kota = (await ok(shop.guest.get('/api/categories'))).find(({ name }) => name === 'Kota');
    await ok(shop.owner.put(`/api/categories/${kota._id}`, { name: 'Doria' }));
    expect((await imported(shop, 'name,category,price\nNew Kota,Kota,900')).newCategories).toEqual([
      'Kota',
    ]);
  });
});

test('categories of one name under two parents stay apart from file to file', async () => {
  for (const [index, parent] of ['Sarees', 'Fabrics', 'Sarees', 'Fabrics'].entries())
    await imported(shop, `Name,Price,Stock,Category\nLinen ${index},900,1,${parent} > Linen`);
  expect((await catalogueOf(shop)).slice(-4).map(({ category }) => category)).toEqual([
    'Linen',
    'Linen (Fabrics)',
    'Linen',
    'Linen (Fabrics)',
  ]);
});

const WIX = 'handleId,fieldType,name,price,inventory,productOptionName1,productOptionDescription1';
test.each([
  [
    "Wix's colours",
    `${WIX}\na,Product,Wix Stole,900,,Color,#ffffff:White;#000000:Black\na,Variant,,,2,,#ffffff:White\na,Variant,,,1,,#000000:Black`,
    {
      name: 'Wix Stole',
      variants: [
        { title: 'White', stock: 2 },
        { title: 'Black', stock: 1 },
      ],
    },
  ],
  [
    "Wix's sizes that have no rows",
    `${WIX}\nb,Product,Wix Kurta,900,InStock,Size,S;M;L`,
    {
      name: 'Wix Kurta',
      variants: ['S', 'M', 'L'].map((title) => ({ title, stockCounted: false })),
    },
  ],
  [
    "Wix's one count for several sizes",
    `${WIX}\nc,Product,Wix Blouse,900,1,Size,S;M`,
    { name: 'Wix Blouse', stock: 1, variants: [{ title: 'S' }, { title: 'M' }] },
  ],
  [
    "Shopify's gift card",
    'Handle,Title,Status,Variant Price,Gift Card\ncard,Gift Card,active,500,TRUE',
    { name: 'Gift Card', status: 'draft' },
  ],
  [
    "Tally's summary of quantities",
    'Particulars,Quantity\nTally Dupatta,4',
    { name: 'Tally Dupatta', status: 'draft', stock: 4 },
  ],
  [
    'a name that asks',
    'name,price\nWhy Not ??? Saree,900',
    { name: 'Why Not ??? Saree', price: 900 },
  ],
  [
    "Meesho's price",
    'Product Name,Meesho Price,MRP\nMeesho Saree,450,999',
    { name: 'Meesho Saree', price: 450, status: 'live' },
  ],
])('%s come in as they are meant', async (_what, file, product) => {
  await ok(importFile(shop, file));
  expect((await ok(shop.owner.get('/api/products?status=all')))[0]).toMatchObject(product);
});

test('one column is not taken for both the price and the stock', async () => {
  const mapping = JSON.stringify({ name: 'Maal', price: 'Daam', stock: 'Daam' });
  const { body } = await importFile(shop, 'Maal,Daam\nSaree,700', '', { mapping });
  expect(body.message).toContain('both the price and the stock');
});
