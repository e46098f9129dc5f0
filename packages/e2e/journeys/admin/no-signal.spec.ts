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
  // Sell's list is the last to be kept.
  await expect.poll(() => kept(page)).toMatch(/limit\W+30\W.*1234\.56/);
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

test(
  'signing out also empties her other tabs',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop, allowConsoleError }) => {
    allowConsoleError(/401/);
    await sellOne(owner, shop);
    const other = await page.context().newPage();
    await visitTheLists(other);
    await tab(other, 'Orders');
    await page.goto('/admin/profile');
    await button(page, 'Sign out').click();
    await expect(page).toHaveURL('/login');
    await expect(other).toHaveURL('/login');
    expect(await kept(other)).not.toMatch(/Shopper|Ikat|example\.com/);
  },
);

test(
  'a new version leaves an open form alone, and is loaded with the next page',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    await sellOne(owner, shop);
    await visitTheLists(page);
    await page.getByRole('link', { name: 'Red Ikat' }).click();
    await field(page, 'Name').fill('Second Shopper');
    const loadedAt = () => page.evaluate(() => performance.timeOrigin);
    const before = await loadedAt();
    // To the browser, a worker at another URL is a new version.
    await page.evaluate(() => void navigator.serviceWorker.register('/sw.js?next'));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('ServiceWorker.enable');
    await expect(async () => {
      const { isWaiting, url } = await page.evaluate(async () => ({
        isWaiting: (await navigator.serviceWorker.ready).waiting !== null,
        url: navigator.serviceWorker.controller.scriptURL,
      }));
      // The new one may wait for the old one to stop, which a browser under test does not do by itself.
      if (isWaiting) await devTools.send('ServiceWorker.stopAllWorkers');
      expect(url).toMatch(/\?next$/);
    }).toPass();
    await expect(button(page, 'Book · ₹2,000')).toBeVisible();
    expect(await loadedAt()).toBe(before);

    await Promise.all([page.waitForEvent('load'), button(page, 'Book · ₹2,000').click()]);
    await expectOrderState(page, 'Booked', 'Unpaid');
    await expect(page.getByRole('main')).toContainText('Second Shopper');
    expect(await loadedAt()).toBeGreaterThan(before);
  },
);

test(
  'an edit that is refused until a reload does not come back with it',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/409/);
    const { _id } = await owner.products.create({
      name: 'Mul',
      category: 'Cotton',
      price: 2000,
      stock: 3,
    });
    await page.goto(`/admin/edit/${_id}`);
    const price = page
      .getByLabel(/^Price/)
      .and(page.getByRole('textbox'))
      .first();
    await price.fill('2200');
    await owner.products.update(_id, { unit: 'metre', minLength: 1, lengthStep: 0.5 });
    await button(page, 'Update Product').click();
    await expect(page.getByRole('main')).toContainText('Please reload.');
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await expect(price).toHaveValue('2000');
    await price.fill('400');
    await button(page, 'Update Product').click();
    await expect(page).toHaveURL('/admin/manage');
    expect(await owner.products.get(_id)).toMatchObject({ unit: 'metre', price: 400 });
  },
);
