import { escapeHtml, formatMoney, previewPicture } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { notFound } from '../../platform/errors';
import { operation, type Api } from '../../platform/http';
import { readSettings } from '../settings';

/** For a storefront on static hosting, whose own HTML cannot carry a product's preview. */
export function shareRoutes(app: Api, { db, config, shelf }: Shop): void {
  app.get(
    '/share/:slug',
    operation(
      'public',
      'shareProduct',
      "A page that carries a product's link preview and leads on to it",
      {
        params: z.object({ slug: z.string().max(300) }),
        produces: 'text/html',
      },
    ),
    async ({ params }, reply) => {
      await shelf.refresh();
      const product = await shelf.find(params.slug);
      if (product?.status !== 'live') throw notFound('Product not found');
      const { shop } = await readSettings(db);
      const url = `${config.shopUrl}/product/${encodeURIComponent(product.slug)}`;
      const price = formatMoney(product.price) + (product.unit === 'metre' ? ' a metre' : '');
      const tags = Object.entries({
        type: 'product',
        site_name: shop.name,
        title: product.name,
        description: `${price} at ${shop.name}`,
        url,
        image: previewPicture(product.image),
      }).flatMap(([name, value]) =>
        value ? `<meta property="og:${name}" content="${escapeHtml(value)}">` : [],
      );
      const [link, name] = [escapeHtml(url), escapeHtml(product.name)];
      return reply
        .type('text/html; charset=utf-8')
        .send(
          `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${name}</title>${tags.join('')}<link rel="canonical" href="${link}"><meta http-equiv="refresh" content="0; url=${link}"></head><body><a href="${link}">${name}</a></body></html>`,
        );
    },
  );
}
