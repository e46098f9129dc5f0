import { expect, expectSoundPage, test } from '../../harness';
import {
  button,
  cards,
  expectCartCount,
  expectToast,
  field,
  fill,
  heading,
  KANJIVARAM,
  link,
  linkIn,
  newProduct,
  unique,
  withFilters,
} from './shopper';

const prices = async (page) =>
  (await cards(page).locator('span.figures').allTextContents()).map((text) =>
    Number(/[\d.]+/.exec(text.replaceAll(',', ''))),
  );

test(
  'a guest finds her way by home, menu, filters and search',
  { tag: '@main' },
  async ({ page, isMobile }) => {
    await page.goto('/');
    await expect(heading(page, 'Silks for the wedding season')).toBeVisible();
    await expect(heading(page, 'SHOP BY CATEGORIES')).toBeVisible();
    await expect(page.locator('[data-section=featured] article')).toHaveCount(8);
    await expect(page.locator('[data-section=lot] article').first()).toBeAttached();
    await expect(page.getByText('Free Shipping for all orders over ₹1,000')).toBeVisible();
    await expect(page.getByRole('navigation', { name: 'Shortcuts' })).toBeVisible({
      visible: isMobile,
    });
    await expect(page.locator('img:not([srcset])')).toHaveCount(0);
    await expect(page.locator('video')).toHaveJSProperty('muted', true);
    await button(page, 'Unmute').click();
    await expect(page.locator('video')).toHaveJSProperty('muted', false);
    await expectSoundPage(page);

    const drawer = page.getByRole('dialog');
    await button(page, 'Menu').click();
    await drawer.getByRole('tab', { name: 'Categories' }).click();
    await page.mouse.click(page.viewportSize().width - 10, 300);
    await expect(drawer).toBeHidden();
    await button(page, 'Menu').click();
    await expect(drawer.getByRole('link')).toHaveText(['Home', 'Shop', 'About Us', 'Contact Us']);
    await drawer.getByRole('tab', { name: 'Categories' }).click();
    await drawer.getByText('Fabrics').click();
    await expectSoundPage(page);
    await link(drawer, 'Kota').click();
    await expect(page).toHaveURL('/fabrics/kota');
    await expect(page).toHaveTitle('Kota Fabrics | Pallu Demo');
    await expect(cards(page).last()).toContainText('Out of Stock');
    await withFilters(page, isMobile, (filters) => field(filters, 'Hide sold pieces').click());
    await expect(page.getByText('Out of Stock')).toBeHidden();

    await page.goto('/shop');
    await expect(link(page, KANJIVARAM.name)).toBeVisible();
    await withFilters(page, isMobile, async (filters) => {
      // A round figure above the dearest piece.
      await expect(field(filters, 'Max price')).toHaveValue('35000');
      await field(filters, 'Silk').click();
      await field(filters, 'Price high to low').click();
      await field(filters, 'Max price').fill('13000');
      await expect(page).toHaveURL('/shop?category=silk&sort=price-desc&maxPrice=13000');
      await expectSoundPage(page);
    });
    await expect.poll(async () => (await prices(page))[0]).toBe(12400);
    await button(page, 'Remove filter: Up to ₹13,000.00').click();
    await expect(link(page, 'Peacock Blue Banarasi Lotus Jaal Saree')).toBeVisible();
    await withFilters(page, isMobile, (filters) => button(filters, 'Red').click());
    await expect(page).toHaveURL(/colour=red/);
    await expect(link(page, 'Peacock Blue Banarasi Lotus Jaal Saree')).toBeHidden();
    await expect(link(page, KANJIVARAM.name)).toBeVisible();
    await expectSoundPage(page);
    await page.goto('/shop?minPrice=9000000&page=nonsense&sort=sideways');
    await expect(page.getByText('No products match your filters.')).toBeVisible();
    await button(page, 'Clear filters').click();
    await expect(cards(page)).toHaveCount(24);

    await button(page, 'Search').click();
    const search = field(drawer, 'Search products');
    await search.fill('   ');
    await search.press('Enter');
    await search.fill('zzzzqq');
    await expect(drawer.getByText('No products found.')).toBeVisible();
    await search.fill('sari');
    await expect(drawer.getByRole('listitem')).toHaveCount(5);
    await expect(link(drawer, 'View All Results')).toHaveAttribute('href', '/search?q=sari');
    await expectSoundPage(page);
    await search.fill('crimson kanjeevaram');
    await search.press('Enter');
    await expect(page).toHaveURL('/search?q=crimson%20kanjeevaram');
    await expect(cards(page).first()).toContainText(
      /Low Stock.*Silk.*Crimson Kanjivaram.*0 reviews.*1 in stock/,
    );
    await expectSoundPage(page);

    for (const [path, title] of [
      ['/featured', 'Featured'],
      ['/new-arrivals', 'New Arrivals'],
      ['/ceo-collections', 'CEO Collections'],
    ]) {
      await page.goto(path);
      await expect(heading(page, title)).toBeVisible();
      await expect(cards(page).first()).toBeVisible();
    }
  },
);

