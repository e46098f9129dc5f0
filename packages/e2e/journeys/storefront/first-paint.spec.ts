import { expect, test } from '../../harness';
import {
  addToCart,
  button,
  cards,
  expectCartCount,
  field,
  heading,
  KANJIVARAM,
  link,
  newProduct,
  newShopper,
} from './shopper';

/** Opens a page whose scripts arrive only when the returned function is called. */
async function openSlowly(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await expect(page.locator('html[data-waking]')).toHaveCount(0);
  };
}

test.describe('a rendered page', { tag: '@phone' }, () => {
  test.describe('without scripts', () => {
    test.use({ javaScriptEnabled: false });

    test('can be read and followed, and shows a sale in the next answer', async ({
      page,
      owner,
      allowConsoleError,
    }) => {
      await page.goto('/');
      await expect(cards(page).first()).toContainText('₹');
      await expect(page.locator('head link[rel=preload][media]')).toHaveAttribute(
        'imagesrcset',
        await page.locator('picture img').first().getAttribute('srcset'),
      );
      await link(page.getByRole('main'), 'Silk').click();
      await expect(cards(page).first()).toContainText('₹');
      await page.goto('/lot/demo-lot-of-single-pieces');
      await expect(cards(page).first()).toContainText('₹');
      await page.goto('/shop');
      await link(page, 'Next page').click();
      await expect(link(page, 'Previous page')).toBeVisible();
      await link(page, 'Privacy Policy').click();
      await expect(page.getByText('We keep what you give us')).toBeVisible();

      const product = await newProduct(owner);
      await page.goto(`/product/${product.slug}`);
      await expect(button(page, 'Add to Cart')).toBeVisible();
      await owner.products.update(product._id, { stock: 0 });
      await page.reload();
      await expect(button(page, 'Out of Stock')).toBeVisible();

      allowConsoleError(/404/);
      for (const path of ['/product/gone', '/lot/gone']) {
        await page.goto(path);
        await expect(page.getByRole('heading', { name: 'Sorry, No Page Found.' })).toBeVisible();
      }
    });
  });

  test('keeps a choice and a tap that come before the scripts', async ({ page, owner }) => {
    const variants = ['S', 'M'].map((title) => ({ title, stock: 5 }));
    const product = await newProduct(owner, { optionName: 'Size', variants });
    const arrive = await openSlowly(page, `/product/${product.slug}`);
    await page.getByRole('radio', { name: 'M' }).check();
    await page.getByRole('textbox', { name: 'Quantity' }).fill('2');
    await button(page, 'Increase').click({ clickCount: 3 });
    await button(page, 'Add to Cart').click({ clickCount: 2 });
    await link(page, 'Cart').click();
    await arrive();
    await expect(page).toHaveURL('/cart');
    await expect(page.getByRole('list', { name: 'Items' })).toContainText('M5 × ₹2,000.00');
  });

  test('has the price on its first screen in the chosen currency, and nothing moves', async ({
    page,
  }) => {
    await page.goto('/about');
    await field(page, 'Currency').selectOption('USD');
    await expect.poll(() => page.evaluate(() => document.cookie)).toContain('USD');

    const arrive = await openSlowly(page, KANJIVARAM.path);
    const price = page
      .getByRole('main')
      .getByText(/^\$[\d,.]+$/)
      .first();
    for (const part of [heading(page, KANJIVARAM.name), price, button(page, 'Add to Cart')])
      await expect(part).toBeInViewport({ ratio: 1 });
    const bar = await page.locator('[data-bottom-bar]').boundingBox();
    const place = await price.boundingBox();
    expect(place.y + place.height).toBeLessThanOrEqual(bar.y);

    const layout = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        const parts = document.querySelectorAll('h1, main .figures, [role=tablist], footer');
        return [...parts]
          .filter((part) => !part.closest('article'))
          .map((part) => [part.tagName, JSON.stringify(part.getBoundingClientRect())]);
      });
    const [before, amount] = [await layout(), await price.textContent()];
    await arrive();
    expect(await layout()).toEqual(before);
    await expect(price).toHaveText(amount);
  });

  test('is the same for everyone', async ({ page, request, shop, owner, signIn }) => {
    await signIn((await newShopper(shop)).credentials);
    await addToCart(page, await newProduct(owner));
    await expectCartCount(page, 1);
    const html = async (client, path) => {
      const answer = await client.get(path);
      const [, nonce] = /'nonce-(.*?)'/.exec(answer.headers()['content-security-policy']);
      return (await answer.text()).replaceAll(nonce, '');
    };
    for (const path of [KANJIVARAM.path, '/cart', '/account', '/contact']) {
      const own = await html(page.request, path);
      expect(own).not.toContain('Test Shopper');
      expect(own).toBe(await html(request, path));
    }
    expect(await html(request, '/order-confirmation?token=a-secret')).not.toContain('a-secret');
  });
});
