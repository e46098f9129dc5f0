import { writeFileSync } from 'node:fs';
import type { Route } from '@playwright/test';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, card, download, expectToast } from '../admin/steps';
import {
  addToCart,
  BUYER,
  button,
  expectTotals,
  field,
  fill,
  heading,
  link,
  newProduct,
} from './shopper';

test.use({ ownShop: { data: 'empty' } });

const CONTACT = { Email: 'guest@example.com', 'First name': 'Test', 'Last name': 'Shopper' };

test.beforeEach(({ owner }) =>
  owner.settings.update({
    contact: { whatsapp: '9876500000' },
    legal: {
      name: 'Test Weaves',
      address: '3 Test Road, Hyderabad 500002',
      state: 'Telangana',
      gstin: '36AAAAA0000A1Z3',
    },
    tax: { mode: 'gst' },
  }),
);

/** Kept beside the screenshots, to be looked at. */
async function downloadPdf(page, control) {
  const { name, content } = await download(page, control);
  expect(String(content.subarray(0, 5))).toBe('%PDF-');
  if (process.env.SCREENSHOT_DIR) writeFileSync(`${process.env.SCREENSHOT_DIR}/${name}`, content);
}

test(
  'the seller opens America, and a shopper in New Jersey buys',
  { tag: '@phone' },
  async ({ page, adminPage, owner, shop, allowConsoleError }) => {
    allowConsoleError(/400.*\/api\/checkout/);
    const saree = await newProduct(owner, {
      category: 'Silk',
      price: 12_000,
      stock: 2,
      hsn: '500720',
      weight: 700,
    });
    await addToCart(page, saree);
    await field(page, 'Currency').selectOption('USD');
    await page.goto('/cart');
    await expectTotals(page, { 'Shipping in India': 'Free' });
    await page.goto('/checkout');
    await expect(page.getByText('We do not deliver outside India')).toBeVisible();
    await expect(field(page, 'Country')).toHaveCount(0);

    await adminPage.goto('/admin/settings/zones');
    await button(adminPage, 'Add a zone').click();
    await button(adminPage, 'Abroad').click();
    await field(adminPage, 'Add a country').selectOption('US');
    await button(adminPage, 'By weight').click();
    await fill(adminPage, {
      Name: 'America',
      'First step': '1,800',
      'Each further step': '700',
      'Delivery days': '10',
    });
    await expectSoundPage(adminPage);
    await answer(adminPage, 'Save zone');
    await button(adminPage, 'Add a zone').click();
    await button(adminPage, 'Abroad').click();
    await field(adminPage, 'Add a country').selectOption('AU');
    await button(adminPage, 'I quote').click();
    await fill(adminPage, { Name: 'Far' });
    await answer(adminPage, 'Save zone');
    await expect(card(adminPage, 'Zones')).toContainText('You quote a price');
    await fill(adminPage, {
      'Importer Exporter Code': 'AAAAA0000A',
      'Letter of undertaking (its ARN)': 'AD360426000001X',
    });
    await button(adminPage, 'Save').click();
    await expectToast(adminPage, 'Settings saved');
    await expectSoundPage(adminPage);

    await expect(async () => {
      await page.reload();
      await field(page, 'Country').selectOption('JP', { timeout: 3000 });
    }).toPass();
    await expect(link(page, 'Message Us on WhatsApp')).toHaveAttribute(
      'href',
      /919876500000.*Japan/,
    );
    await expect(field(page, 'First name')).toHaveCount(0);
    await expectSoundPage(page);

    await field(page, 'Country').selectOption('US');
    await fill(page, {
      ...CONTACT,
      Phone: '(732) 555-0123',
      Address: '4 Test Avenue',
      City: 'Edison',
      'ZIP code': '881',
    });
    await field(page, 'State').selectOption('New Jersey');
    await expect(field(page, 'Cash on delivery')).toBeDisabled();
    await expect(page.getByText('The recipient pays them.')).toBeVisible();
    await expect(page.getByText('You will be charged in rupees: ₹14,500.00.')).toBeVisible();
    await button(page, 'Pay ₹14,500.00').click();
    await expect(field(page, 'ZIP code')).toBeFocused();
    await expectSoundPage(page);
    await field(page, 'ZIP code').fill('08817');
    await button(page, 'Pay ₹14,500.00').click();
    await page.waitForURL(`${shop.gateway.url}/**`);
    await page.getByRole('button', { name: /^Pay/ }).click();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    await expect(page.getByText(/New Jersey 08817\s+United States\s+\+17325550123/)).toBeVisible();
    await expectSoundPage(page);

    const [order] = (await owner.orders.list({})).items;
    await adminPage.goto(`/admin/orders/${order._id}`);
    await downloadPdf(adminPage, adminPage.getByRole('button', { name: /^Invoice EXP/ }));
    await downloadPdf(adminPage, button(adminPage, 'Customs data sheet as PDF'));
    await button(adminPage, 'Edit shipping bill').click();
    await fill(adminPage, { Number: '1234567', Date: '2026-12-14' });
    await answer(adminPage, 'Save bill');
    await expect(card(adminPage, 'Customer')).toContainText('1234567');
    await expectSoundPage(adminPage);

    await addToCart(page, saree);
    await page.goto('/checkout');
    await field(page, 'Country').selectOption('AU');
    await fill(page, {
      ...CONTACT,
      Phone: '0412 345 678',
      Address: '6 Test Street',
      Suburb: 'Sydney',
      Postcode: '2000',
    });
    await field(page, 'State').selectOption('New South Wales');
    await expectTotals(page, { Shipping: 'To be quoted' });
    await button(page, 'Ask for a Quote').click();
    await expect(heading(page, 'We are working out your shipping')).toBeVisible();
    await expectSoundPage(page);
    await adminPage.goto(`/admin/orders/${(await owner.orders.list({})).items[0]._id}`);
    await button(adminPage, 'Price the shipping').click();
    await field(adminPage, 'Shipping').fill('3200');
    await answer(adminPage, 'Send the price');
    await expect(adminPage.getByRole('dialog')).toHaveCount(0);
    await page.reload();
    await expect(button(page, 'Pay ₹15,200.00')).toBeVisible();
  },
);