test('a product can be looked at, shared, sized and added up to its stock', async ({
  page,
  context,
  owner,
  shop,
  isMobile,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/product/${encodeURIComponent(KANJIVARAM.name)}`);
  await expect(page.getByText('Hurry! Only 1 left in stock.')).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'You may also like' }).getByRole('article').first(),
  ).toContainText(/silk/i);
  await expect(page.locator('[data-bottom-bar]')).toHaveCount(1);
  await page.getByRole('tab', { name: 'Care' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Dry clean only');

  const related = page.getByRole('region', { name: 'You may also like' });
  if (isMobile) {
    await button(related, 'Scroll right').click();
    await expect(related.getByRole('article').first().locator('..')).toHaveJSProperty(
      'scrollLeft',
      250,
    );
  }

  const picture = page.getByRole('button', { name: /^Zoom in/ });
  for (const [across, shown] of [
    [-10, 1],
    [-11, 2],
    [11, 1],
  ]) {
    await picture.dispatchEvent('touchstart', { touches: [{ identifier: 0, clientX: 100 }] });
    await picture.dispatchEvent('touchend', {
      changedTouches: [{ identifier: 0, clientX: 100 + across }],
    });
    await expect(picture).toHaveAccessibleName(`Zoom in on picture ${shown} of 3`);
  }
  await button(page, 'Show picture 2').click();
  await button(page, 'Zoom in on picture 2 of 3').click();
  await button(page, 'Next picture').click();
  await expectSoundPage(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Zoom in on picture 3 of 3')).toBeFocused();

  await button(page, 'Share').click();
  await expectToast(page, 'Link copied to clipboard!');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    shop.shopUrl + KANJIVARAM.path,
  );
  await page.evaluate(() => void (navigator.share = () => Promise.resolve()));
  await button(page, 'Share').click();
  await expectToast(page, 'Product shared successfully!');
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new Error('No'))));
  await button(page, 'Share').click();
  await expectToast(page, 'Unable to share.');

  const variants = [
    { title: 'S', price: 1500, stock: 3 },
    { title: 'M', price: 1600, stock: 0 },
  ];
  const kurta = await newProduct(owner, {
    price: undefined,
    stock: undefined,
    optionName: 'Size',
    variants,
  });
  await page.goto(`/product/${kurta.slug}`);
  await page.getByRole('tab', { name: 'Size Guide' }).click();
  await expect(page.getByRole('row', { name: /^XL/ })).toContainText(/40-42.*34-36.*44-46/);
  await expectSoundPage(page);
  await expect(field(page, 'M, sold out')).toBeDisabled();
  await button(page, 'Add to Cart').click();
  await expect(page.getByText('Please choose your size.')).toBeVisible();
  await field(page, 'S').check();
  for (let tap = 0; tap < 3; tap++) await button(page, 'Increase').click();
  await expectToast(page, "You've reached the stock limit");
  await button(page, 'Decrease').click();
  await button(page, 'Add to Cart').click();
  await expectToast(page, `${kurta.name} added to cart!`);
  await button(page, 'Add to Cart').click();
  await expectToast(page, 'Added remaining 1 to cart.');
  await expectCartCount(page, 3);
  await expect(button(page, 'Max Stock Added')).toBeDisabled();
  await button(page, 'Max Stock Added').press('Enter');
  await expectToast(page, "You've already added maximum stock.");

  const sold = await newProduct(owner, { stock: 0 });
  await page.goto(`/product/${sold.slug}`);
  await button(page, 'Out of Stock').press('Enter');
  await expectToast(page, 'Out of Stock!');
  await expectCartCount(page, 3);
});

test(
  'the seller’s pages, the contact form, the newsletter and the currency',
  { tag: '@phone' },
  async ({ page, shop, owner, allowConsoleError }) => {
    for (const path of [
      '/about',
      '/privacy-policy',
      '/terms',
      '/shipping-policy',
      '/returns-policy',
    ]) {
      await page.goto(path);
      await expect(page.getByRole('main')).toContainText(/demo shop|We keep what you give us/);
      if (path === '/about') await expectSoundPage(page);
    }
    await page.goto('/announcement');
    await expect(page.getByText('Free shipping on orders over ₹1,000')).toBeVisible();
    await expect(page.getByRole('contentinfo')).toBeHidden();
    await expectSoundPage(page);

    const email = `writer-${unique()}@example.com`;
    await page.goto('/contact');
    await expect(page.getByText('grievances@example.com')).toBeVisible();
    // The demo's number may be somebody's, so no link leads to it.
    await expect(link(page, 'Chat on WhatsApp')).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/\?text=/,
    );
    await expect(page.locator('a[href*="6000000000"]')).toHaveCount(0);
    await fill(page, {
      Name: 'Test Shopper',
      Email: email,
      Message: 'Is the <b>red</b> one left?',
    });
    await button(page, 'Send Message').click();
    const receipt = await page.getByText(/Your ticket number is/).textContent();
    const copy = await shop.inbox.waitFor({
      to: email,
      subject: /number is (\S+?)\./.exec(receipt)[1],
    });
    expect(copy.text).not.toContain('Is the <b>red</b> one left?');
    await expectSoundPage(page);
    const [{ _id }] = (await owner.tickets.list()).items;
    await owner.tickets.answer(_id, 'Yes, one.');
    await link(page, 'See your message and our answer').click();
    await expect(page.getByRole('main')).toContainText(/Is the <b>red<\/b> one left\?.*Yes, one\./);
    await expectSoundPage(page);

    await field(page, 'Newsletter address').fill('not an address');
    await button(page, 'Subscribe').click();
    await expect(field(page, 'Newsletter address')).toHaveAccessibleDescription(
      'Please enter a valid email address.',
    );
    await field(page, 'Newsletter address').fill(email);
    await button(page, 'Subscribe').click();
    await expectToast(page, 'Subscribed successfully!');
    await page.goto(linkIn(await shop.inbox.waitFor({ to: email, subject: 'our list' })));
    await button(page, 'Unsubscribe').click();
    await expect(heading(page, 'You have been unsubscribed.')).toBeVisible();

    await page.goto(KANJIVARAM.path);
    await field(page, 'Currency').selectOption('USD');
    await expect(page.getByText('$222.00')).toBeVisible();
    // The rate is kept on the device, so a reload needs no answer.
    await page.route('**/api/rates', () => undefined);
    await page.reload();
    await expect(page.getByText('$222.00')).toBeVisible();

    allowConsoleError(/404/);
    await page.goto('/product/no-such-saree');
    await expectToast(page, 'Product not found');
    await expect(page).toHaveURL('/');
    await page.goto('/no/such/page');
    await expect(heading(page, 'Sorry, No Page Found.')).toBeVisible();
    await expectSoundPage(page);
    await link(page, 'Go Home').click();
    await expect(page).toHaveURL('/');
  },
);

test('Back on a slow connection returns to the same filters, page and card', async ({
  page,
  owner,
}) => {
  const category = `Silk ${unique()}`;
  await owner.categories.create({ name: category, image: 'https://pictures.example/silk.jpg' });
  const made = [];
  for (let index = 0; index < 32; index++)
    made.push(await newProduct(owner, { category, price: index < 30 ? 1000 + index : 6000 }));

  await page.goto(`/fabrics/${category.toLowerCase()}?maxPrice=5000`);
  await button(page, 'Page 3').click();
  const eighth = cards(page).nth(7);
  await expect(eighth).toContainText(made[2].name);
  await eighth.evaluate((card) => card.scrollIntoView({ block: 'center' }));
  const [url, place] = [page.url(), await eighth.boundingBox()];
  await eighth.getByRole('link').click();
  await expect(heading(page, made[2].name)).toBeVisible();

  // A reload forgets the list, so Back has to wait for it.
  await page.reload();
  await expect(heading(page, made[2].name)).toBeVisible();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/products?*', (route) => held.then(() => route.continue()));
  await page.goBack();
  await expect(page.getByText('Loading products...')).toBeAttached();
  release();
  await expect(eighth).toContainText(made[2].name);
  await expect(page).toHaveURL(url);
  await expect.poll(async () => Math.abs((await eighth.boundingBox()).y - place.y)).toBeLessThan(2);

  await button(page, 'Remove filter: Up to ₹5,000.00').click();
  await expect(button(page, 'Page 1')).toHaveAttribute('aria-current', 'page');
  for (const { _id } of made) await owner.products.delete(_id);
});

test(
  'banners, announcements and the gallery move on time, and hold for a pointer',
  { tag: '@desktop' },
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    // With the clock stopped, only a key or a finger brings the scripts.
    async function open(path) {
      await page.goto(path, { waitUntil: 'load' });
      await page.keyboard.press('Shift');
      await page.locator('html[data-waking]').waitFor({ state: 'detached' });
    }
    await open('/');
    const slide = page.getByRole('region', { name: 'banners' }).locator('[aria-current=true]');
    const message = page.getByRole('region', { name: 'Announcements' }).locator('p:not([inert])');
    await expect(slide).toHaveAccessibleName('Slide 1 of 3');
    await page.clock.runFor(2999);
    await expect(slide).toHaveAccessibleName('Slide 1 of 3');
    await page.clock.runFor(1);
    await expect(slide).toHaveAccessibleName('Slide 2 of 3');
    await expect(message).toContainText('demo shop');
    await page.mouse.move(900, 300);
    await page.clock.runFor(1000);
    await expect(message).toContainText('Free shipping');
    await page.clock.runFor(6000);
    await expect(slide).toHaveAccessibleName('Slide 2 of 3');
    await page.locator('video').scrollIntoViewIfNeeded();
    await expect(page.locator('video')).toHaveJSProperty('paused', false);

    await page.mouse.move(0, 500);
    await open(KANJIVARAM.path);
    await expect(button(page, 'Zoom in on picture 1 of 3')).toBeVisible();
    await page.clock.runFor(3000);
    await button(page, 'Zoom in on picture 2 of 3').hover();
    await page.clock.runFor(6000);
    await expect(button(page, 'Zoom in on picture 2 of 3')).toBeVisible();

    // With no banners, featured pieces take their place at a quicker pace.
    await page.route('**/api/carousel-images', async (route) =>
      route.fulfill({ response: await route.fetch(), json: [] }),
    );
    await link(page, 'Pallu Demo').click();
    const hero = page
      .getByRole('region', { name: 'featured pieces' })
      .locator('[aria-current=true]');
    // Answers reach the screen on a timer of no length.
    await expect.poll(() => page.clock.runFor(0).then(() => hero.count())).toBe(1);
    await page.clock.runFor(2499);
    await expect(hero).toHaveAccessibleName('Slide 1 of 4');
    await page.clock.runFor(1);
    await expect(hero).toHaveAccessibleName('Slide 2 of 4');
  },
);
