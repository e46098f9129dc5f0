import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, card, download } from '../admin/steps';
import { button, BUYER, field, heading, link, newProduct } from '../storefront/shopper';

const wordIn = (language) => (code, params) => inLanguage(language, () => t(code, params));
const [ta, hi] = [wordIn('ta'), wordIn('hi')];
const TAMIL = /\p{Script=Tamil}/u;
const SAREE = 'சிவப்பு பட்டுப் புடவை';

test.use({ ownShop: { data: 'empty', whatsApp: true } });

test(
  'a shopper buys in Tamil, is written to in Tamil, and a packer packs it in Hindi',
  { tag: ['@phone', '@main'] },
  async ({ page, adminPage: admin, owner, shop }) => {
    const product = await newProduct(owner, { name: 'Red Silk Saree' });

    await test.step('the seller offers Tamil, and names a piece in it', async () => {
      await admin.goto('/admin/languages');
      await admin.getByRole('checkbox', { name: 'தமிழ்' }).check();
      await button(admin, 'Save').click();
      await admin.getByRole('group', { name: 'Language', exact: true }).getByText('தமிழ்').click();
      await expectSoundPage(admin);
      await admin.getByRole('group', { name: 'What to translate' }).getByText('Products').click();
      await button(admin, `Translate: ${product.name}`).click();
      await field(admin.getByRole('dialog'), 'தமிழ்').fill(SAREE);
      await expectSoundPage(admin);
      await answer(admin, 'Save');
      await expect(admin.getByRole('listitem').filter({ hasText: SAREE })).toBeVisible();
      await owner.whatsApp.check();
    });

    await test.step('the shopper switches in one tap, and it is remembered', async () => {
      await page.goto(`/product/${product.slug}`);
      await link(page, 'தமிழ்').click();
      await expect(heading(page, SAREE)).toBeVisible();
      await expectSoundPage(page);
      await button(page.getByRole('banner'), ta('Menu')).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expect(page).toHaveURL(`/ta/product/${product.slug}`);
      await page.goBack();
      await button(page, ta('Add to Cart')).click();
      await expect(link(page.getByRole('banner'), `${ta('Cart')}, 1`)).toBeVisible();
      await page.goto('/checkout');
      await expect(page).toHaveURL(/\/ta\/checkout$/);
    });

    await test.step('she orders, and reads her mail and her chat', async () => {
      for (const [label, value] of Object.entries(BUYER)) await field(page, ta(label)).fill(value);
      await page.getByRole('checkbox', { name: ta('Send me order updates on WhatsApp') }).check();
      await page.getByRole('radio', { name: ta('Cash on delivery') }).check();
      await expectSoundPage(page);
      await button(page, ta('Place Order')).click();
      await expect(heading(page, ta('Thank you for your order'))).toBeVisible();
      await expectSoundPage(page);

      const mails = () => shop.inbox.messages({ to: BUYER.Email });
      await expect.poll(mails).toHaveLength(1);
      expect(mails()[0].subject).toMatch(TAMIL);
      expect(mails()[0].text).toContain(SAREE);
      await expect(async () => {
        await page.goto(`${shop.whatsApp.url}/chats/919876543210`);
        expect(await page.locator('.from-shop').allInnerTexts()).toEqual([
          expect.stringMatching(TAMIL),
        ]);
      }).toPass();
      await expect(page.locator('.from-shop')).not.toContainText(/\b(your|reply)\b/i);
    });

    await test.step('a packer joins by her phone, and works in Hindi', async () => {
      await admin.goto('/admin/team');
      await button(admin, 'Invite').click();
      await field(admin, 'Name').fill('Helper');
      await answer(admin, 'Make the link');
      await page.goto(await field(admin, 'Link').inputValue());
      await button(page, 'हिन्दी').click();
      await field(page, hi('Phone or email')).fill('91234 56789');
      await field(page, hi('Password')).fill('a long password');
      await expectSoundPage(page);
      await button(page, hi('Join')).click();

      await card(page, hi('To pack')).getByLabel(hi('Select all')).click();
      await expectSoundPage(page);
      await button(page, hi('Print')).click();
      const { content } = await download(page, button(page, hi('4 × 6 inch labels')));
      // Its title, in UTF-16, where each Devanagari letter begins with the byte of a tab.
      expect(content.toString('latin1')).toContain('(\xfe\xff\\t');
      if (process.env.SCREENSHOT_DIR)
        writeFileSync(join(process.env.SCREENSHOT_DIR, 'papers-hi.pdf'), content);
      await button(page, hi('Mark {count} packed', { count: 1 })).click();
      await expect(card(page, hi('To hand over')).getByRole('listitem')).toHaveCount(1);
      await expectSoundPage(page);
      expect((await owner.orders.list()).items).toMatchObject([{ status: 'packed' }]);
    });
  },
);
