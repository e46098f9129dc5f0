import { expect, expectSoundPage, test } from '../../harness';
import {
  addToCart,
  button,
  BUYER,
  field,
  fill,
  heading,
  link,
  newProduct,
} from '../storefront/shopper';

test.use({ ownShop: { data: 'empty', whatsApp: true } });

test('a shopper confirms an order by a button, writes back, and signs in by a code @phone', async ({
  page,
  adminPage,
  owner,
  shop,
  allowConsoleError,
}) => {
  allowConsoleError(/409.*verify-code/);
  await owner.settings.update({ cod: { confirmFirstAbove: 1000 } });
  await owner.whatsApp.check();
  const chat = await page.context().newPage();
  const openChat = (count) =>
    expect(async () => {
      await chat.goto(`${shop.whatsApp.url}/chats/919876543210`);
      expect(await chat.locator('.from-shop').count()).toBe(count);
    }).toPass();

  await addToCart(page, await newProduct(owner));
  await page.goto('/checkout');
  await fill(page, BUYER);
  await page.getByRole('checkbox', { name: 'Send me order updates on WhatsApp' }).check();
  await page.getByRole('radio', { name: /cash on delivery/i }).check();
  await expectSoundPage(page);
  await button(page, 'Place Order').click();
  await expect(page).toHaveURL(/order-confirmation/);

  await openChat(1);
  await button(chat, 'Confirm').click();
  await openChat(2);
  await field(chat, 'Message').fill('Please deliver after 5');
  await button(chat, 'Send').click();

  await adminPage.goto('/admin/messages');
  await link(adminPage, 'Open the order').click();
  const messages = adminPage.getByRole('region', { name: 'Messages' });
  await expect(
    messages.getByRole('listitem').filter({ hasText: /is confirmed.*WhatsApp/ }),
  ).toContainText('Read');
  await expect(messages).toContainText('Please deliver after 5');
  await expectSoundPage(adminPage);
  await adminPage.goto('/admin/whatsapp');
  await expect(adminPage.getByText('Approved', { exact: true })).toHaveCount(9);
  await expectSoundPage(adminPage);

  // A stranger has typed her number into an account of his own.
  const stranger = {
    name: 'A Stranger',
    email: 'stranger@example.com',
    password: 'a long password',
  };
  await page.request.post(`${shop.apiUrl}/api/auth/register`, { data: stranger });
  await page.request.post(`${shop.apiUrl}/api/auth/login`, { data: stranger });
  await page.request.patch(`${shop.apiUrl}/api/users/profile`, {
    data: { ...stranger, phone: '9876543210' },
  });
  await page.request.post(`${shop.apiUrl}/api/auth/logout`);

  await page.goto('/login');
  await button(page, 'Get a code on WhatsApp').click();
  await field(page, 'WhatsApp number').fill('98765 43210');
  await button(page, 'Send Code').click();
  await openChat(3);
  const [code] = /^\d{6}/.exec(await chat.locator('pre').last().innerText());
  await field(page, 'Code').fill(code);
  await expectSoundPage(page);
  await button(page, 'Sign In').click();
  await expect(page.getByText('An account already uses this number.')).toBeFocused();
  await expectSoundPage(page);
  await button(page, 'Make a new account').click();
  await expect(heading(page, 'Test Shopper')).toBeVisible();
  const [{ number }] = (await owner.orders.list()).items;
  await expect(page.getByRole('main')).toContainText(String(number));
  await button(page, 'Add an Email').click();
  await fill(page.getByRole('dialog'), { Email: 'added@example.com', Password: 'a long password' });
  // Behind the dialog, a button that is half under the header would count as too small.
  await page.evaluate('scrollTo(0, 0)');
  await expectSoundPage(page);
  await button(page, 'Save Email').click();
  await expect(page.getByRole('region', { name: 'Profile' })).toContainText('added@example.com');
  await page.goto('/addresses');
  await expect(page.getByRole('main')).toContainText('1 Test Road');
});
