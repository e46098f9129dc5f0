import { expect, expectSoundPage, test } from '../../harness';
import {
  button,
  cards,
  expectToast,
  field,
  heading,
  KANJIVARAM,
  link,
  newProduct,
  newShopper,
} from './shopper';

test.describe('finding and choosing', { tag: '@phone' }, () => {
  test('three options are three pickers, and a variant’s link agrees with its feed', async ({
    page,
    owner,
    request,
    shop,
  }) => {
    const [image, blue] = (await owner.products.get(KANJIVARAM.name)).extraImages;
    const titles = ['S', 'M', 'L'].flatMap((size) =>
      ['Red', 'Blue'].flatMap((colour) =>
        ['Short', 'Long'].map((sleeve) => `${size} / ${colour} / ${sleeve}`),
      ),
    );
    const kurta = await newProduct(owner, {
      image,
      video: (await owner.shop.get()).promoVideo,
      optionName: 'Size / Colour / Sleeve',
      optionPictures: [{ value: 'Blue', image: blue }],
      variants: titles.map((title) => ({
        title,
        price: title.startsWith('L') ? 1500 : 500,
        stock: title.startsWith('S / Blue') ? 0 : 2,
      })),
    });
    await page.goto(`/product/${kurta.slug}`);
    await expect(page.getByRole('radio')).toHaveCount(7);
    await field(page, 'Blue').check();
    await expect(page.getByRole('img', { name: kurta.name }).first()).toHaveAttribute('src', blue);
    await expect(field(page, 'S, sold out')).toBeEnabled();
    await field(page, 'M').check();
    await button(page, 'Add to Cart').click();
    await expect(page.getByText('Please choose your sleeve.')).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    await expectSoundPage(page);

    await button(page, 'Watch video').click();
    await expect(page.getByRole('dialog').locator('video')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(field(page, 'M')).toBeChecked();

    const feed = await (await request.get(`${shop.apiUrl}/api/feeds/google.xml`)).text();
    const [, url, price] = new RegExp(
      `${kurta.name}, L / Red / Long.*?<g:link>(.*?)<.*?<g:price>(.*?) INR`,
    ).exec(feed);
    await page.goto(url);
    await expect(page.locator('meta[property="product:price:amount"]')).toHaveAttribute(
      'content',
      price,
    );
    const { offers } = JSON.parse(await page.locator('[type="application/ld+json"]').textContent());
    expect(offers).toContainEqual(expect.objectContaining({ url, price: 1500 }));
    expect(feed).toContain(`<g:id>${offers.find((offer) => offer.url === url).sku}</g:id>`);
    await expect(page.getByText('₹1,500.00').first()).toBeInViewport();
    await button(page, 'Add to Cart').click();
    await expectToast(page, 'added to cart!');

    await page.goto(KANJIVARAM.path);
    await expect(
      link(page.getByRole('region', { name: 'Recently viewed' }), kurta.name),
    ).toBeAttached();
    await owner.products.delete(kurta._id);
  });

  test('lists say what is true, and Back only closes what is open', async ({
    page,
    owner,
    shop,
    signIn,
  }) => {
    await page.goto('/shop?page=99');
    await expect(cards(page).first()).toBeVisible();
    await expect(button(page, 'Next')).toBeDisabled();

    await page.goto('/fabrics/silk');
    await button(page, 'Filters').click();
    const bridal = page.getByRole('dialog').getByRole('radio', { name: /^Bridal/ });
    const count = Number(/\d+/.exec(await bridal.locator('..').textContent()));
    await bridal.click();
    await expect(bridal).toBeChecked();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page).toHaveURL('/fabrics/silk?tag=bridal');
    await expect(cards(page)).toHaveCount(count);
    await link(page, KANJIVARAM.name).click();
    await page.getByRole('button', { name: /^Zoom in/ }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(heading(page, KANJIVARAM.name)).toBeVisible();

    const sold = await newProduct(owner, { stock: 0 });
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    // A second tap, as when the drawer's code is slow to come.
    await button(page, 'Search').evaluate((tab) => [tab.click(), tab.click()]);
    await field(page, 'Search products').fill(sold.name);
    await page.getByRole('link', { name: new RegExp(`^${sold.name}.*Sold$`) }).click();
    await expect(heading(page, sold.name)).toBeVisible();
    await page.goBack();
    await expect(heading(page, KANJIVARAM.name)).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();

    await page.goto('/search?q=zzqq+kanjivaram');
    await expect(page.getByText('These come nearest.')).toBeVisible();
    await expect
      .poll(async () => (await owner.missedSearches.list()).items.map(({ words }) => words))
      .toContain('zzqq kanjivaram');

    const { credentials, client } = await newShopper(shop);
    const withdrawn = await newProduct(owner);
    await client.wishlist.merge([withdrawn._id, (await owner.products.get(KANJIVARAM.name))._id]);
    await owner.products.update(withdrawn._id, { status: 'draft' });
    await signIn(credentials);
    await page.goto('/wishlist');
    await expect(cards(page)).toHaveCount(1);
    await expect(link(page, 'Wishlist, 1')).toBeVisible();
  });
});
