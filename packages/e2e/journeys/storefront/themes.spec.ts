import { THEME_NAMES } from '@pallu/rules';
import { expect, expectSoundPage, test } from '../../harness';
import { cards } from './shopper';

test.use({ ownShop: { data: 'demo' } });

test('each theme is laid out its own way, with a list’s first prices on its first screen', async ({
  page,
  owner,
  isMobile,
}) => {
  const layouts = [];
  for (const theme of THEME_NAMES) {
    const { look } = await owner.look.draft();
    const wholeRupees = theme === 'khadi';
    const { version } = await owner.look.save({ look: { ...look, theme, wholeRupees } });
    await owner.look.publish(version);

    await page.goto('/');
    // A part that is not laid out yet would be judged against whatever lies there.
    await page
      .locator('.deferred')
      .evaluateAll((parts) => parts.forEach(({ style }) => (style.contentVisibility = 'visible')));
    await expectSoundPage(page);
    const placeOf = async (part) => JSON.stringify(await part.first().boundingBox());
    const hero = await placeOf(page.getByRole('link', { name: 'Shop now' }));
    if (theme === 'midnight' || (theme === 'khadi' && !isMobile)) {
      // Their words are halfway down the picture.
      const words = page.getByRole('link', { name: 'Shop now' }).first().locator('..');
      const [inner, outer] = [await words.boundingBox(), await words.locator('..').boundingBox()];
      expect(inner.y + inner.height / 2).toBeCloseTo(outer.y + outer.height / 2, -1);
    }
    await page.goto('/fabrics/silk');
    const price = cards(page).first().locator('.figures').first();
    await expect(price).toBeInViewport({ ratio: 1 });
    await expect(price).toHaveText(wholeRupees ? /₹[\d,]+$/ : /₹[\d,]+\.00/);
    await expectSoundPage(page);
    layouts.push([hero, await placeOf(cards(page).locator('img'))]);
  }
  for (const part of [0, 1]) expect(new Set(layouts.map((each) => each[part])).size).toBe(4);
});
