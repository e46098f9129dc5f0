import { expect, expectSoundPage, test } from '../../harness';
import { button, card, download, expectToast, field, fillIn } from '../admin/steps';
import { addToCart, BUYER, heading, newProduct } from '../storefront/shopper';

test.use({ ownShop: { data: 'empty' } });

test('the owner sees which connection fails, and what to do', async ({ adminPage: page, shop }) => {
  await page.goto('/admin/settings');
  await page.getByRole('link', { name: 'Connections' }).click();
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows.filter({ hasText: /^Mail/ })).toContainText('Working');

  shop.gateway.setFault('down');
  await button(page, 'Check again').click();
  await expect(rows.filter({ hasText: 'Razorpay answered 503' })).toContainText(
    /try again later.*Failed/,
  );
  await expectSoundPage(page);

  await button(rows.filter({ hasText: /^Bucket/ }), 'Connect').click();
  const copy = field(page, 'Type or paste the key from your copy');
  await copy.fill((await field(page, 'BACKUP_KEY').inputValue()).slice(0, -2));
  await button(page, 'Test and connect').click();
  await expect(copy).toHaveAccessibleDescription(/not the key above.*old key in both boxes/);
  await expectSoundPage(page);
});

test.describe('with no keys on the server', () => {
  const env = { RAZORPAY_KEY_ID: '', RAZORPAY_KEY_SECRET: '', RAZORPAY_WEBHOOK_SECRET: '' };
  test.use({ ownShop: { data: 'empty', env } });

  test(
    'the owner connects Razorpay, is paid online, and downloads a backup',
    { tag: '@phone' },
    async ({ page, adminPage: office, shop, owner, allowConsoleError }) => {
      allowConsoleError(/409.*connections\/razorpay/);
      const password = { 'Your password for this shop': shop.owner.password };
      await office.goto('/admin/today');
      const reminder = office.getByRole('status').filter({ hasText: 'If your server is lost' });
      await reminder.getByRole('link', { name: 'Connections' }).click();
      const row = office
        .getByRole('listitem')
        .filter({ hasText: /^Razorpay/ })
        .first();
      await button(row, 'Connect').click();

      const sheet = office.getByRole('dialog');
      const secret = await field(sheet, 'Webhook Secret').inputValue();
      shop.gateway.setWebhookSecret(secret);
      shop.gateway.webhooks.setUrl(await field(sheet, 'Webhook URL').inputValue());
      const { RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET } = shop.gateway.env;
      await fillIn(sheet, { 'Key ID': RAZORPAY_KEY_ID, 'Key Secret': 'mistyped', ...password });
      await button(sheet, 'Test and connect').click();
      await expect(sheet).toContainText('Nothing was saved.');
      await expectSoundPage(office);
      await fillIn(sheet, { 'Key Secret': RAZORPAY_KEY_SECRET });
      await button(sheet, 'Test and connect').click();
      await expectToast(office, 'Connected.');
      await expect(row).toContainText('Working');

      await addToCart(page, await newProduct(owner));
      await page.goto('/checkout');
      await fillIn(page, BUYER);
      await button(page, 'Pay ₹2,000.00').click();
      await page.waitForURL(`${shop.gateway.url}/**`);
      await page.getByRole('button', { name: /^Pay/ }).click();
      await expect(heading(page, 'Thank you for your order')).toBeVisible();
      await shop.gateway.webhooks.settled();
      expect(shop.gateway.webhooks.list('payment_link.paid')[0]?.answers).toEqual([200]);
      await expectSoundPage(office);

      await button(card(office, 'Download a backup'), 'Download').click();
      await fillIn(sheet, password);
      const { name, content } = await download(office, button(sheet, 'Download'));
      expect(name).toMatch(/^pallu-backup-.*\.tar$/);
      await office.goto('/admin/today');
      await expect(office.getByText('Razorpay has test keys.')).toBeVisible();
      await expect(reminder).toHaveCount(0);
      await expectSoundPage(office);

      const kept = await office.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
      for (const each of [secret, RAZORPAY_KEY_SECRET])
        expect([kept, shop.log(), content].some((place) => place.includes(each))).toBe(false);
    },
  );
});
