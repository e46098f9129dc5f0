import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, expectSoundPage, test } from '../../harness';
import { button, card, download, expectToast, field, openFromMenu } from '../admin/steps';
import { addToCart, BUYER, fill } from '../storefront/shopper';

const REAL_FILES = process.env.REAL_FILES_DIR;
const OWN_EXPORT = fileURLToPath(new URL('shopify-export.csv', import.meta.url));

test.use({ ownShop: { data: 'empty' } });

const sheet = (name, content) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

async function finishImport(page, products) {
  await button(page, `Import ${products}`).click();
  await expect(card(page, 'Import finished')).toBeVisible();
  await expectToast(page, 'Bulk upload complete');
}

for (const { title, file, count, slug, stockAfter } of [
  { title: 'a Shopify export', file: OWN_EXPORT, count: 2, slug: 'dabu-kurta', stockAfter: 4 },
  {
    title: 'a real export of suits',
    file: REAL_FILES && join(REAL_FILES, 'shopify/india-citrix-suits.csv'),
    count: 3,
    slug: 'pure-cotton-unstitched-suit',
    stockAfter: 1,
  },
  {
    title: 'a real export of uncounted sarees',
    file: REAL_FILES && join(REAL_FILES, 'shopify/india-ijor-sarees.csv'),
    count: 7,
    slug: 'banarasi-soft-semi-katan-silk-saree-blue',
    stockAfter: 99,
  },
]) {
  test.describe(() => {
    test.skip(!file, 'REAL_FILES_DIR is not set');

    test(
      `${title} is imported, a guest buys from it, and the order arrives live`,
      { tag: '@phone' },
      async ({ adminPage, page, owner }) => {
        const connected = adminPage
          .waitForEvent('websocket')
          .then((socket) =>
            socket.waitForEvent('framereceived', ({ payload }) => payload.startsWith('40')),
          );
        await adminPage.goto('/admin/import');
        await field(adminPage, 'Files to import').setInputFiles(file);
        await expect(adminPage.getByText('Read as a Shopify export.')).toBeVisible();
        await finishImport(adminPage, `${count} products`);
        expect((await owner.products.list({ inStock: true })).total).toBe(count);
        await openFromMenu(adminPage, 'Orders');
        await expect(adminPage.getByText('No orders yet')).toBeVisible();
        await connected;

        const product = await owner.products.get(slug);
        if (product.variants.length === 1) await addToCart(page, product);
        else {
          await page.goto(`/product/${slug}`);
          await page.getByRole('radio', { name: 'M', exact: true }).check();
          await button(page, 'Add to Cart').click();
        }
        await page.getByRole('banner').getByRole('link', { name: 'Cart, 1' }).click();
        await page.getByRole('link', { name: 'Proceed to Checkout' }).click();
        await fill(page, BUYER);
        await field(page, 'Cash on delivery').check();
        await button(page, 'Place Order').click();
        await expect(page).toHaveURL(/order-confirmation/);

        await expect(adminPage.getByRole('row', { name: '#1001' })).toContainText(
          `₹${product.price.toLocaleString('en-IN')}.00`,
        );
        await adminPage.goto(`/admin/edit/${product._id}`);
        if (product.stockCounted)
          await expect(card(adminPage, 'Stock history')).toContainText('#1001');
        expect((await owner.products.get(slug)).stock).toBe(stockAfter);
      },
    );
  });
}

test(
  'she previews, keeps all pictures, mends the refused row, and maps a sheet of her own',
  { tag: '@phone' },
  async ({ adminPage: page, owner }) => {
    await page.goto('/admin/import');
    await expect(card(page, 'Choose your files')).toBeVisible();
    await expectSoundPage(page);

    await field(page, 'Files to import').setInputFiles(
      sheet('broken.csv', 'name,price\n"Saree,900'),
    );
    await expect(page.getByRole('alert')).toContainText('Row 2 has a quotation mark');
    await button(page, 'Discard').click();

    await field(page, 'Files to import').setInputFiles(OWN_EXPORT);
    await expect(card(page, 'shopify-export.csv')).toContainText('Row 8The price is missing.');
    await expect(card(page, 'shopify-export.csv')).toContainText(
      'Only the main picture and 3 more',
    );
    await expectSoundPage(page);
    expect((await owner.products.list()).total).toBe(0);
    await field(page, 'Keep all pictures').check();
    await expect(card(page, 'shopify-export.csv')).not.toContainText('Only the main picture');
    await finishImport(page, '2 products');
    await expectSoundPage(page);
    expect((await owner.products.get('dabu-kurta')).extraImages).toHaveLength(4);

    const { name, content } = await download(page, button(page, 'Download refused rows'));
    await button(page, 'Import another').click();
    await field(page, 'Files to import').setInputFiles(
      sheet(name, String(content).replace('deny,,', 'deny,650,')),
    );
    await finishImport(page, '1 product');
    expect(await owner.products.get('kota-stole')).toMatchObject({ price: 650, stock: 4 });

    await button(page, 'Import another').click();
    await field(page, 'Files to import').setInputFiles(
      sheet('mine.csv', 'Maal;Daam;Qty\nTussar Saree;₹3,400;1'),
    );
    await expect(
      page.getByText('Please say which columns hold the name and the price.'),
    ).toBeVisible();
    await page.getByRole('combobox', { name: 'Name', exact: true }).selectOption('Maal');
    await page.getByRole('combobox', { name: 'Price', exact: true }).selectOption('Daam');
    await expect(page.getByText('For example: ₹3,400')).toBeVisible();
    await button(page, 'Use these columns').click();
    await expect(card(page, 'mine.csv')).toContainText('Tussar Saree');
    await button(page, 'Match columns').click();
    await expect(button(page, 'Choose the columns first')).toBeDisabled();
    await button(page, 'Use these columns').click();
    await expectSoundPage(page);
    await finishImport(page, '1 product');
    await page.getByRole('link', { name: 'See products' }).click();
    await expect(page.getByRole('row', { name: /Tussar Saree/ })).toContainText('₹3,400');
  },
);