test(
  'a boutique buys, its parcel moves zone, and the month is closed',
  { tag: '@phone' },
  async ({ page, adminPage, owner }) => {
    await owner.settings.update({
      shipping: {
        collectAt: 'At the studio, 10 to 6.',
        zones: [{ name: 'Islands', pincodes: ['744'], fee: 400 }],
      },
    });
    const saree = await newProduct(owner, { category: 'Silk', price: 9999, stock: 3, hsn: '5007' });
    await addToCart(page, saree);
    await page.goto('/checkout');
    await field(page, 'I will collect it').check();
    await expect(field(page, 'Pay on collection')).toBeEnabled();
    await expect(field(page, 'PIN code')).toHaveCount(0);
    await field(page, 'Send it to me').check();
    await fill(page, { ...BUYER, 'PIN code': '', City: '' });

    // The PIN code's city comes just as the shopper is about to type it.
    const asked = new Promise<Route>((hold) => void page.route('**/api/pincodes/500001', hold));
    await field(page, 'PIN code').fill('500001');
    await field(page, 'City').focus();
    const answered = page.waitForResponse('**/api/pincodes/500001');
    await (await asked).continue();
    await (await answered).finished();
    await page.unrouteAll();
    await page.keyboard.type('Hyderabad', { delay: 20 });
    await expect(field(page, 'City')).toHaveValue('Hyderabad');
    await button(page, 'Buying for a business? Add your GSTIN').click();
    await fill(page, { 'Business name': 'Example Traders', GSTIN: '29AABCR1718E1ZM' });
    await field(page, 'Cash on delivery').check();
    await button(page, 'Place Order').click();
    await expect(page.getByText('This GSTIN is not valid.')).toBeVisible();
    await field(page, 'GSTIN').fill('29aabcr1718e1zl');
    await button(page, 'Place Order').click();
    await expect(page.getByText('Please give the business’s address in Karnataka.')).toBeVisible();
    await expectSoundPage(page);
    await field(page, 'Billing address').fill('5 Test Market, Bengaluru 560001');
    await button(page, 'Place Order').click();
    await expect(page.getByText('GSTIN 29AABCR1718E1ZL')).toBeVisible();

    const [order] = (await owner.orders.list({})).items;
    await owner.orders.recordPayment(order._id, { method: 'cash' });
    await adminPage.goto(`/admin/orders/${order._id}`);
    await downloadPdf(adminPage, adminPage.getByRole('button', { name: /^Invoice INV/ }));
    await button(adminPage, 'Edit address').click();
    await field(adminPage, 'PIN code').fill('744101');
    await field(adminPage, 'City').fill('Port Blair');
    await answer(adminPage, 'Save address');
    await expect(adminPage.getByText('to ₹400. The customer will owe ₹400.')).toBeVisible();
    await expectSoundPage(adminPage);
    await answer(adminPage, 'Save address');
    await expect(card(adminPage, 'Payment')).toContainText('Credit note');
    await button(adminPage, 'Edit business').click();
    await field(adminPage, 'Business name').fill('Example Traders and Co');
    await answer(adminPage, 'Save business');
    await expect(card(adminPage, 'Customer')).toContainText('Example Traders and Co');

    await adminPage.goto(`/admin/sell/${saree._id}`);
    await field(adminPage, 'Phone').fill('98765');
    await button(adminPage, 'Fill in Test Shopper').click();
    await expect(field(adminPage, 'GSTIN')).toHaveValue('29AABCR1718E1ZL');
    await button(adminPage, 'Paid in cash').click();
    await expect(button(adminPage, 'Record the sale · ₹10,399')).toBeVisible();
    await expectSoundPage(adminPage);
    await button(adminPage, 'Record the sale · ₹10,399').click();
    await expect(card(adminPage, 'Customer')).toContainText('GSTIN 29AABCR1718E1ZL');

    await adminPage.goto('/admin/month-end');
    await field(adminPage, 'Month').selectOption({ index: 0 });
    await expect(card(adminPage, 'To check first')).toContainText('This month is not over.');
    await expect(card(adminPage, 'GSTR-3B')).toContainText('IGST ₹990.38');
    await expect(button(adminPage, 'GSTR-1 B2B as CSV')).toBeVisible();
    await expect(button(adminPage, 'GSTR-1 exports as CSV')).toHaveCount(0);
    await expectSoundPage(adminPage);
    const { name, content } = await download(
      adminPage,
      button(adminPage, 'Download all as one zip'),
    );
    expect([name, content.includes('b2b,sez,de.csv')]).toEqual([
      expect.stringMatching(/-month-end\.zip$/),
      true,
    ]);
  },
);
