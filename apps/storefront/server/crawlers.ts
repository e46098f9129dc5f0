import { escapeHtml, HOUR, pagePath } from '@pallu/rules';
import type { Client } from '@pallu/sdk';
import type { FastifyInstance } from 'fastify';
import { groundOf } from '../src/data/favicon';
import { aislePath, paths, productPath } from '../src/data/paths';
import { categoriesQuery, lookQuery, shopQuery } from '../src/data/queries';
import { createReader } from './reader';

/** The most that one sitemap may hold. */
const MOST_LINKS = 50_000;

async function sitemap(api: Client, shopUrl: string): Promise<string> {
  const read = createReader(api);
  const [categories, look] = await Promise.all([read(categoriesQuery), read(lookQuery)]);
  const entry = (path: string, changed?: string): string =>
    `<url><loc>${escapeHtml(shopUrl + path)}</loc>${changed ? `<lastmod>${changed}</lastmod>` : ''}</url>`;
  const entries = [
    ...[paths.home, paths.shop, paths.featured, paths.contact],
    ...look.pages.map(pagePath),
    ...categories.map(aislePath),
  ].map((path) => entry(path));
  for await (const { slug, updatedAt } of api.products.iterate()) {
    if (entries.push(entry(productPath(slug), updatedAt)) === MOST_LINKS) break;
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>\n`;
}

/** What search engines and a phone's home screen ask for. */
export function crawlerRoutes(app: FastifyInstance, api: Client, shopUrl: string): void {
  const closed = ['/admin', paths.cart, paths.checkout, paths.account, paths.search];
  const robots = [
    'User-agent: *',
    ...closed.map((path) => `Disallow: ${path}`),
    `Sitemap: ${shopUrl}/sitemap.xml`,
    '',
  ];
  app.get('/robots.txt', () => robots.join('\n'));

  app.get('/sitemap.xml', async (_request, reply) => {
    const xml = await sitemap(api, shopUrl).catch(() => undefined);
    if (xml) return reply.type('application/xml; charset=utf-8').send(xml);
    return reply
      .code(503)
      .header('retry-after', HOUR / 1000)
      .send('The catalogue cannot be read just now.');
  });

  app.get('/manifest.webmanifest', async (_request, reply) => {
    const read = createReader(api);
    const [shop, look] = await Promise.all([read(shopQuery), read(lookQuery)]).catch(() => [
      undefined,
      undefined,
    ]);
    return reply.type('application/manifest+json').send({
      name: shop?.name ?? 'Shop',
      description: shop?.tagline,
      start_url: paths.home,
      display: 'minimal-ui',
      background_color: look && groundOf(look),
      theme_color: look && groundOf(look),
      icons: shop?.logo
        ? [{ src: shop.logo, sizes: 'any' }]
        : [192, 512].map((size) => ({
            src: `/icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
          })),
    });
  });
}
