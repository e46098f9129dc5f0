import { expect, expectSoundPage, test } from '../../harness';
import { button } from '../admin/steps';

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
});
