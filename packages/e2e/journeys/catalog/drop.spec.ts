import { createClient } from '@pallu/sdk';
import sharp from 'sharp';
import { orderOf } from '../../faults/orders';
import { expect, expectSoundPage, test } from '../../harness';

test.use({ ownShop: { data: 'empty' } });

test(
  'a lot counts down on a phone with a wrong clock, opens, and shows its pieces go',
  { tag: '@phone' },
  async ({ page, adminPage, owner, shop, allowConsoleError }) => {
    const draft = await owner.lots.create();
    const pieces = ['red', 'teal'].map((key) => ({
      name: `Saree in ${key}`,
      price: 2000,
      photos: [{ key, takenAt: 0 }],
    }));
    await owner.lots.save(draft._id, { ...draft.sheet, title: 'Friday', category: 'Silk', pieces });
    for (const background of ['red', 'teal']) {
      const photo = sharp({ create: { width: 300, height: 400, channels: 3, background } });
      await owner.lots.uploadPhoto(draft._id, background, new Blob([await photo.png().toBuffer()]));
    }
    const publishIn = (wait) =>
      owner.lots.publish(draft._id, { at: new Date(Date.now() + wait).toISOString() });
    const { url, products } = await publishIn(2.5 * 3_600_000);

    await page.clock.install({ time: Date.now() + 86_400_000 });
    await page.goto(url);
    await expect(page.getByRole('timer')).toContainText(/^0 days2 hours(29|30) minutes/);
    await expectSoundPage(page);
    await publishIn(60_000);
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('timer')).toContainText(/^0 days0 hours[01] minute/);

    // The signal is lost just as it opens.
    allowConsoleError(/404|ERR_FAILED/);
    await page.route('**/stock', (route) => route.abort());
    await publishIn(0);
    const gaveUp = page.waitForEvent('console', (message) => message.type() === 'warning');
    await page.clock.fastForward(60_000);
    await gaveUp;
    await page.unroute('**/stock');
    const cards = page.getByRole('article');
    await expect(cards).toHaveText([/Saree in red/, /Saree in teal/]);

    const { checkout } = createClient(shop);
    await checkout.placeOrder(orderOf([products[0]._id]));
    await checkout.placeOrder({ ...orderOf([products[1]._id]), paymentMethod: 'razorpay' });
    await expect(cards).toHaveText([/Sold/, /Booked/]);
    await expect(cards.first()).toContainText('Saree in red');
    await adminPage.goto(`/admin/lots/${draft._id}`);
    await expect(adminPage.getByText('1 sold · 1 booked')).toBeVisible();

    await owner.products.update(products[1]._id, { price: 2400 });
    await expect(cards.last()).toContainText('2,400');
    await owner.lots.withdraw(draft._id);
    await expect(page.getByRole('heading', { name: 'Sorry, No Page Found.' })).toBeVisible();
  },
);
