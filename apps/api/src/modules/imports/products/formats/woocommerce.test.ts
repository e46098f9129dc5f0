import { expect, test } from 'vitest';
import { useShop } from '../../../../testing';
import { catalogueOf, imported, warned } from '../../../../testing/imports';

const shop = useShop({ now: '2026-11-02T10:00:00+05:30' });

const FILE = `\uFEFFID,Type,SKU,Name,Published,Is featured?,Visibility in catalog,Short description,Description,Date sale price starts,Date sale price ends,In stock?,Stock,Sale price,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
21,variation,,Kurta - S,1,0,visible,,,,,1,4,900,1200,,,id:20,Size,S
10,"simple, virtual",A1,Silk &amp; Zari,1,1,visible,Short.,<p>One<br>\\nTwo</p>,2026-11-01 0:00:00,2026-11-02 23:59:59,1,,800,1000,"Sarees > Silk, Gifts\\, Small","https://pictures.test/1.jpg, https://pictures.test/2.jpg",,,
11,simple,A2,Sale Over,1,0,visible,,Line\\nLine,,2026-10-31 23:59:59,0,,800,1000,Uncategorized,,,,
12,simple,A3,Hidden,1,0,hidden,,,,,1,2,,500,Silk,,,,
13,simple,A4,Private,0,0,visible,,,,,1,2,,500,Silk,,,,
20,variable,K,Kurta,1,0,visible,,,,,1,3,,,Cotton,,,Size,"S, M, L"
22,variation,,Kurta - M,1,0,visible,,,,,1,parent,,1200,,,K,Size,M
23,variation,,Kurta - L,1,0,visible,,,,,1,parent,,1200,,,K,Size,L
30,grouped,G,Set,1,0,visible,,,,,1,,,,Silk,,,,
31,external,E,Elsewhere,1,0,visible,,,,,1,,,300,Silk,,,,
32,variation,,Orphan,1,0,visible,,,,,1,,,300,,,id:99,Size,S
33,simple,A5,Unpriced,1,0,visible,,,,,1,,,,Silk,,,,
34,simple,A6,Unclear,1,0,visible,,,,01/12/2026,1,,800,1000,Silk,,,,
`;

test('a WooCommerce export comes in, with each refused row accounted for', async () => {
  const report = await imported(shop, FILE);
  expect(report).toMatchObject({ format: 'woocommerce', created: 5 });
  expect(report.failed).toEqual([
    { row: 10, message: expect.stringContaining('grouped') },
    { row: 11, message: expect.stringContaining('external') },
    { row: 12, message: `This variation's parent, "id:99", is not in the file.` },
    { row: 13, message: 'The price is missing.' },
    { row: 14, message: 'The sale date "01/12/2026" is not clear. Write it as year-month-day.' },
  ]);
  expect(warned(report, 'shared one count')).toEqual([8, 9]);

  expect(await catalogueOf(shop)).toMatchObject([
    {
      name: 'Kurta',
      optionName: 'Size',
      variants: [
        { title: 'S', price: 900, listPrice: 1200, stock: 4 },
        { title: 'M', price: 1200, stock: 2 },
        { title: 'L', price: 1200, stock: 1 },
      ],
    },
    {
      name: 'Silk & Zari',
      description: 'Short.\n\nOne\nTwo',
      category: 'Silk',
      collections: ['Gifts, Small'],
      featured: true,
      price: 800,
      listPrice: 1000,
      stockCounted: false,
      extraImages: ['https://pictures.test/2.jpg'],
    },
    {
      name: 'Sale Over',
      description: 'Line\nLine',
      category: 'Other',
      price: 1000,
      listPrice: null,
      stock: 0,
    },
    { name: 'Hidden', status: 'draft' },
    { name: 'Private', status: 'draft' },
  ]);
  expect(await imported(shop, FILE)).toMatchObject({ created: 0, updated: 5 });
});
