import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import { addToCart, BUYER, fill } from '../storefront/shopper';
import { button, card, expectToast, field, openFromMenu } from './steps';

test.use({ ownShop: { data: 'demo' } });

test('a figure leads to its orders, a missing cost is filled in, and old stock goes on sale', async ({
  page,
  adminPage: admin,
  owner,
  shop,
}) => {
  const saree = await owner.products.create({
    name: 'Red Ikat',
    category: 'Silk',
    price: 9e4,
    stock: 1,
  });
  await page.goto('/?utm_source=Instagram&utm_campaign=pongal');
  await addToCart(page, saree);
  await page.goto('/checkout');
  await fill(page, { ...BUYER, Email: 'guest@example.com' });
  await button(page, 'Pay ₹90,000.00').click();
  await button(page, 'Pay successfully').click();
  await expect(page.getByText('₹90,000.00 paid online')).toBeVisible();

  await admin.goto('/admin/today');
  await openFromMenu(admin, 'Money', 'Reports');
  const earned = card(admin, 'What you earned');
  await expect(earned.getByRole('row', { name: /^Profit/ })).toContainText(/About ₹.*was ₹/);
  const chart = admin.getByRole('slider', { name: 'Sales by day' });
  await chart.press('ArrowLeft');
  await expect(chart).toHaveValue('28');
  await expectSoundPage(admin);

  await button(admin, 'Came from').click();
  const source = card(admin, 'What sold').getByRole('row', { name: /^Instagram · pongal/ });
  await expect(source).toContainText('Not known');
  await expectSoundPage(admin);
  await source.getByRole('link', { name: '₹90,000' }).click();
  const sheet = admin.getByRole('dialog');
  await sheet.getByRole('link', { name: /Test Shopper/ }).click();
  await expect(admin.getByText('Red Ikat').first()).toBeVisible();
  await admin.goBack();
  await expect(sheet.getByRole('listitem')).toHaveCount(1);
  await admin.keyboard.press('Escape');

  await owner.products.update(saree._id, { cost: 50_000 });
  await earned.getByRole('link', { name: 'Missing for 1 sale or return' }).click();
  await expect(sheet.getByRole('listitem')).toHaveCount(1);
  await expectSoundPage(admin);
  await button(admin, 'Fill in the missing costs').click();
  await expectToast(admin, '1 sale took today’s cost');
  await admin.keyboard.press('Escape');
  await expect(earned).not.toContainText('Missing for 1 sale or return');
  await expect(earned).toContainText('About');

  await earned.getByRole('link', { name: /^Missing for \d+ parcels$/ }).click();
  await field(admin, 'Usual charge for a parcel').fill('77');
  await expectSoundPage(admin);
  await button(admin, /^Use it for \d+ parcels$/).click();
  await expect(earned).not.toContainText(/Missing|About/);
  await earned
    .getByRole('row', { name: /^Courier charges/ })
    .getByRole('link')
    .first()
    .click();
  await sheet.getByRole('link', { name: /Demo Shopper Abroad/ }).click();
  await expect(card(admin, 'Customer')).toContainText('Courier charge₹77');
  await button(admin, 'Edit courier charge').click();
  await field(admin, 'Courier charge').fill('1,950');
  await button(admin, 'Save charge').click();
  await expect(card(admin, 'Customer')).toContainText('Courier charge₹1,950');
  await expectSoundPage(admin);
  await admin.goto('/admin/reports');

  const { unsold } = await owner.earnings.stockAges();
  await button(admin, `Make an offer on ${unsold.length} unsold for 90 days`).focus();
  await expectSoundPage(admin);
  await admin.keyboard.press('Enter');
  await field(admin, 'Name').fill('Clearance');
  await field(admin, 'Percent off').fill('50');
  await field(admin, 'Last day').fill('2099-01-01');
  const { price } = await owner.products.get(unsold[0]);
  await button(admin, 'Save offer').click();
  await expectToast(admin, 'The offer is saved');
  expect((await createClient(shop).products.get(unsold[0])).price).toBeLessThan(price * 0.7);
});
