import { MADE_UP_LANGUAGE } from '@pallu/messages';
import { expect, test } from '../../harness';
import { buy } from '../admin/steps';

// The shop's own data is in Tamil, so a word in plain Latin letters is one that the catalogues missed.
const [NAME, PIECE, PLACE] = ['வாங்குபவர்', 'மயில்', 'ஊர்'];

/** Names, which read the same in every language, and what a new shop's data has in it. */
const NAMES = new RegExp(
  `\\S*[@/]\\S*|localhost|"en"|languages|\\b(${[
    'Pallu|English|Karnataka|WhatsApp|Razorpay|Shiprocket|Shopify|WooCommerce|Wix|Vyapar|Tally|Meta',
    'Google|Cloudinary|Instagram|Facebook|YouTube|Pinterest|Madder|Khadi|Gulal|Midnight',
    'Cotton|Silk|Crape|Kota|Georgette|Tusser|Handlooms|New Arrivals|CEO Collections',
  ].join('|')})\\b`,
  'g',
);

/** Runs in the page. */
function readPage() {
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest('script, style, noscript, code, pre, option, textarea'))
      texts.push(data);
  }
  for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
    for (const each of document.querySelectorAll(`body [${name}]:not([aria-hidden])`))
      texts.push(each.getAttribute(name));

  const cut = [...document.querySelectorAll('button, button *, a, a *, label')].filter(
    (each) =>
      each.clientWidth > 1 &&
      each.scrollWidth > each.clientWidth + 1 &&
      getComputedStyle(each).overflowX === 'hidden' &&
      /[áéíóú]/.test(each.textContent),
  );
  return {
    texts,
    cut: cut.map((each) => each.textContent),
    width: document.documentElement.scrollWidth,
  };
}

async function faultsOn(page, paths) {
  const faults = new Set();
  for (const path of paths) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 }).first()).toBeAttached();
    await expect(
      page.locator('.spinner, .mantine-Loader-root, .mantine-Skeleton-root'),
    ).toHaveCount(0);
    const { texts, cut, width } = await page.evaluate(readPage);
    for (const text of texts)
      if (/[aeiou]/.test(text.replace(NAMES, ''))) faults.add(`${path} missed: ${text}`);
    for (const text of cut) faults.add(`${path} cuts off: ${text}`);
    if (width > page.viewportSize().width) faults.add(`${path} scrolls sideways`);
  }
  return [...faults];
}

test.use({ ownShop: { data: 'empty' } });

test(
  'in a made-up language that is 40% longer, nothing is missed and everything fits',
  { tag: '@phone' },
  async ({ page, adminPage, owner, shop }) => {
    test.slow();
    await owner.account.updateProfile({ name: NAME, locale: MADE_UP_LANGUAGE });
    await owner.settings.update({ languages: [MADE_UP_LANGUAGE] });
    const product = await owner.products.create({
      name: PIECE,
      category: 'Silk',
      price: 2000,
      stock: 3,
    });
    const order = await buy(shop, [{ id: product._id, quantity: 1 }], {
      userName: NAME,
      address: { line1: PLACE, city: PLACE, state: 'Karnataka', pincode: '560001' },
    });
    const [customer] = (await owner.customers.list()).items;

    await page.goto(`/${MADE_UP_LANGUAGE}/product/${product.slug}`);
    await page.getByRole('button', { name: 'ÁÁdd tóó Cáárt', exact: true }).click();
    await expect(page.getByRole('link', { name: 'Cáárt, 1' }).first()).toBeVisible();
    const shopPaths = `/ /shop /search?q=${PIECE} /product/${product.slug} /cart /checkout /order-confirmation?token=${order.token}
      /login /register /track /contact /privacy-policy`;
    const adminPaths = `today sell sell/${product._id} orders orders/${order._id} manage add edit/${product._id}
      lots circle collections announcements carousel look searches profile money courier-cash team reports
      coupons sales add-ons month-end messages whatsapp alerts connections mail import past-orders languages
      links customers customers/${customer._id} waiting unfinished floods tickets reviews subscribers settings`;

    await adminPage.goto('/admin/settings');
    const sections = adminPage.locator('main a[href^="/admin/settings/"]');
    await expect(sections.first()).toBeVisible();
    expect([
      ...(await faultsOn(page, shopPaths.split(/\s+/))),
      ...(await faultsOn(adminPage, [
        ...(await sections.evaluateAll((links) => links.map((each) => each.pathname))),
        ...adminPaths.split(/\s+/).map((path) => `/admin/${path}`),
      ])),
    ]).toEqual([]);
  },
);
