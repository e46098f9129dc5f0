import { z } from 'zod';
import type { Shop } from '../../context';
import { productSchema } from '../../modules/catalogue/products';
import { operation, readForm, requireFile, type Api } from '../../platform/http';
import { countPictures, matchScreenshot } from '../../workflows/catalogue/match-screenshot';

export function matchingRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/products/match',
    operation(
      'orders',
      'matchProducts',
      'At most three products whose pictures a screenshot may show, the likeliest first. The file is not kept',
      { form: z.object({ file: z.file() }), response: { 200: z.array(productSchema) } },
    ),
    async (request) => matchScreenshot(shop, requireFile(await readForm(request), 'file').content),
  );

  app.get(
    '/api/products/match/progress',
    operation(
      'orders',
      'getMatchProgress',
      'How many pictures a screenshot is compared with, and how many of them have yet to be read',
      { response: { 200: z.object({ pictures: z.number(), waiting: z.number() }) } },
    ),
    () => countPictures(shop),
  );
}
