import { accentOf, DAY, dayOf, THEME_NAMES, THEMES } from '@pallu/rules';
import sharp from 'sharp';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, demoAsset, download, expectToast, field, fillIn } from './steps';

const accentIn = (scope) =>
  scope
    .locator('html')
    .evaluate((root) => getComputedStyle(root).getPropertyValue('--pallu-accent'));

async function addSaree(owner, changes = {}) {
  const { secure_url: image } = await owner.uploads.picture(
    new Blob([await sharp(demoAsset('categories/silk.webp')).toBuffer()]),
  );
  return owner.products.create({
    name: 'Yellow Silk Saree',
    category: 'Silk',
    price: 2400,
    listPrice: 3000,
    stock: 2,
    image,
    ...changes,
  });
}

test.describe('the look of an empty shop', { tag: '@phone' }, () => {
  test.use({ ownShop: { data: 'empty' } });

  test('is made the seller’s own from a phone, and can be undone', async ({
    adminPage: page,
    page: shopper,
    owner,
    allowConsoleError,
  }) => {
    allowConsoleError(/409/);
    const preview = page.frameLocator('iframe');
    const saree = await addSaree(owner, {
      optionName: 'Size',
      variants: [{ title: 'Free', stock: 2 }],
    });

    await page.goto('/admin/collections');
    await button(page, 'New collection').click();
    await field(page, 'Title').fill('Pongal Edit');
    await field(page, saree.name).check();
    await expectSoundPage(page);
    await button(page, 'Save collection').click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Pongal Edit' })).toContainText(
      '1 piece',
    );

    await page.goto('/admin/look');
    await page.getByRole('button', { name: /^Gulal/ }).click();
    await expect.poll(() => accentIn(preview)).toBe(THEMES.gulal.colours.accent);
    const logo = await sharp({
      create: { width: 200, height: 60, channels: 3, background: '#ffd700' },
    })
      .png()
      .toBuffer();
    await field(page, 'Logo').setInputFiles({
      name: 'logo.png',
      mimeType: 'image/png',
      buffer: logo,
    });
    await button(page, 'Take it from my logo').click();
    await expect(page.getByText('Your colour is shown darker')).toBeVisible();
    const accent = accentOf('gulal', await field(page, 'Accent colour').inputValue());
    await expectSoundPage(page);

    await button(page, 'Home').click();
    await button(page, 'Hide Banners').click();
    await button(page, 'Add a section').click();
    await field(page, 'Collection').selectOption('Pongal Edit');
    await answer(page, 'Done');
    await button(page, 'Move Pongal Edit up').click();
    await expect(preview.getByRole('heading', { name: 'Pongal Edit' })).toBeAttached();
    await expectSoundPage(page);

    await button(page, 'Benefits').click();
    await button(page, 'Remove Special Gifts').click();
    await answer(page, 'Remove');
    await button(page, 'Sizes').click();
    await button(page, 'Add a chart').click();
    await button(page, 'Silk').click();
    await fillIn(page, { 'Size, row 1': 'Free', 'Bust, row 1': '40' });
    await answer(page, 'Done');
    await button(page, 'Pages').click();
    await button(page, 'Add a page').click();
    await fillIn(page, {
      Title: 'Our Looms',
      Text: '<script>alert(1)</script> See [silks](/fabrics/silk).',
    });
    await answer(page, 'Done');
    await expect(preview.getByRole('heading', { name: 'Our Looms' })).toBeVisible();
    await button(page, 'Menu').last().click();
    await button(page, 'Add a link').click();
    await field(page, 'Words').fill('Looms');
    await field(page, 'Leads to').selectOption('Our Looms');
    await answer(page, 'Done');
    await expect(page.getByText('Draft saved.')).toBeVisible();

    await shopper.goto('/');
    expect(await accentIn(shopper)).toBe(THEMES.madder.colours.accent);
    // Only the category that has a product, and the collection, each with that product's picture.
    await expect(shopper.locator('[data-section=categories] img')).toHaveCount(2);

    const { look } = await owner.look.draft();
    await owner.look.save({ look: { ...look, benefitsConfirmed: true } });
    await button(page, 'Publish').click();
    await expect(page.getByRole('alert')).toContainText('Someone else has changed the look.');
    await button(page, 'Publish').click();
    await expectToast(page, 'Published.');

    await shopper.reload();
    expect(await accentIn(shopper)).toBe(accent);
    await expect(shopper.locator('link[rel=icon]')).toHaveAttribute('href', /\/media\//);
    await expect(shopper.locator('[data-section]').last()).toContainText('Support 24/7');
    await expect(shopper.getByText('Special Gifts')).toHaveCount(0);
    await button(shopper, 'Menu').click();
    await shopper.getByRole('dialog').getByRole('link', { name: 'Looms' }).click();
    await expect(shopper.getByRole('main')).toContainText('<script>alert(1)</script> See silks.');
    await shopper.goto(`/product/${saree.slug}`);
    await shopper.getByRole('tab', { name: 'Size Guide' }).click();
    await expect(shopper.getByRole('row').last()).toHaveText('Free40 102 cm');

    await button(page, 'Earlier').click();
    await button(page, 'Bring back: As a new shop').click();
    await answer(page, 'Bring it back');
    await button(page, 'Publish').click();
    await expectToast(page, 'Published.');
    await shopper.reload();
    expect(await accentIn(shopper)).toBe(THEMES.madder.colours.accent);

    await test.step('keeping a theme keeps what another tab wrote, but for its dead links', async () => {
      const ended = await owner.collections.create({ title: 'Onam', endsOn: '2020-09-01' });
      const text = `https://example.com/${'w'.repeat(80)}`;
      const blocks = ['text', 'button'].map((type) => ({ type, text, url: '/shop' }));
      const links = [
        '/pages/care',
        '/pages/removed',
        `/collections/${ended.slug}`,
        '/fabrics/silk',
      ];
      const draft = await owner.look.draft();
      await owner.look.save({
        look: {
          ...draft.look,
          theme: 'gulal',
          pages: [{ slug: 'care', title: 'Care', blocks }],
          menu: links.map((link) => ({ label: link, link, inHeader: false })),
        },
      });
      await button(page, 'Theme').click();
      await page.getByRole('button', { name: /^Khadi/ }).click();
      await answer(page, 'Keep mine');
      await expect(page.getByText('Draft saved.')).toBeVisible();
      await button(page, 'Publish').click();
      await expect(page.getByText('This is what shoppers see.')).toBeVisible();
      await shopper.goto('/pages/care');
      expect(await accentIn(shopper)).toBe(THEMES.khadi.colours.accent);
      await expectSoundPage(shopper);
      await button(shopper, 'Menu').click();
      await expect(shopper.getByRole('dialog').getByRole('link')).toHaveText([links[0], links[3]]);
    });

    await test.step('a sale can reach the pieces that a rule gathers', async () => {
      await owner.collections.create({ title: 'Under 3000', rule: { maxPrice: 3000 } });
      await owner.products.create({ name: 'Dearer', category: 'Silk', price: 9000, stock: 1 });
      await page.goto('/admin/sales');
      await button(page, 'New offer').click();
      await fillIn(page, {
        Name: 'Pongal',
        'Percent off': '25',
        'Last day': dayOf(Date.now() + DAY),
      });
      await button(page, 'Under 3000').click();
      await button(page, 'Choose all that it has now').click();
      await expect(page.getByText('1 product chosen')).toBeVisible();
      await answer(page, 'Save offer');
      await expect.poll(async () => (await owner.products.get(saree._id)).price).toBe(1800);
    });

    await page.goto(`/admin/edit/${saree._id}`);
    await button(page, 'Share').click();
    await expect(
      page.getByRole('img', { name: `${saree.name}, ₹1,800, code ${saree.code}` }),
    ).toBeVisible();
    const { content } = await download(page, button(page.getByRole('dialog'), 'Save'));
    expect(await sharp(content).metadata()).toMatchObject({ width: 1080, height: 1920 });
  });

  test('passes the accessibility checks in every theme', async ({ page, owner }) => {
    const saree = await addSaree(owner);
    await page.goto(`/product/${saree.slug}`);
    await button(page, 'Add to Cart').click();
    // The other journeys see the default.
    for (const theme of THEME_NAMES.slice(1)) {
      const { look } = await owner.look.draft();
      await owner.look.publish((await owner.look.save({ look: { ...look, theme } })).version);
      for (const path of ['/', '/shop', `/product/${saree.slug}`, '/checkout']) {
        await page.goto(path);
        await expect(page.getByText('₹2,400.00').first()).toBeAttached();
        await expectSoundPage(page);
      }
    }
  });
});
