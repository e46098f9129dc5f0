import { gzipSync } from 'node:zlib';
import { expect, test } from '../../harness';
import { cards, KANJIVARAM, newProduct, unique } from './shopper';

/** For a language's catalogue, which is fetched as data beside the script. */
const WORDS = 17_000;
const BUDGET = 145_000;

test.describe('the storefront’s server', { tag: '@phone' }, () => {
  test.describe('to a crawler, which runs no scripts', () => {
    test.use({ javaScriptEnabled: false });

    test('gives a product’s picture, name and price, with its text kept as text', async ({
      page,
      request,
      shop,
      owner,
    }) => {
      const meta = (property) =>
        page.locator(`meta[property="${property}"]`).getAttribute('content');
      await page.goto(`/product/${encodeURIComponent(KANJIVARAM.name)}`);
      expect(await meta('og:title')).toBe(KANJIVARAM.name);
      expect(await meta('og:description')).toMatch(/^₹18,500\.00 · Small gold peacocks/);
      expect(await meta('og:url')).toBe(shop.shopUrl + KANJIVARAM.path);
      const preview = await request.get(await meta('og:image'));
      expect(preview.headers()['content-type']).toBe('image/jpeg');
      expect((await preview.body()).length).toBeLessThan(300_000);
      await expect(page.locator('main img[srcset]').first()).toBeVisible();

      const name = `"</title></script><h1>$& साड़ी ${unique()}`;
      const { slug } = await newProduct(owner, { name, description: '</script><!--', stock: 0 });
      await page.goto(`/product/${slug}`);
      await expect(page).toHaveTitle(`${name} | Pallu Demo`);
      await expect(page.locator('h1')).toHaveText([name]);
      const data = JSON.parse(
        await page.locator('script[type="application/ld+json"]').textContent(),
      );
      expect(data).toMatchObject({
        name,
        offers: [
          { price: 2000, priceCurrency: 'INR', availability: 'https://schema.org/OutOfStock' },
        ],
      });
      expect(data).not.toHaveProperty('aggregateRating');
    });
  });

  test('tells real pages from missing ones, and forwards what is not its own', async ({
    request,
    shop,
    owner,
  }) => {
    const statusOf = async (path) => (await request.get(path)).status();
    for (const path of [
      '/',
      '/shop/',
      '/cart',
      '/fabrics/SILK',
      '/shop?minPrice=x&page=1e99',
      '/search',
      `/search?q=${'a'.repeat(500)}`,
      '/icon.svg',
    ]) {
      expect(await statusOf(path), path).toBe(200);
    }
    for (const path of [
      '/nothing',
      '/index.html.gz',
      '/product/nothing',
      '/product/a/b',
      '/fabrics/nothing',
      '/lot/nothing',
      '/assets/gone.js',
      '/.vite/manifest.json',
      '/.server/render.mjs',
    ]) {
      expect(await statusOf(path), path).toBe(404);
    }

    const home = await request.get('/');
    expect(home.headers()).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': 'no-cache',
    });
    expect(home.headers()['content-security-policy']).toMatch(
      /^default-src 'self'; script-src 'self' 'nonce-/,
    );
    const script = await request.get(/\/assets\/[^"]+\.js/.exec(await home.text())[0]);
    expect(script.headers()).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });

    const draft = await newProduct(owner, { status: 'draft' });
    const sitemap = await (await request.get('/sitemap.xml')).text();
    expect(sitemap).toContain(`<loc>${shop.shopUrl}${KANJIVARAM.path}</loc>`);
    expect(sitemap).not.toContain(draft.slug);
    expect(await (await request.get('/robots.txt')).text()).toContain(
      `Sitemap: ${shop.shopUrl}/sitemap.xml`,
    );
    expect(await (await request.get('/manifest.webmanifest')).json()).toMatchObject({
      name: 'Pallu Demo',
    });
    const admin = await request.get('/admin/manage?page=2', { maxRedirects: 0 });
    expect(admin.headers().location).toBe(`${shop.adminUrl}/admin/manage?page=2`);

    const joined = await request.post('/api/newsletter', {
      data: { email: `${unique()}@example.com` },
    });
    expect(await joined.json()).toEqual({ message: 'Subscribed successfully!' });
    const banner = { multipart: { carouselId: 'carousel3', link: '/ceo-collections' } };
    expect((await request.post('/api/upload-carousel', banner)).status()).toBe(401);
    const saved = await request.post('/api/upload-carousel', {
      ...banner,
      headers: { cookie: owner.cookie },
    });
    expect(await saved.json()).toEqual({ message: 'Banner saved' });
    const fromShop = await request.post('/api/upload-carousel', {
      ...banner,
      headers: { cookie: owner.cookie, origin: shop.shopUrl },
    });
    expect(fromShop.status()).toBe(403);
  });

  test('home, category and product work on 145 KB of script and no further data', async ({
    page,
    request,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_FAILED/);
    for (const path of [
      '/',
      '/fabrics/silk',
      KANJIVARAM.path,
      '/ta',
      '/ta/fabrics/silk',
      `/ta${KANJIVARAM.path}`,
    ]) {
      const scripts = (await (await request.get(path)).text()).match(/\/assets\/[\w.-]+\.js(on)?/g);
      const code = await Promise.all(
        [...new Set(scripts)].map(async (script) => (await request.get(script)).body()),
      );
      const sizeOf = (ending) =>
        [...new Set(scripts)].reduce(
          (total, name, at) => total + (name.endsWith(ending) ? gzipSync(code[at]).length : 0),
          0,
        );
      const bytes = sizeOf('.js');
      expect.soft(sizeOf('.json'), path).toBeLessThanOrEqual(path.startsWith('/ta') ? WORDS : 0);
      test
        .info()
        .annotations.push({ type: 'gzipped script', description: `${path}: ${bytes} bytes` });
      expect.soft(bytes, path).toBeLessThanOrEqual(BUDGET);
      expect(code.join(''), path).not.toMatch(
        /ZodError|Papa\b|BAD_DELIMITERS|upload-carousel|engine\.io/,
      );

      await page.unrouteAll();
      await page.route(/\.js$|\/api\//, (route) =>
        scripts.some((script) => route.request().url().endsWith(script))
          ? route.continue()
          : route.abort(),
      );
      await page.goto(path);
      await expect(
        path.endsWith(KANJIVARAM.path)
          ? page.getByRole('button', { name: /^(Add to Cart|கார்ட்டில்)/ })
          : cards(page).first(),
      ).toBeVisible();
    }
  });
});
