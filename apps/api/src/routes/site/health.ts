import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { TROUBLES } from '../../modules/site/host';
import { latestRevision } from '../../platform/db';
import { editionOf } from '../../platform/edition';
import { ShopError } from '../../platform/errors';
import { operation, type Api } from '../../platform/http';

const SALES = [
  '/api/checkout/quote',
  '/api/checkout/orders',
  '/api/checkout/payment-link',
  '/api/orders',
  '/api/counter/sales',
  '/api/lives/:id/claims',
  '/api/live-pages/:slug/visitors/:key/claims',
];

const healthSchema = z.object({
  status: z.enum(['ok', 'trouble']),
  troubles: z.array(z.enum(TROUBLES)).optional().describe('As found within the last minute'),
});

export function healthRoutes(app: Api, shop: Shop): void {
  app.addHook('onError', ({ body, network, routeOptions }, _reply, error, done) => {
    // Without a body, the error is that its sender hung up.
    if (body && SALES.includes(routeOptions.url ?? '')) shop.watch.noteFailedSale(error, network);
    done();
  });

  app.get(
    '/api/health',
    operation('public', 'getHealth', 'Answers 200 once the shop and its database can serve', {
      response: { 200: healthSchema },
    }),
    async () => {
      if (!shop.hasStarted)
        throw new ShopError(503, 'starting', msg('The shop is still starting.'));
      await latestRevision(shop.db);
      // Still 200: every process shares a trouble, so a load balancer would close the whole shop for it.
      const { troubles } = shop.watch;
      return troubles.length > 0
        ? { status: 'trouble' as const, troubles }
        : { status: 'ok' as const };
    },
  );

  app.get(
    '/api/edition',
    operation(
      'public',
      'getEdition',
      'A text that stays the same for as long as every public answer does, for those who keep copies',
      { response: { 200: z.object({ edition: z.string() }) } },
    ),
    async () => ({ edition: await editionOf(shop.db) }),
  );
}
