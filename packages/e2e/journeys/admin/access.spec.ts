import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import { button, card, expectToast, field, fillIn, listen, openFromMenu } from './steps';

const HELPER = { name: 'Shop Helper', email: 'helper@example.com', password: 'a helper password' };

test.use({ ownShop: { data: 'empty' } });

async function signInAt(page, { email, password }) {
  await fillIn(page, { 'Email or phone': email, Password: password });
  await button(page, 'Sign in').click();
}

test(
  'only staff get in, and the owner decides who is staff',
  { tag: '@phone' },
  async ({ page, adminPage, shop, allowConsoleError, isMobile }) => {
    allowConsoleError(/40[014]/);
    await createClient(shop).auth.register(HELPER);

    await test.step('a guest signs in; a shopper is sent to the shop', async () => {
      await page.goto(`${shop.adminUrl}/admin/profile`);
      await signInAt(page, { ...HELPER, password: 'not the password' });
      await expect(page.getByRole('alert')).toBeVisible();
      await expectSoundPage(page);
      await signInAt(page, HELPER);
      await expect(page).toHaveURL(`${shop.shopUrl}/`);
    });

    await test.step('the owner makes her an admin, and tries the voice', async () => {
      const spoken = await listen(adminPage);
      await adminPage.goto('/admin/profile');
      await field(adminPage, 'User’s email').fill('nobody@example.com');
      await button(adminPage, 'Update Role').click();
      await expect(card(adminPage, 'Change a role')).toContainText(/Error updating role|account/);
      await field(adminPage, 'User’s email').fill(HELPER.email);
      await button(adminPage, 'Update Role').click();
      await expectToast(adminPage, 'helper@example.com is now an admin.');
      await expect(card(adminPage, 'Admins')).toContainText(HELPER.name);
      await expectSoundPage(adminPage);

      await adminPage.getByRole('switch', { name: 'Speak notifications aloud' }).click();
      expect(await adminPage.evaluate(() => localStorage.getItem('voice-enabled'))).toBe('false');
      await button(adminPage, 'Test Notification').click();
      await expectToast(adminPage, 'This is a test notification');
      await adminPage.getByRole('switch', { name: 'Speak notifications aloud' }).click();
      await button(adminPage, 'Test Notification').click();
      await expect.poll(() => spoken).toEqual(['en-IN: This is a test notification']);
    });

    await test.step('an admin has the seven links first, and no plugins', async () => {
      await page.goto(`${shop.adminUrl}/admin/profile`);
      await expect(page.getByRole('link', { name: 'Go to User View' })).toHaveAttribute(
        'href',
        `${shop.shopUrl}/account`,
      );
      await expect(page.getByText('Additional Plugins')).toBeHidden();
      await button(page, isMobile ? 'Menu' : 'Collapse sidebar').click();
      const links = page.getByRole('navigation', { name: 'Back office' }).getByRole('link');
      await expect(links.first()).toBeVisible();
      const first = await links.evaluateAll((all) =>
        all.slice(0, 7).map(({ pathname }) => pathname),
      );
      expect(first).toEqual(
        ['add', 'manage', 'announcements', 'carousel', 'circle', 'orders', 'profile'].map(
          (name) => `/admin/${name}`,
        ),
      );
      await expectSoundPage(page);
      await links.filter({ hasText: 'Announcements' }).click();
    });

    await test.step('a sign-in that ends midway loses nothing', async () => {
      await field(page, 'New message').fill('Open on Sunday');
      await page.context().clearCookies();
      await button(page, 'Add Message').click();
      await signInAt(page.getByRole('dialog', { name: 'Please sign in again' }), HELPER);
      await expect(page.getByRole('dialog')).toBeHidden();
      await button(page, 'Add Message').click();
      await expect(field(page, 'New message')).toHaveValue('');
      await expect(card(page, 'Messages').getByRole('listitem')).toHaveText(['Open on Sunday']);
    });

    await test.step('she changes her password, signs out, and returns to the page she wanted', async () => {
      await openFromMenu(page, 'Profile');
      await button(page, 'Change password').click();
      await fillIn(page, {
        'Current password': HELPER.password,
        'New password': 'another password',
      });
      await button(page, 'Update password').click();
      await expectToast(page, 'Password updated');
      await button(page, 'Sign out').click();
      await expect(page).toHaveURL(`${shop.adminUrl}/login`);
      await page.goto(`${shop.adminUrl}/admin/nowhere`);
      await signInAt(page, { ...HELPER, password: 'another password' });
      await expect(page.getByRole('heading', { name: 'Sorry, No Page Found.' })).toBeVisible();
    });
  },
);

test('the back office follows the language on her account', async ({ adminPage: page, owner }) => {
  await owner.account.updateProfile({ locale: 'qps' });
  await page.goto('/admin/profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('ÁÁdmíín Próófííléé');

  await button(page, 'English').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Admin Profile');
  expect((await owner.auth.me()).user.locale).toBe('en');
});
