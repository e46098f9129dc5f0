import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import {
  catalogueOf,
  exportedRows,
  importAny,
  imported,
  savedByExcel,
} from '../../../testing/imports';

const shop = useShop();

const named = async (name) => (await catalogueOf(shop)).find((each) => each.name === name);

/** The product's, then each variant's. */
async function weightsOf(name) {
  const { weight, variants } = await named(name);
  return [weight, ...variants.map((variant) => variant.weight)];
}

async function setOwn(name, ...weights) {
  const { _id, variants } = await named(name);
  await ok(
    shop.owner.put(`/api/products/${_id}`, {
      variants: variants.map((variant, index) => ({ _id: variant._id, weight: weights[index] })),
    }),
  );
}

const shopify = (name, small, large) =>
  `Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty,Variant Grams
${name},${name},Size,S,${name}-S,900,1,${small}
${name},,,L,${name}-L,900,1,${large}`;

const woo = (name, parent, small, large) =>
  `Type,SKU,Name,Parent,Regular price,Stock,Weight (kg),Attribute 1 name,Attribute 1 value(s)
variable,${name},${name},,,,${parent},Size,"S, L"
variation,${name}-S,,${name},900,1,${small},Size,S
variation,${name}-L,,${name},900,1,${large},Size,L`;

const wix = (name) =>
  `handleId,fieldType,name,price,inventory,weight,productOptionName1,productOptionDescription1
w,Product,${name},900,,0.4,Size,S;L
w,Variant,,,1,,,S
w,Variant,,,1,2.4,,L`;

const sheet = (name, small, large) =>
  `id,name,size,price,stock,Weight (g)\n${name},${name},S,900,1,${small}\n${name},${name},L,900,1,${large}`;

test.each([
  ['ShopifyApart', (name) => shopify(name, '400.0', '2400.0'), [2400, 400, 2400]],
  ['ShopifyAlike', (name) => shopify(name, 450, 450), [450, null, null]],
  ['ShopifyNone', (name) => shopify(name, 0, 0), [null, null, null]],
  ['WooParent', (name) => woo(name, 0.4, '', 2.4), [400, null, 2400]],
  ['WooVariations', (name) => woo(name, '', 0.4, 2.4), [2400, 400, 2400]],
  ['Wix', wix, [400, null, 2400]],
  ['SheetApart', (name) => sheet(name, 400, '2.4 kg'), [2400, 400, 2400]],
  ['SheetOnce', (name) => sheet(name, 400, ''), [400, null, null]],
])('%s gives each variant its weight, and again undoes no edit', async (name, fileOf, weights) => {
  expect(await imported(shop, fileOf(name))).toMatchObject({ created: 1 });
  expect(await weightsOf(name)).toEqual(weights);
  await setOwn(name, 333);
  expect(await imported(shop, fileOf(name))).toMatchObject({ created: 0, unchanged: 1 });
  expect(await weightsOf(name)).toEqual(weights.with(1, 333));
});

test('a later file changes the weights, and undoing it puts them back', async () => {
  await imported(shop, shopify('Later', 400, 2400));
  const { moveId } = await importAny(shop, shopify('Later', 500, 500));
  expect(await weightsOf('Later')).toEqual([500, null, null]);
  await ok(shop.owner.post(`/api/moves/${moveId}/undo`, {}));
  await shop.runJobs();
  expect(await weightsOf('Later')).toEqual([2400, 400, 2400]);
});

test('undoing keeps a product whose variant has been weighed since', async () => {
  const { moveId } = await importAny(shop, shopify('Kept', 500, 500));
  await setOwn('Kept', 450);
  await ok(shop.owner.post(`/api/moves/${moveId}/undo`, {}));
  await shop.runJobs();
  expect(await weightsOf('Kept')).toEqual([500, 450, null]);
});

test('a list by SKU weighs only the variant that it names', async () => {
  await imported(shop, shopify('Listed', 500, 500));
  await imported(shop, 'sku,price,weight\nListed-L,900,2400');
  expect(await weightsOf('Listed')).toEqual([500, null, 2400]);
});

test('an export changes only the weights that were edited in it', async () => {
  await imported(shop, shopify('Exported', 400, 2400));
  const [small, large] = (await exportedRows(shop)).filter(({ name }) => name === 'Exported');
  expect([small, large]).toMatchObject([
    { weight: '2400', variantWeight: '400' },
    { weight: '', variantWeight: '2400' },
  ]);
  await setOwn('Exported', 410);
  expect(await imported(shop, savedByExcel([small, large]))).toMatchObject({ unchanged: 1 });
  const without = [small, large].map(({ variantWeight, ...row }) => row);
  expect(await imported(shop, savedByExcel(without))).toMatchObject({ unchanged: 1 });
  await imported(
    shop,
    savedByExcel([
      { ...small, weight: '2000' },
      { ...large, variantWeight: '' },
    ]),
  );
  expect(await weightsOf('Exported')).toEqual([2000, 410, null]);
});
