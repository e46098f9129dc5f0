import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  card,
  download,
  expectToast,
  field,
  fillIn,
  openFromMenu,
  reveal,
  takeStep,
} from './steps';

test.use({ ownShop: { data: 'empty' }, serviceWorkers: 'allow' });

const SCAN = 'Scan a tag, or type a code or name';

async function scan(page, { code }) {
  await field(page, SCAN).fill(code);
  await field(page, SCAN).press('Enter');
}

async function stock(owner, count) {
  await owner.settings.update({ payments: { upi: true, upiAddress: 'shop@examplebank' } });
  const products = [];
  for (let number = 1; number <= count; number++)
    products.push(
      await owner.products.create({
        name: `Saree ${number}`,
        category: 'Silk',
        price: 1000 + number,
        stock: 1,
      }),
    );
  return products;
}

test(
  'she tags her pieces, sells at the counter, closes the day and counts the shelf',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_CONNECTION_RESET/);
    const [first, second, kept, lost] = await stock(owner, 4);
    await page.goto('/admin/manage');
    await field(page, 'Select Saree 1').check();
    await button(page, 'Price tags').click();
    expect((await download(page, button(page, 'A4 sheet of 24 labels'))).name).toBe(
      'price-tags.pdf',
    );

    await page.goto('/admin/counter');
    await scan(page, first);
    // The piece is booked, but the answer is lost.
    await page.route('**/api/counter/sales*', (route) =>
      route.fetch().then(() => route.abort('connectionreset')),
    );
    const failed = page.waitForEvent('requestfailed');
    await button(page, 'Cash').click();
    await failed;
    await page.unrouteAll({ behavior: 'wait' });
    await page.reload();
    await button(page, 'Cash').click();
    await answer(page, 'Received');
    await expect(card(page, 'Last sale')).toContainText('₹1,001');
    await scan(page, first);
    await expect(page.getByText('Saree 1 is not on sale.')).toBeVisible();

    await scan(page, second);
    await button(page, 'UPI').click();
    await answer(page, 'Go back');
    await expect(page.getByRole('dialog')).toBeHidden();
    await field(page, 'Final price').fill('900');
    await expect(page.getByText('₹900')).toBeVisible();
    await expectSoundPage(page);
    await button(page, 'Both').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.reload();
    await field(page, 'Cash').fill('400');
    await expect(page.getByRole('img', { name: 'QR code to pay ₹500 by UPI' })).toBeVisible();
    await expectSoundPage(page);
    await answer(page, 'Received');
    await expect(card(page, 'Last sale')).toContainText('₹900');

    await reveal(page, 'More actions');
    await page.getByRole('link', { name: 'Close the day' }).click();
    await expect(card(page, 'You should have')).toContainText(/₹1,401.*₹500/);
    await field(page, 'Cash that you counted').fill('1400');
    await button(page, 'Close the day').click();
    await expect(card(page, 'Closed days')).toContainText('Cash: ₹1 short');
    await expectSoundPage(page);

    await openFromMenu(page, 'Stock', 'Count stock');
    await button(page, 'Start counting').click();
    await scan(page, kept);
    await expect(page.getByText('1 scanned')).toBeVisible();
    await button(page, 'Compare').click();
    await expect(page.getByRole('dialog')).toContainText(`${lost.code} · 1 missing`);
    await expectSoundPage(page);
    await answer(page, 'Change 1 stock figure');
    await expectToast(page, 'Count finished');
    expect((await owner.products.list({ inStock: true })).items).toMatchObject([{ _id: kept._id }]);

    const [{ _id }] = (await owner.orders.list()).items;
    await page.goto(`/admin/orders/${_id}`);
    await takeStep(page, 'Refund');
    await page.getByLabel('Keep as store credit').check();
    await fillIn(page, { Amount: '900', Phone: '9000044444' });
    await answer(page, 'Keep ₹900');
    await expect(card(page, 'Payment')).toContainText('₹900 kept as store credit');
  },
);

