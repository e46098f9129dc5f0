import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  card,
  demoAsset,
  expectToast,
  field,
  fillIn,
  openFromMenu,
  unfold,
} from './steps';

test.use({
  ownShop: {
    data: 'unclaimed',
    env: { RAZORPAY_KEY_ID: '', RAZORPAY_KEY_SECRET: '', RAZORPAY_WEBHOOK_SECRET: '' },
  },
});

test('a new owner follows the checklist through the settings', async ({
  page,
  shop,
  isMobile,
  allowConsoleError,
}) => {
  allowConsoleError(/400/);
  const checklist = card(page, 'Before you open');
  const save = async () => {
    await button(page, 'Save').click();
    await expectToast(page, 'Settings saved');
  };
  const follow = async (step) => {
    await openFromMenu(page, 'Today');
    await checklist.getByRole('link', { name: step }).click();
  };
  const openSection = async (name, fold) => {
    await page.getByRole('main').getByRole('link', { name: 'Settings' }).click();
    if (fold) await unfold(page, fold);
    await page.getByRole('main').getByRole('link', { name }).click();
  };

  await page.goto(shop.setupLink);
  await fillIn(page, {
    'Your name': 'Owner',
    Email: 'owner@example.com',
    Password: 'a long password',
    'Confirm password': 'a long passwort',
  });
  await button(page, 'Open my shop').click();
  await expect(page.getByText('Passwords do not match')).toBeVisible();
  await expectSoundPage(page);
  await field(page, 'Confirm password').fill('a long password');
  await button(page, 'Open my shop').click();
  await expect(checklist).toContainText('2 of 9');
  await expectSoundPage(page);

  await test.step('the menu has few places, whose pages are tabs', async () => {
    if (isMobile) await button(page, 'More').click();
    const links = page.getByRole('navigation', { name: 'Back office' }).getByRole('link');
    await expect(links).toHaveCount(15);
    await links.filter({ hasText: 'Marketing' }).click();
    await page.getByRole('link', { name: 'Coupons' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coupons');
  });

  await follow('Name your shop');
  await field(page, 'Shop name').fill('Test Weaves');
  await field(page, 'Logo').setInputFiles(demoAsset('categories/silk.webp'));
  await field(page, 'Promo video').setInputFiles(demoAsset('promo.mp4'));
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
  await expectSoundPage(page);
  await save();

  await follow('Add your WhatsApp number');
  await field(page, 'WhatsApp number').fill('+91 98765 43210');
  await save();
  await expect(field(page, 'WhatsApp number')).toHaveValue('9876543210');

  await follow('Give your business details');
  await fillIn(page, {
    'Legal name': 'Test Weaves',
    'Business address': '1 Loom Street, Bengaluru',
    'Officer’s name': 'Owner',
    'Officer’s phone': '9876543210',
  });
  await field(page, 'State').selectOption('Karnataka');
  await field(page, 'Tax on orders').selectOption('GST, included in prices');
  await field(page, 'GSTIN').fill('29AAAAA0000A1Z0');
  await button(page, 'Save').click();
  await expect(field(page, 'GSTIN')).toBeFocused();
  await expect(field(page, 'GSTIN')).toHaveAccessibleDescription(/This GSTIN is not valid/);
  await field(page, 'GSTIN').fill('29AAAAA0000A1ZY');
  await field(page, 'Last checked for tricks on').fill(new Date().toISOString().slice(0, 10));
  await page.getByRole('switch', { name: /Consumer Helpline/ }).click();
  await save();

  await follow('Check your home page offers');
  await field(page, 'I offer all of these').check();
  await button(page, 'Publish').click();
  await expectToast(page, 'Published.');

  await follow('Write your returns policy');
  await button(page, 'Edit Returns and Refunds').click();
  await page.getByRole('textbox', { name: 'Text' }).fill('Within seven days.');
  await answer(page, 'Done');
  await button(page, 'Publish').click();
  await expect(page.getByText('This is what shoppers see.')).toBeVisible();

  await page.goto('/admin/settings/payments');
  await expect(page.getByText('the owner can connect Razorpay')).toBeVisible();
  await expect(page.getByRole('switch', { name: /Razorpay/ })).toHaveCount(0);
  await page.getByRole('switch', { name: 'Take UPI' }).click();
  await field(page, 'UPI address').fill('test@example');
  await expectSoundPage(page);
  await save();

  await openSection('Shipping');
  await fillIn(page, { 'Shipping fee': '₹60', 'Free above': '' });
  await save();

  await openSection('Catalogue', 'More settings');
  await field(page, 'Words that mean the same').fill('saree, sari\nlinen');
  await button(page, 'Save').click();
  await expect(page.getByText('“linen” needs at least one other spelling')).toBeVisible();
  await button(page, 'Undo').click();

  await openSection('Feeds', 'More settings');
  for (const label of ['Meta feed', 'Google feed']) {
    await expect(await page.request.get(await field(page, label).inputValue())).toBeOK();
  }
  await expectSoundPage(page);

  expect(await createClient(shop).shop.get()).toMatchObject({
    name: 'Test Weaves',
    logo: expect.stringContaining('/media/'),
    promoVideo: expect.stringMatching(/\.mp4$/),
    legal: { state: 'Karnataka' },
    tax: { mode: 'gst' },
    shipping: { fee: 60, freeAbove: null },
    paymentMethods: ['upi', 'cod'],
  });

  await follow('Add your first product');
  await field(page, 'Main Product Image').setInputFiles(demoAsset('categories/silk.webp'));
  await fillIn(page, {
    'Product Name': 'Silk Kurta',
    Description: 'Lined.',
    'Price (₹)': '2700',
    Stock: '2',
  });
  await field(page, 'Category').selectOption('Silk');
  const warning = card(page, 'Price and stock').getByRole('status');
  await expect(warning).toBeHidden();
  await field(page, 'Tax class').selectOption('Garments');
  await expect(warning).toContainText(/₹2,625.*₹2,950.*18%/);
  await field(page, 'Price (₹)').fill('2625');
  await expect(warning).toBeHidden();
  await button(page, 'Add Product').click();
  await expectToast(page, 'Product added');

  await openFromMenu(page, 'Money', 'Reports');
  await expect(card(page, 'Low stock')).toContainText('Silk Kurta');
  await openFromMenu(page, 'Today');
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  await expect(checklist).toBeHidden();
});
