import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, buy, field } from './steps';

test.use({ ownShop: { data: 'empty' } });

test(
  'a parcel waits, her next order is merged into it, and a booking joins it',
  { tag: '@phone' },
  async ({ adminPage: page, page: shopper, owner, shop }) => {
    await owner.settings.update({ shipping: { fee: 100, freeAbove: null } });
    const piece = async (name, price) => ({
      id: (await owner.products.create({ name, price, category: 'Silk', stock: 1 }))._id,
      quantity: 1,
    });
    const first = await buy(shop, [await piece('Red Silk', 3000)]);

    await test.step('she asks it to wait, and Today says so', async () => {
      await shopper.goto(`/order-confirmation?token=${first.token}`);
      await button(shopper, 'Keep it and send with my next order').click();
      await expect(shopper.getByText('We are keeping it to send')).toBeVisible();
      await page.goto('/admin/today');
      await expect(page.getByText('Waiting for her next order. Do not send')).toBeVisible();
      await expectSoundPage(page);
    });

    const second = await buy(shop, [await piece('Blue Silk', 2000)]);
    await test.step('the seller merges the two', async () => {
      await page.goto(`/admin/orders/${first._id}`);
      await expect(button(page, 'Stop waiting')).toBeVisible();
      await expectSoundPage(page);
      await button(page, 'Merge orders').click();
      await field(page.getByRole('dialog'), `Order #${second.number}`).check();
      await expect(page.getByText('New total ₹5,100.')).toBeVisible();
      await expectSoundPage(page);
      await answer(page, 'Merge orders');
      await expect(button(page, 'Merge orders')).toHaveCount(0);
      await page.goto(`/admin/orders/${second._id}`);
      await page.getByRole('link', { name: 'Open that order' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Order #${first.number}`);
    });

    await test.step('a new booking joins it', async () => {
      await page.goto(`/admin/sell/${(await piece('Kota Dupatta', 850)).id}`);
      await field(page, 'Phone').fill(first.phone);
      await field(page, `Add to her order #${first.number}`).check();
      await expect(page.getByText('New total ₹5,950.')).toBeVisible();
      await expectSoundPage(page);
      await button(page, 'Add to her order').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Order #${first.number}`);
    });

    await test.step('her second link opens the one bill', async () => {
      await shopper.goto(`/order-confirmation?token=${second.token}`);
      await expect(
        shopper.getByText(`Order ${second.number} is now part of this order.`),
      ).toBeVisible();
      await expect(shopper.getByRole('region', { name: 'Order Summary' })).toContainText('5,950');
      await expect(shopper).toHaveURL(new RegExp(first.token));
      await expectSoundPage(shopper);
    });
  },
);
