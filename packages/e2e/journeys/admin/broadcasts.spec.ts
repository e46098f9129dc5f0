import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import { ADDRESS, answer, button, field, unfold } from './steps';

test.use({ ownShop: { data: 'empty', whatsApp: true } });

test(
  'she tells her customers of a collection, and sees the order that it brought',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    const saree = { name: 'Red Ikat', category: 'Silk', price: 2000, stock: 2 };
    const { _id: id } = await owner.products.create(saree);
    await owner.collections.create({ title: 'Pongal silks' });
    await owner.whatsApp.check();
    const order = (cameFrom?) =>
      createClient(shop).checkout.placeOrder({
        ...{ cartItems: [{ id, quantity: 1 }], paymentMethod: 'cod', address: ADDRESS, cameFrom },
        ...{ userName: 'Meena', userPhone: '9876543210', userEmail: 'meena@example.com' },
      });
    await order();
    const sheet = page.getByRole('dialog');
    const rows = page.getByRole('main').getByRole('listitem');

    const rate = field(page, 'What Meta charges for one offer, with GST');
    await page.goto('/admin/whatsapp');
    await expect(button(page, 'Save limit')).toBeVisible();
    await expect(rate).toBeHidden();

    await page.goto('/admin/collections');
    await rows.filter({ hasText: 'Pongal silks' }).getByText('Tell customers').click();
    await expect(sheet.getByRole('status')).toHaveText('0 of 1 have agreed.');
    await unfold(sheet, 'Who has agreed');
    await sheet.getByRole('switch', { name: 'Meena' }).click();
    await expect(sheet.getByRole('status')).toHaveText(
      '1 of 1 have agreed. It will cost about ₹1.02.',
    );
    await expectSoundPage(page);
    await field(sheet, 'Send at').fill(new Date(Date.now() + 2e8).toISOString().slice(0, 16));
    await answer(page, 'Schedule');
    await expect(rows).toContainText('Scheduled');
    await expect(page).toHaveURL(/broadcasts$/);
    await button(rows, 'Cancel').click();
    await answer(page, 'Cancel broadcast');
    await expect(rows).toContainText('1 not sent: You cancelled it.');

    await button(page, 'New broadcast').click();
    await field(sheet, 'Tell them about').selectOption({ label: 'Pongal silks' });
    await button(sheet, 'My own WhatsApp').click();
    await field(sheet, 'Your own line (optional)').fill('Only one of each.');
    await expect(sheet.getByRole('status')).toContainText('1 of 1 have a phone');
    const making = page.waitForRequest((each) => each.url().endsWith('/api/broadcasts'));
    await answer(page, 'Get the list');
    expect((await making).postDataJSON()).not.toHaveProperty('atMost');
    await expect(sheet.getByRole('link', { name: 'Share on WhatsApp' })).toBeVisible();
    const message = sheet.getByText('Only one of each.');
    await expectSoundPage(page);

    const campaign = /utm_campaign=(\S+)/.exec(await message.innerText())[1];
    await order({ source: 'whatsapp', campaign });
    await page.goto('/admin/broadcasts');
    await expect(rows.first()).toContainText('1 order · ₹2,');
    await expectSoundPage(page);
    await page.goto('/admin/whatsapp');
    await expect(rate).toHaveValue('1.02');
  },
);
