import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../platform/collections';
import { useShop } from '../../../testing';
import { catalogueOf, exportedRows, imported, savedByExcel } from '../../../testing/imports';

const FOLDER = process.env.REAL_FILES_DIR;

describe.skipIf(!FOLDER)('real shops’ exports (skipped without REAL_FILES_DIR)', () => {
  const shop = useShop();
  const read = (name) => readFile(join(FOLDER, `${name}.csv`));

  // Stock is that of the counted variants, with negatives raised to 0.
  test.each([
    ['shopify/official-apparel', 20, 22, 20, 1295, 0, 0, []],
    ['shopify/official-jewelery', 20, 23, 41, 980.74, 0, 0, []],
    ['shopify/official2017-apparel', 25, 96, 55, 10388, 457, 1, []],
    ['shopify/official2017-bicycles', 284, 1121, 1034, 135291.29, 48966, 58, []],
    ['shopify/new-columns-template', 2, 15, 1, 286.85, 513, 0, []],
    ['shopify/india-ijor-sarees', 7, 7, 59, 18714, 0, 0, []],
    ['shopify/india-citrix-suits', 3, 8, 4, 11992, 45, 0, []],
    ['woocommerce/official-sample_products', 16, 21, 21, 652, 0, 1, ['external', 'grouped']],
    [
      'woocommerce/real-pharmacy',
      938,
      938,
      930,
      18302360,
      0,
      0,
      Array(119).fill('price is missing'),
    ],
    ['woocommerce/demo-skinelle', 28, 32, 36, 1436, 0, 0, ['external', 'grouped']],
    ['listings/amazon-sarees', 315, 315, 0, 246137.46, 0, 0, []],
  ])('%s', async (name, products, variants, images, priceSum, stock, drafts, refused) => {
    const before = (await catalogueOf(shop)).length;
    const file = await read(name);
    const report = await imported(shop, file, '?keepAllPictures=true');
    const made = (await catalogueOf(shop)).slice(before);
    const offers = made.flatMap((product) => product.variants);

    expect({
      products: [report.created, made.length],
      variants: offers.length,
      images: made.flatMap(({ image, extraImages }) => [image, ...extraImages]).filter(Boolean)
        .length,
      priceSum: sum(offers, ({ price }) => Math.round(price * 100)) / 100,
      stock: sum(offers, (offer) => (offer.stockCounted ? offer.stock : 0)),
      drafts: made.filter(({ status }) => status === 'draft').length,
      refused: report.failed
        .map(({ message }) => /grouped|external|price is missing/.exec(message)?.[0] ?? message)
        .sort(),
    }).toEqual({
      products: [products, products],
      variants,
      images,
      priceSum,
      stock,
      drafts,
      refused,
    });
    expect(made.filter(({ description }) => /<\/?\w+>|&amp;|\\n/.test(description))).toEqual([]);
    if (report.format !== 'sheet')
      expect(await imported(shop, file)).toMatchObject({ created: 0, updated: products });
  });

  test('all of them together survive an export and import', async () => {
    const before = await catalogueOf(shop);
    expect(await imported(shop, savedByExcel(await exportedRows(shop)))).toMatchObject({
      created: 0,
      failed: [],
    });
    expect(await catalogueOf(shop)).toEqual(before);
  });

  test('a list without prices is told so', async () => {
    const { body } = await shop.owner.upload(
      '/api/products/import',
      'a.csv',
      await read('listings/stylepari-1000'),
    );
    expect(body.message).toContain('No price column was found');
  });
});