test(
  'she sells ten pieces at a stall with no signal, through a reload, and each arrives once',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_RESET|WebSocket|ERR_FAILED.*woff2/);
    const products = await stock(owner, 12);
    await page.goto('/admin/counter');
    await expect
      .poll(() => page.evaluate('Boolean(navigator.serviceWorker.controller)'))
      .toBe(true);
    for (const product of products) {
      await scan(page, product);
      await expect(button(page, `Remove ${product.name}`)).toBeVisible();
    }
    await button(page, 'Take to a stall').click();
    await answer(page, 'Take to a stall');
    await expect(page.getByRole('heading', { name: 'Stall', exact: true })).toBeVisible();
    expect((await owner.products.list({ inStock: true })).total).toBe(0);

    await page.context().setOffline(true);
    for (const [index, product] of products.slice(0, 11).entries()) {
      if (index === 5) await page.reload();
      await scan(page, product);
      await button(page, index % 2 ? 'UPI' : 'Cash').click();
      if (index % 2)
        await expect(page.getByRole('img', { name: /^QR code/ })).toHaveAttribute('src', /svg/);
      await answer(page, 'Received');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await button(page, 'Undo').click();
    await expect(page.getByText('10 sales are only on this phone')).toBeVisible();
    await expectSoundPage(page);

    // The first answer is lost on its way back.
    await page.route(
      '**/api/stalls/*/sales',
      (route) => route.fetch().then(() => route.abort('connectionreset')),
      { times: 1 },
    );
    await page.context().setOffline(false);
    await expect(page.getByText('Every sale has reached the shop.')).toBeVisible({
      timeout: 30_000,
    });
    // It is closed from another phone while a customer pays.
    await scan(page, products[10]);
    await button(page, 'Cash').click();
    await owner.stalls.close((await owner.counter.get()).stalls[0]._id);
    await page.reload();
    await expect(page.getByText('This stall has been closed.')).toBeVisible();
    await answer(page, 'Received');
    await expectToast(page, 'Sold');
    await button(page, 'Close the stall').click();
    await answer(page, 'Close the stall');
    await expectToast(page, 'Stall closed');
    const { items } = await owner.orders.list();
    expect(items.map(({ paid }) => paid).sort()).toEqual(
      products.slice(0, 11).map(({ price }) => price),
    );
    expect((await owner.products.list({ inStock: true })).total).toBe(1);
  },
);

test(
  'a stall’s sales outlast a restore of the shop',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/404/);
    const products = await stock(owner, 2);
    await page.goto('/admin/counter');
    for (const product of products) {
      await scan(page, product);
      await expect(button(page, `Remove ${product.name}`)).toBeVisible();
    }
    await button(page, 'Take to a stall').click();
    await answer(page, 'Take to a stall');
    await expect(page.getByRole('heading', { name: 'Stall', exact: true })).toBeVisible();
    await page.goto(`/admin/edit/${products[0]._id}`);
    await expect(page.getByText('Leave out the 1 booked or at a stall.')).toBeVisible();
    await expectSoundPage(page);

    // As after a restore to before the sale: the phone was told that it arrived, and the shop has no such order.
    await page.route('**/api/stalls/*/sales', (route) => route.fulfill({ status: 201, json: {} }), {
      times: 1,
    });
    await page.goto('/admin/counter');
    await scan(page, products[0]);
    await button(page, 'Cash').click();
    await answer(page, 'Received');
    await expectToast(page, 'Sold');
    await page.reload();
    await expect(page.getByText('Every sale has reached the shop.')).toBeVisible();
    await page.reload();
    await expect
      .poll(async () => (await owner.orders.list()).items)
      .toMatchObject([{ paid: 1001 }]);

    // As after a restore to before the stall.
    await page.route('**/api/stalls/*', (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(/stalls\/\w{6}/, 'stalls/000000'),
      }),
    );
    await page.reload();
    await expect(card(page, 'Stall not found')).toContainText(/Saree 1 × 1.*Cash ₹1,001/);
    await expect(page.getByRole('heading', { name: 'Counter', exact: true })).toBeVisible();
    await expectSoundPage(page);
    await button(card(page, 'Stall not found'), 'Close the stall').click();
    await answer(page, 'Close the stall');
    await expect(card(page, 'Stall not found')).toBeHidden();
  },
);

test(
  'a stall’s sale of a piece with no stock count outlasts a restore too',
  { tag: '@phone' },
  async ({ adminPage: page, owner }) => {
    const piece = { name: 'Potli', category: 'Silk', price: 300, stock: null };
    const product = await owner.products.create(piece);
    await page.goto('/admin/counter');
    await scan(page, product);
    await expect(button(page, 'Remove Potli')).toBeVisible();
    await button(page, 'Take to a stall').click();
    await answer(page, 'Take to a stall');
    await expect(page.getByRole('heading', { name: 'Stall', exact: true })).toBeVisible();
    await page.route('**/api/stalls/*/sales', (route) => route.fulfill({ status: 201, json: {} }), {
      times: 1,
    });
    await scan(page, product);
    await button(page, 'Cash').click();
    await answer(page, 'Received');
    await expectToast(page, 'Sold');
    await page.reload();
    await expect(page.getByText('Every sale has reached the shop.')).toBeVisible();
    await button(page, 'Close the stall').click();
    await answer(page, 'Close the stall');
    await expect(page.getByRole('heading', { name: 'Counter', exact: true })).toBeVisible();
    expect((await owner.orders.list()).items).toMatchObject([{ paid: 300 }]);
  },
);
