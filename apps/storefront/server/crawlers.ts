import { Readable } from 'node:stream';
import { escapeHtml, HOUR, MINUTE, pagePath } from '@pallu/rules';
import type { Client } from '@pallu/sdk';
import type { FastifyInstance } from 'fastify';
import { groundOf } from '../src/data/favicon';
import { aislePath, paths, productPath } from '../src/data/paths';
import { categoriesQuery, lookQuery, shopQuery } from '../src/data/queries';
import { createReader } from './reader';

/** The most that one sitemap may hold. */
const MOST_LINKS = 50_000;

interface Sitemap {
  xml: Buffer;
  keptUntil: number;
}

async function writeSitemap(api: Client, shopUrl: string): Promise<Sitemap> {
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
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>\n`;
  // The dearer it was to write, the longer it serves. A small shop's is always fresh.
  const keptFor = Math.floor(entries.length / 1000) * MINUTE;
  return { xml: Buffer.from(xml), keptUntil: Date.now() + keptFor };
}

/** All who ask meanwhile share one writing. */
export function sharedSitemap(api: Client, shopUrl: string): () => Promise<Buffer> {
  let kept: Sitemap | undefined;
  let writing: Promise<Sitemap> | undefined;
  return async () => {
    if (kept && Date.now() < kept.keptUntil) return kept.xml;
    writing ??= writeSitemap(api, shopUrl).finally(() => (writing = undefined));
    kept = await writing;
    return kept.xml;
  };
}

export function robotsOf(shopUrl: string): string {
  const closed = ['/admin', paths.cart, paths.checkout, paths.account, paths.search];
  const rules = closed.map((path) => `Disallow: ${path}`);
  return ['User-agent: *', ...rules, `Sitemap: ${shopUrl}/sitemap.xml`, ''].join('\n');
}

/** What search engines and a phone's home screen ask for. */
export function crawlerRoutes(app: FastifyInstance, api: Client, shopUrl: string): void {
  app.get('/robots.txt', () => robotsOf(shopUrl));

  const sitemap = sharedSitemap(api, shopUrl);
  app.get('/sitemap.xml', async (_request, reply) => {
    const xml = await sitemap().catch(() => undefined);
    // As a stream it waits for its turn among long answers, and is not refused.
    if (xml) return reply.type('application/xml; charset=utf-8').send(Readable.from(xml));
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
