import { z } from 'zod';
import type { Shop } from '../../context';
import { latestOpenLot, lotPageSchema, presentLotPage } from '../../modules/catalogue/lots';
import { toCard } from '../../modules/catalogue/shelf';
import { listLatestReviews, reviewSchema } from '../../modules/people/reviews';
import { operation, type Api } from '../../platform/http';

const PIECES = 8;
const REVIEWS = 6;

/** What the home page's sections show, beyond lists of products. */
export function homeRoutes(app: Api, { db, shelf, config }: Shop): void {
  app.get(
    '/api/home/lot',
    operation('public', 'getLatestLot', 'The lot that opened last, with its first eight pieces', {
      response: { 200: z.object({ lot: lotPageSchema.nullable() }) },
    }),
    async () => {
      const slug = await latestOpenLot(db);
      if (!slug) return { lot: null };
      const lot = await presentLotPage(db, shelf, slug, config);
      return { lot: { ...lot, products: lot.products.slice(0, PIECES).map(toCard) } };
    },
  );

  app.get(
    '/api/home/reviews',
    operation('public', 'listLatestReviews', 'The six newest written reviews of live products', {
      response: { 200: z.array(reviewSchema) },
    }),
    () => listLatestReviews(db, REVIEWS),
  );
}
