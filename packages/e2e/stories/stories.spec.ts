import { expect, test } from '@playwright/test';
import { violationsOn } from '../harness/axe';
import { openStorybook, PARTS, play, SCREENS, show } from './storybook';

const LOADED = SCREENS.filter(({ name }) => !name.includes(' '));

test.describe.configure({ mode: 'parallel' });

test(`${PARTS.length} stories draw, play their interactions and are accessible`, async ({
  page,
}) => {
  const outside = await openStorybook(page);
  await play(page, PARTS, 360);
  expect(outside).toEqual([]);
});

test(`${SCREENS.length} screens get every answer that they ask for, and are accessible`, async ({
  page,
}) => {
  const outside = await openStorybook(page);
  await play(page, SCREENS, 360);
  await play(page, LOADED, 1440);
  expect(outside).toEqual([]);
});

test('a screen fails when a call of its has no answer', async ({ page }) => {
  await openStorybook(page);
  await page.route('**/answers.json', (route) =>
    route.fulfill({ json: { recordedAt: 0, answers: {} } }),
  );
  expect((await page.evaluate(show, 'shop-screens--home')).join()).toContain('GET /api/shop');
});

test('the toolbar and the controls reach a story, and docs can be read in the dark', async ({
  page,
}) => {
  await openStorybook(page);
  const visit = (query) => page.goto(`http://localhost/iframe.html?${query}`);

  await visit('id=shop-screens--cart-empty&globals=theme:midnight;language:ta');
  await expect(page.locator('main h1')).toHaveText(/\p{Script=Tamil}/u);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 26, 25)');

  await visit('id=components-products-productcard--plain&args=product+price:777');
  await expect(page.getByText('₹777')).toBeVisible();

  await visit('id=foundations-tokens--colour&globals=theme:midnight');
  const saved = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download as JSON' }).click();
  const json = Buffer.concat(await (await (await saved).createReadStream()).toArray());
  expect(JSON.parse(json.toString())).toMatchObject({ ground: '#101a19' });

  for (const id of ['introduction--docs', 'components-feedback-tag--docs']) {
    await visit(`id=${id}&viewMode=docs&globals=theme:midnight`);
    await expect(page.locator('.sbdocs h1')).toBeVisible();
    expect(await violationsOn(page, ['color-contrast'])).toEqual([]);
  }
});
