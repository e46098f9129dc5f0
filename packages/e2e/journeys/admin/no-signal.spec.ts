import { expect, expectSoundPage, test } from '../../harness';
import { button, buy, card, expectOrderState, field, fillIn, openFromMenu } from './steps';

test.use({ ownShop: { data: 'empty' } });

const kept = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Shortcuts' }).getByRole('link', { name }).click();

async function sellOne(owner, shop) {
  const saree = { name: 'Red Ikat', category: 'Silk', price: 2000, stock: 5, cost: 1234.56 };
  const { _id } = await owner.products.create(saree);
  await buy(shop, [{ id: _id, quantity: 1 }]);
}

async function visitTheLists(page, url = '') {
  await page.goto(`${url}/admin/today`);
  await expect(card(page, 'To pack')).toBeVisible();
  for (const name of ['Orders', 'Products', 'Sell']) {
    await tab(page, name);
    await expect(page.getByText('Red Ikat').first()).toBeAttached();
  }
  await expect.poll(() => kept(page)).toMatch(/(1234\.56.*){2}/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test(
  'with no signal it opens on what it last saw, and a typed sale waits, to be made once',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop, allowConsoleError }) => {
    allowConsoleError(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);
    await sellOne(owner, shop);
    await visitTheLists(page);

    await page.context().setOffline(true);
    await page.goto('/admin/today');
    await expect(card(page, 'To pack')).toContainText('Test Shopper');
    await expect(page.getByText(/This is from \d+ \w+ \d+, \d+:\d+/)).toBeVisible();
    await expectSoundPage(page);
    await tab(page, 'Orders');
    await page.getByRole('link', { name: '#1001' }).click();
    await expect(page.getByRole('main')).toContainText(/Red Ikat.*1 Test Road/s);
    await tab(page, 'Sell');
    await page.getByRole('link', { name: 'Red Ikat' }).click();
    await field(page, 'Name').fill('Second Shopper');
    await button(page, 'Book').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await expect(field(page, 'Name')).toHaveValue('Second Shopper');

    await test.step('its answer is lost, and the app is opened again', async () => {
      await page.context().setOffline(false);
      await page.reload();
      await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()));
      await button(page, 'Book · ₹2,000').click();
      await expect(page.getByRole('alert')).toContainText('could not be reached');
      await page.unrouteAll();
      await page.reload();
      await button(page, 'Book · ₹2,000').click();
      await expectOrderState(page, 'Booked', 'Unpaid');
      expect((await owner.orders.list()).items.map(({ name }) => name)).toEqual([
        'Second Shopper',
        'Test Shopper',
      ]);
      expect(await kept(page)).not.toContain('draft-');
    });

    await openFromMenu(page, 'Profile');
    await button(page, 'Sign out').click();
    await expect(page).toHaveURL('/login');
    expect(await kept(page)).not.toMatch(/Shopper|Ikat|example\.com/);
  },
);

test(
  'what is kept goes when her role is lowered, and when her sign-in has ended',
  { tag: '@phone' },
  async ({ page, owner, shop, allowConsoleError }) => {
    allowConsoleError(/40[13]/);
    await sellOne(owner, shop);
    const helper = { email: 'helper@example.com', password: 'a helper password' };
    await page.request.post(`${shop.apiUrl}/api/auth/register`, {
      data: { name: 'Helper', ...helper },
    });
    await owner.users.updateRole({ email: helper.email, role: 'admin' });
    await page.goto(`${shop.adminUrl}/login`);
    await fillIn(page, { 'Email or phone': helper.email, Password: helper.password });
    await button(page, 'Sign in').click();
    await expect(card(page, 'To pack')).toBeVisible();
    await visitTheLists(page, shop.adminUrl);

    await owner.users.updateRole({ email: helper.email, role: 'packer' });
    await page.goto(`${shop.adminUrl}/admin/today`);
    await expect.poll(() => kept(page)).toMatch(/packer.*Test Shopper|Test Shopper.*packer/);
    await expect(page.getByText('Sold today')).toBeHidden();
    expect(await kept(page)).not.toMatch(/1234\.56|guest@example|toReceive/);

    await page.context().clearCookies();
    await page.reload();
    await expect(page).toHaveURL(`${shop.adminUrl}/login`);
    expect(await kept(page)).not.toContain('Test Shopper');
  },
);
