import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../platform/collections';
import { ok, useShop } from '../../../testing';
import { catalogueOf, importAny } from '../../../testing/imports';

const FOLDER = process.env.REAL_FILES_DIR;

describe.skipIf(!FOLDER)(
  'real files that sellers move in with (skipped without REAL_FILES_DIR)',
  () => {
    const shop = useShop();

    /** Twice, since the second time must change nothing. */
    async function bring(name) {
      const before = (await catalogueOf(shop)).length;
      const file = await readFile(join(FOLDER, 'moving', name));
      const report = await importAny(shop, file);
      expect([report.failed, report.doubts]).toEqual([[], []]);
      expect(await importAny(shop, file)).toMatchObject({
        created: 0,
        unchanged: report.created + report.updated,
      });
      const made = (await catalogueOf(shop)).slice(before);
      return { report, made, variants: made.flatMap((product) => product.variants) };
    }
    const countedStock = (variants) =>
      sum(variants, (each) => (each.stockCounted ? each.stock : 0));

    test('Wix', async () => {
      const { made, variants } = await bring('wix-jewellery.csv');
      expect({
        products: made.length,
        drafts: made.filter(({ status }) => status === 'draft').length,
        variants: variants.length,
        stock: countedStock(variants),
        uncounted: variants.filter(({ stockCounted }) => !stockCounted).length,
        discounted: made.filter(({ listPrice }) => listPrice).length,
        prices: sum(made, ({ price }) => price),
      }).toEqual({
        products: 104,
        drafts: 11,
        variants: 151,
        stock: 2549,
        uncounted: 2,
        discounted: 15,
        prices: 40124,
      });
      expect(made[0]).toMatchObject({
        weight: 80,
        image: expect.stringMatching(/^https:\/\/static.wixstatic.com\/media\//),
      });
    });

    test('Vyapar', async () => {
      const { made } = await bring('vyapar-items.xlsx');
      const live = made.filter(({ status }) => status === 'live');
      expect([
        live.length,
        sum(live, ({ price }) => price),
        live.filter(({ stock }) => stock > 0).length,
      ]).toEqual([419, 38546, 309]);
      expect(made[0]).toMatchObject({ price: 5, cost: 4, stock: 99 });
    });

    test('Meta', async () => {
      expect((await bring('meta-catalog.csv')).made).toMatchObject([
        { price: 550, listPrice: 1199, status: 'live' },
        { price: 499, listPrice: 999, status: 'live' },
      ]);
    });

    test('Shopify, with three options', async () => {
      const { made, variants } = await bring('shopify-three-options.csv');
      expect([made.length, variants.length, made[0].options.length]).toEqual([50, 10449, 3]);
    });

    test('Shopify’s products, then their inventory', async () => {
      const { made } = await bring('shopify-inventory-products.csv');
      const { report } = await bring('shopify-inventory.csv');
      expect([
        made.length,
        report.kind,
        report.updated,
        sum(report.products, ({ stock }) => stock),
      ]).toEqual([27, 'inventory', 7, 7021]);
    });

    test('Shopify’s customers, orders and redirects', async () => {
      expect((await bring('shopify-customers.csv')).report).toMatchObject({
        kind: 'customers',
        created: 16,
      });
      const customers = await ok(shop.owner.get('/api/customers?limit=100'));
      expect([customers.length, customers.filter(({ phone }) => !phone).length]).toEqual([16, 10]);
      expect(await shop.db.selectFrom('subscribers').selectAll().execute()).toHaveLength(3);

      expect((await bring('shopify-orders.csv')).report).toMatchObject({
        kind: 'orders',
        created: 19,
        totals: [{ currency: 'EUR', amount: 14089.04 }],
      });
      const orders = await ok(shop.owner.get('/api/past-orders?limit=100'));
      const among = (field, value) => orders.filter((order) => order[field] === value).length;
      expect([
        sum(orders, ({ lines }) => lines.length),
        among('payment', 'paid'),
        among('fulfilment', 'fulfilled'),
        among('fulfilment', 'partial'),
        among('customerId', null),
      ]).toEqual([40, 18, 14, 2, 10]);
      const buyers = (await ok(shop.owner.get('/api/customers?limit=100'))).filter(
        ({ orderCount }) => orderCount,
      );
      expect(buyers.map(({ orderCount, spent }) => [orderCount, spent]).sort()).toEqual([
        [2, 0],
        [3, 0],
        [4, 0],
      ]);

      expect((await bring('shopify-redirects.csv')).report).toMatchObject({
        kind: 'redirects',
        created: 11,
      });
      const redirects = await ok(shop.owner.get('/api/redirects'));
      expect(new Set(redirects.map(({ to }) => to)).size).toBe(10);
    });
  },
);
