import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, card, field, openFromMenu } from '../admin/steps';
import { BUYER, fill } from '../storefront/shopper';

test.use({ ownShop: { data: 'empty' } });

const OLD_SHOP = {
  'orders_export.csv': `Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name,Phone
#1001,old@example.com,paid,fulfilled,INR,5100.00,2026-03-01 23:59:00 +0530,1,Ikat Saree,4200.00,Test Customer,'+919845011111
#1001,old@example.com,,,,,2026-03-01 23:59:00 +0530,1,Dabu Kurta - S,900.00,,
#1002,old@example.com,paid,fulfilled,EUR,80.00,2026-04-01 10:00:00 +0200,1,Ikat Saree,80.00,Test Customer,`,
  'inventory_export.csv': `Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO,Studio,Exhibition
ikat-saree,Ikat Saree,Title,Default Title,,,,1,4
dabu-kurta,Dabu Kurta,Size,S,,,,2,not stocked
dabu-kurta,Dabu Kurta,Size,M,,,,0,1`,
  'products_export.csv': `Handle,Title,Type,Status,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Price,Variant Compare At Price,Image Src
ikat-saree,Ikat Saree,Sarees,active,Title,Default Title,shopify,4200.00,5000.00,https://pictures.test/ikat.jpg
dabu-kurta,Dabu Kurta,Kurtas,active,Size,S,shopify,900.00,,https://pictures.test/dabu.jpg
dabu-kurta,,,,,M,shopify,900.00,,`,
  'customers_export.csv': `First Name,Last Name,Email,Accepts Email Marketing,Phone,Tax Exempt,Tags
Test,Customer,old@example.com,yes,'+919845011111,no,vip`,
  'redirects.csv': 'Redirect from,Redirect to\n/blogs/news/our-ikat,/products/ikat-saree',
};

/** Opening the phone's picker is counted by the page. In it: select all, and open. */
const TAPS_IN_PICKER = 2;

test(
  'a Shopify shop moves in within 10 taps, and a shopper follows an old link and buys',
  { tag: '@phone' },
  async ({ adminPage: admin, page, owner, request }) => {
    let taps = TAPS_IN_PICKER;
    await admin.exposeFunction('tapped', () => taps++);
    await admin.addInitScript("addEventListener('pointerdown', () => tapped(), true)");
    await admin.goto('/admin/today');
    await openFromMenu(admin, 'Stock', 'Import');
    const [picker] = await Promise.all([
      admin.waitForEvent('filechooser'),
      field(admin, 'Files to import').locator('..').click(),
    ]);
    await picker.setFiles(
      Object.entries(OLD_SHOP).map(([name, text]) => ({
        name,
        mimeType: 'text/csv',
        buffer: Buffer.from(text),
      })),
    );
    await expect(card(admin, 'products_export.csv')).toContainText('Variant Price');
    await button(admin, 'Exhibition').click();
    await expect(card(admin, 'inventory_export.csv')).toContainText('2 in stock');
    await expect(card(admin, 'products_export.csv')).toContainText('On sale2 products');
    await expectSoundPage(admin);
    await button(admin, 'Import 5 files').click();
    await expect(admin.getByText('This is a preview')).toBeHidden();
    await admin.reload();
    await expect(card(admin, 'Import finished')).toBeVisible();
    await expectSoundPage(admin);
    console.log(`Moving in took ${taps} taps.`);
    expect(taps).toBeLessThanOrEqual(10);

    for (const [old, now] of [
      [
        '/collections/sarees/products/ikat-saree?variant=1&utm_source=post',
        '/product/ikat-saree?utm_source=post',
      ],
      ['/product/ikat-saree/', '/product/ikat-saree'],
      ['/?product=ikat-saree', '/product/ikat-saree'],
      ['/collections/all', '/shop'],
      ['/pages/lost', undefined],
    ]) {
      const reply = await request.get(old, { maxRedirects: 0 });
      expect([reply.status(), reply.headers().location], old).toEqual([now ? 301 : 404, now]);
    }
    await page.goto('/blogs/news/our-ikat');
    await expect(page).toHaveURL(/\/product\/ikat-saree$/);
    await button(page, 'Add to Cart').click();
    await page.getByRole('banner').getByRole('link', { name: 'Cart, 1' }).click();
    await page.getByRole('link', { name: 'Proceed to Checkout' }).click();
    await fill(page, BUYER);
    await field(page, 'Cash on delivery').check();
    await button(page, 'Place Order').click();
    await expect(page).toHaveURL(/order-confirmation/);
    expect((await owner.products.get('ikat-saree')).stock).toBe(0);

    const report = admin.url();
    await admin.getByRole('link', { name: 'See past orders' }).click();
    await admin.getByRole('link', { name: /^#1002/ }).click();
    await expect(card(admin, 'From your former shop')).toContainText('€80.00');
    await expectSoundPage(admin);

    await openFromMenu(admin, 'Marketing', 'Old links');
    await expect(card(admin, 'Most often not found')).toContainText('/pages/lost');
    await expectSoundPage(admin);
    await button(admin, 'Redirect /pages/lost').click();
    await field(admin, 'Leads to').fill('/shop');
    await answer(admin, 'Save redirect');
    await expect(admin.getByText('Leads to /shop')).toBeVisible();

    await admin.goto(report);
    await button(admin, 'Undo').click();
    await answer(admin, 'Undo import');
    await expect(card(admin, 'Import undone')).toBeVisible();
    expect((await owner.products.list()).items.map(({ slug }) => slug)).toEqual(['ikat-saree']);

    await owner.announcements.save({ messages: ['One', 'Two', 'Three'], isActive: true });
    await admin.goto('/admin/announcements');
    await button(admin, 'Remove message 1').dblclick();
    await expect(card(admin, 'Messages').getByRole('listitem')).toHaveText(['Two', 'Three']);

    await owner.settings.update({
      tax: { mode: 'gst' },
      legal: { gstin: '29DEMOX0000D1ZP', state: 'Karnataka' },
    });
    await admin.goto('/admin/settings/tax');
    await button(admin, 'Add a rate').click();
    await admin
      .getByRole('dialog')
      .getByLabel(/^Rate\W*$/)
      .fill('7');
    const rates = await owner.taxRates.list();
    await owner.taxRates.replace([...rates, { ...rates[0], validFrom: '2040-01-01' }]);
    await admin.setViewportSize({ width: 360, height: 400 });
    await answer(admin, 'Save rate');
    await expect(card(admin, 'GST rates').getByRole('listitem')).toHaveCount(rates.length + 2);

    await owner.settings.update({ payments: { cod: false, upi: false, razorpay: false } });
    await admin.goto('/admin/settings/payments');
    await expect(admin.getByRole('alert')).toContainText('nobody can order');
  },
);
