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
        querystring: z.object({ variant: z.string().max(64).optional() }),
        produces: 'text/html',
      },
    ),
    async ({ params, query }, reply) => {
      await shelf.refresh();
      const product = await shelf.find(params.slug);
      if (product?.status !== 'live') throw notFound(msg('Product not found'));
      const { shop } = await readSettings(db);
      const variant = product.variants.find(({ _id }) => _id === query.variant);
      const page = `${encodeURIComponent(product.slug)}${variant ? `?variant=${variant._id}` : ''}`;
      const url = `${config.shopUrl}/product/${page}`;
      const price = describePrice(
        (variant ?? product).price,
        shortestCut(product.minLength, product.stock),
      );
      const ownUrl = `${config.apiUrl}/share/${page}`;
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
