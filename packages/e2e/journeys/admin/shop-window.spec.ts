import sharp from 'sharp';
import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  card,
  demoAsset,
  expectToast,
  field,
  fillIn,
  openFromMenu,
  reveal,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

/** As a phone stores a portrait: on its side. Upright, it is red above and blue below. */
function sidewaysPhoto() {
  const halves =
    '<svg width="600" height="400"><rect width="300" height="400" fill="red"/><rect x="300" width="300" height="400" fill="blue"/></svg>';
  return sharp(Buffer.from(halves)).withMetadata({ orientation: 6 }).jpeg().toBuffer();
}

test('categories are cropped, renamed, uploaded in bulk and deleted', async ({
  adminPage: page,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  await owner.products.create({ name: 'Red Ikat', category: 'Silk', price: 900, stock: 1 });
  await page.goto('/admin/circle');
  await button(page, 'Add Category').click();
  await expect(page.getByText('Category name and image are required')).toBeVisible();

  await field(page, 'Category name').fill('Linen');
  await field(page, 'Category image').setInputFiles({
    name: 'photo.jpg',
    mimeType: 'image/jpeg',
    buffer: await sidewaysPhoto(),
  });
  const dialog = page.getByRole('dialog', { name: 'Crop Image' });
  await expect(button(dialog, 'Confirm')).toBeEnabled();
  await field(dialog, 'Zoom').fill('2');
  await expectSoundPage(page);
  await answer(page, 'Confirm');
  await expect(page.getByAltText('Preview')).toBeVisible();
  await button(page, 'Add Category').click();
  await expectToast(page, 'Category added!');
  await expect(field(page, 'Category name')).toHaveValue('');

  const linen = (await owner.categories.list()).find(({ name }) => name === 'Linen');
  const { data, info } = await sharp(await (await fetch(linen.image)).arrayBuffer())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const redAt = (x, y) => data[(y * info.width + x) * info.channels] > 200;
  expect([info.width, info.height]).toEqual([200, 200]);
  expect([redAt(10, 10), redAt(190, 10), redAt(10, 190), redAt(190, 190)]).toEqual([
    true,
    true,
    false,
    false,
  ]);

  await button(page, 'Edit Linen').click();
  await answer(page, 'Confirm');
  await expect(dialog).toBeHidden();
  await field(page, 'Category name').fill('Pure Linen');
  await button(page, 'Update Category').click();
  await expectToast(page, 'Category updated');

  // As Excel saves "Unicode text" in a locale that separates with semicolons.
  const sheet =
    '\ufeffMy categories\r\n Name ;IMAGE\r\nபட்டு;https://example.com/pattu.jpg\r\n;\r\nOrganza;\r\n';
  await page.locator('input[accept*=".csv"]').setInputFiles({
    name: 'categories.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sheet, 'utf16le'),
  });
  await expectToast(page, '1 categories added, 1 failed');
  await expect(page.getByText('Row 5: Category name and image are required')).toBeVisible();
  await expect(card(page, 'Existing Categories')).toContainText('பட்டு');
  await expectSoundPage(page);

  await button(page, 'Delete Silk').click();
  await answer(page, 'Delete');
  await expectToast(page, 'Error deleting category: "Silk" still has 1 product');
  await button(page, 'Delete Pure Linen').click();
  await answer(page, 'Delete');
  await expectToast(page, 'Category deleted');
  await expect(card(page, 'Existing Categories')).not.toContainText('Linen');
});

test(
  'announcements and banners are edited, and an open storefront is refreshed',
  { tag: '@phone' },
  async ({ adminPage: page, page: storefront, owner, allowConsoleError }) => {
    allowConsoleError(/400/);
    await storefront.goto('/');
    await page.goto('/admin/announcements');

    await field(page, 'New message').fill('   ');
    await button(page, 'Add Message').click();
    await expect(page.getByText('Please write a message.')).toBeVisible();
    for (const message of ['Closed on Monday', 'Pongal silks are hre']) {
      await field(page, 'New message').fill(message);
      await button(page, 'Add Message').click();
      await expect(field(page, 'New message')).toHaveValue('');
    }
    await expect(card(page, 'Live Preview')).toBeHidden();
    await page.getByRole('switch', { name: 'Announcement Active' }).click();
    await button(page, 'Edit message 2').click();
    await field(page, 'Message 2').fill('Pongal silks are here');
    await expectSoundPage(page);
    await button(page, 'Save').click();
    await expect(field(page, 'Message 2')).toBeHidden();
    await button(page, 'Remove message 1').click();
    await expect(card(page, 'Live Preview')).toContainText('Pongal silks are here');
    await expect
      .poll(() => owner.announcements.get())
      .toEqual({ isActive: true, messages: ['Pongal silks are here'] });

    await openFromMenu(page, 'Banners');
    await button(card(page, 'Banner 2'), 'Add a banner').click();
    await fillIn(page, {
      Heading: 'Wedding silks',
      Subtext: 'Each woven once',
      Link: '/fabrics/silk',
    });
    await answer(page, 'Save banner');
    await expect(page.getByText('Please upload an image')).toBeVisible();
    await field(page, 'Desktop picture').setInputFiles({
      name: 'broken.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.from('not a picture'),
    });
    await answer(page, 'Save banner');
    await expectToast(page, /Upload failed: \w/);
    await field(page, 'Desktop picture').setInputFiles(demoAsset('banners/carousel1-wide.webp'));
    await field(page, 'Phone picture').setInputFiles(demoAsset('banners/carousel1-tall.webp'));
    await expectSoundPage(page);
    await answer(page, 'Save banner');
    await expectToast(page, 'Banner saved');
    await expect(card(page, 'Banner 2')).toContainText('Wedding silks');
    await expectSoundPage(page);

    await reveal(page, 'More actions');
    await button(page, 'Refresh open storefronts').click();
    await page.keyboard.press('Escape');
    await expect(storefront.getByText('Pongal silks are here')).toBeVisible();
    await expect(storefront.getByText('Wedding silks')).toBeVisible();

    await button(page, 'Edit Banner 2').click();
    await field(page, 'Heading').fill('Second thoughts');
    await answer(page, 'Go back');
    await answer(page, 'Discard');
    await button(page, 'Delete Banner 2').click();
    await answer(page, 'Delete');
    await expectToast(page, 'Banner deleted');
    expect(await owner.banners.list()).toEqual([]);
  },
);

test.describe(() => {
  const realFiles = process.env.REAL_FILES_DIR;
  test.skip(!realFiles, 'REAL_FILES_DIR is not set, so there is no iPhone photo to crop');

  test(
    'an iPhone photo that the browser cannot read can still be cropped',
    { tag: '@phone' },
    async ({ adminPage: page }) => {
      await page.goto('/admin/circle');
      await field(page, 'Category name').fill('Linen');
      await field(page, 'Category image').setInputFiles(`${realFiles}/photos/iphone-arrow.heic`);
      await answer(page, 'Confirm');
      await expect(page.getByAltText('Preview')).toBeVisible();
      await button(page, 'Add Category').click();
      await expectToast(page, 'Category added!');
    },
  );
});
