import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, buy, card, expectOrderState, expectToast, field } from './steps';

test.use({ ownShop: { data: 'empty' } });

const saree = (owner, stock) =>
  owner.products.create({ name: 'Red Ikat', category: 'Silk', price: 2000, stock });

test('one search finds a piece, a customer, an order and a page', async ({
  adminPage: page,
  owner,
  shop,
}) => {
  const { _id, code } = await saree(owner, 2);
  const order = await buy(shop, [{ id: _id, quantity: 1 }]);
  await page.goto('/admin/today');
  for (const [words, group, link, heading] of [
    [code.toLowerCase(), 'Products', 'Red Ikat', 'Edit Product'],
    ['+91 98765 43210', 'Customers', 'Test Shopper', 'Test Shopper'],
    [String(order.number), 'Orders', `#${order.number}`, `Order #${order.number}`],
    ['upi', 'Go to', 'Payments', 'Payments'],
  ]) {
    await button(page, 'Search').click();
    await expect(page.getByRole('dialog').getByRole('searchbox')).toBeFocused();
    await page.keyboard.insertText(words);
    const found = card(page.getByRole('dialog'), group).getByRole('link', { name: link });
    await expect(found).toBeVisible();
    await expectSoundPage(page);
    await found.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test('ticked orders each take the step that they wait for', async ({
  adminPage: page,
  owner,
  shop,
  isMobile,
}) => {
  const { _id } = await saree(owner, 9);
  const orders = [];
  while (orders.length < 6) orders.push(await buy(shop, [{ id: _id, quantity: 1 }]));
  await owner.orders.step(orders[5]._id, { step: 'dispatch' });
  await owner.orders.step(orders[4]._id, { step: 'cancel' });
  const states = async () => (await owner.orders.list()).items.map(({ status }) => status);

  await page.goto('/admin/orders');
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(5);
  await expect(rows.last()).toBeInViewport({ ratio: 1 });
  await rows.first().getByRole('checkbox').check();
  await page.getByLabel('Select all on this page').check();
  await expectSoundPage(page);
  await button(page, 'Mark 3 packed').click();
  await expectToast(page, '3 orders packed');
  await button(page, 'Mark 1 delivered').click();
  await answer(page, 'Yes, delivered');
  await expect
    .poll(states)
    .toEqual(['delivered', 'cancelled', 'packed', 'packed', 'packed', 'processing']);

  await field(page, 'Rows on a page').selectOption('25');
  await page.reload();
  await expect(rows).toHaveCount(6);
  await rows.last().getByRole('link').click();
  await expectOrderState(page, 'To pack', 'COD owed');
  const beside = page.getByRole('navigation', { name: 'Orders', exact: true }).getByRole('link');
  await expect(beside).toHaveCount(isMobile ? 0 : 6);
  await expectSoundPage(page);
});

test(
  'a sale to a known customer fits one screen, and waits on Today until it is paid',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    const { _id } = await saree(owner, 2);
    const earlier = await buy(shop, [{ id: _id, quantity: 1 }]);
    await owner.orders.step(earlier._id, { step: 'deliver' });
    await page.goto('/admin/sell');
    await page.getByRole('link', { name: 'Red Ikat' }).click();
    await button(page, 'Test Shopper').click();
    await expect(page.getByText('Bengaluru · 1 Test Road')).toBeVisible();
    const bar = await page.locator('[data-action-bar]').boundingBox();
    const bottomOfForm = async () => {
      const { y, height } = await page.getByText('Discount and bill').boundingBox();
      return y + height;
    };
    await expect.poll(bottomOfForm).toBeLessThan(bar.y);
    await button(page, 'Book · ₹2,000').click();
    await expectOrderState(page, 'Booked', 'Unpaid');

    await page.goto('/admin/today');
    await expect(page.getByRole('main')).toContainText(
      'Sold today₹2,000To receive₹2,000Booked, not paid₹2,000',
    );
    await button(page, '1 Booked, not paid').click();
    await expectSoundPage(page);
    await card(page, 'Booked, not paid').getByRole('link', { name: 'Test Shopper' }).click();
    await expectOrderState(page, 'Booked', 'Unpaid');
  },
);

test(
  'what can be put back asks nothing first, and offers Undo',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    const { _id, code } = await saree(owner, 1);
    const order = await buy(shop, [{ id: _id, quantity: 1 }]);
    await page.goto('/admin/today');
    await expect(card(page, 'To pack')).toContainText(code);
    await page.goto(`/admin/orders/${order._id}`);
    await button(page, 'Mark packed').click();
    await expectOrderState(page, 'Packed', 'COD owed');
    await expectSoundPage(page);
    await button(page, 'Undo').dblclick();
    await expectOrderState(page, 'To pack', 'COD owed');

    const zones = [{ name: 'Chennai', pincodes: ['600'], fee: 40 }];
    const { shipping } = await owner.settings.update({ shipping: { zones } });
    await page.goto('/admin/settings/zones');
    await button(page, 'Delete Chennai').click();
    await expect(button(page, 'Delete Chennai')).toBeHidden();
    await button(page, 'Undo').click();
    await expectToast(page, 'Undone');
    expect((await owner.settings.get()).shipping).toEqual(shipping);
  },
);
