import { msg, t } from '@pallu/messages';
import { describePrice, shortestCut } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { sharePage } from '../../modules/catalogue/shelf';
import { readSettings } from '../../modules/site/settings';
import { notFound } from '../../platform/errors';
import { operation, type Api } from '../../platform/http';

/** For a storefront on static hosting, whose own HTML cannot carry a product's preview. */
export function sharingRoutes(app: Api, { db, config, shelf }: Shop): void {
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
      if (product?.status !== 'live') throw notFound(msg('Product not found'));
      const { shop } = await readSettings(db);
      const url = `${config.shopUrl}/product/${encodeURIComponent(product.slug)}`;
      const price = describePrice(product.price, shortestCut(product.minLength, product.stock));
      const ownUrl = `${config.apiUrl}/share/${encodeURIComponent(product.slug)}`;
      const { name: title, image } = product;
      const description = t('{price} at {shop}', { price, shop: shop.name });
      return reply.type('text/html; charset=utf-8').send(
        sharePage({
          type: 'product',
          siteName: shop.name,
          title,
          description,
          url,
          ownUrl,
          image,
        }),
      );
    },
  );
}
