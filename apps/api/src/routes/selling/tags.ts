import { scansOf } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { lotPiecesOf } from '../../modules/catalogue/lots';
import { productSchema } from '../../modules/catalogue/products';
import {
  countRequestSchema,
  differenceSchema,
  printTags,
  TAG_PAPERS,
} from '../../modules/selling/counter';
import { toIsoTime } from '../../platform/clock';
import { unique } from '../../platform/collections';
import {
  idSchema,
  operation,
  requiredText,
  sendDownload,
  signedIn,
  timeSchema,
  type Api,
} from '../../platform/http';
import { countStock } from '../../workflows/selling/counter/count-stock';

const MOST_MATCHES = 30;

export function tagRoutes(app: Api, shop: Shop): void {
  const { db, shelf, clock } = shop;

  app.post(
    '/api/tags',
    operation('catalogue', 'printTags', 'A price tag with a barcode for each piece in stock', {
      body: z.object({
        productIds: z.array(idSchema).min(1).max(1000),
        paper: z
          .enum(TAG_PAPERS)
          .default('a4')
          .describe('A sheet of 24 labels, or a roll of 50 × 25 mm'),
        used: z
          .int()
          .min(0)
          .max(23)
          .default(0)
          .describe('Labels that are gone from the first sheet'),
      }),
      produces: 'application/pdf',
    }),
    async ({ body }, reply) => {
      const inLots = await lotPiecesOf(db, body.productIds);
      await shelf.refresh();
      const pieces = unique(body.productIds)
        .flatMap((id) => shelf.get(id) ?? [])
        .map((product) => ({
          product,
          number: inLots.find(({ productId }) => productId === product._id)?.number,
        }));
      const content = await printTags(pieces, body, clock.now());
      return sendDownload(reply, { name: 'price-tags.pdf', type: 'application/pdf', content });
    },
  );

  app.get(
    '/api/tags',
    operation(
      'catalogue',
      'readTag',
      'The variants that a scanned tag, code, SKU or barcode names',
      {
        querystring: z.object({ scan: requiredText(200) }),
        response: { 200: z.array(z.object({ product: productSchema, variantId: z.string() })) },
      },
    ),
    async ({ query }) => {
      const scan = query.scan.toUpperCase();
      await shelf.refresh();
      return shelf
        .list('all', 'newest')
        .flatMap((product) =>
          product.variants.flatMap(({ _id }) =>
            scansOf(product, _id).includes(scan) ? { product, variantId: _id } : [],
          ),
        )
        .slice(0, MOST_MATCHES);
    },
  );

  app.post(
    '/api/stock-counts',
    operation(
      'catalogue',
      'countStock',
      'Compares a count of the shelf with the stock, and changes only what is `agreed`',
      {
        body: countRequestSchema,
        response: {
          200: z.object({
            startedAt: timeSchema.describe(
              'A first call without one gives only this, by the shop’s clock',
            ),
            differences: z.array(differenceSchema),
          }),
        },
      },
    ),
    async (request) => {
      const { startedAt } = request.body;
      if (!startedAt) return { startedAt: toIsoTime(clock.now()), differences: [] };
      const since = Date.parse(startedAt);
      return {
        startedAt: toIsoTime(since),
        differences: await countStock(shop, request.body, since, signedIn(request).userId),
      };
    },
  );
}
