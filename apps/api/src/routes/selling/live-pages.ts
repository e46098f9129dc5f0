import { MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  getLive,
  livePageSchema,
  presentLivePage,
  visitorClaimSchema,
  visitorKeySchema,
  visitSchema,
} from '../../modules/selling/lives';
import { idSchema, operation, type Api, type RateLimit } from '../../platform/http';
import { cancelClaim } from '../../workflows/selling/lives/cancel-claim';
import { claimOnPage } from '../../workflows/selling/lives/claim-piece';
import { claimsOfVisitor, showVisit } from '../../workflows/selling/lives/show-live';

// Each booking that is cancelled leaves an order behind.
const CLAIMS_PER_IP: RateLimit = { name: 'live-claims', max: 100, window: 10 * MINUTE };

const slugParams = z.object({ slug: z.string().max(300) });
const visitorParams = slugParams.extend({ key: visitorKeySchema });
const response = { 200: visitSchema };

export function livePageRoutes(app: Api, shop: Shop): void {
  const { db, shelf } = shop;

  app.get(
    '/api/live-pages/:slug',
    operation('public', 'getLivePage', 'A live, as shoppers see it', {
      params: slugParams,
      response: { 200: livePageSchema },
    }),
    async ({ params }) => presentLivePage(db, shelf, await getLive(db, params)),
  );

  app.get(
    '/api/live-pages/:slug/visitors/:key',
    operation('public', 'getLiveVisit', "One visitor's claims and bills", {
      params: visitorParams,
      response,
    }),
    ({ params }, reply) => {
      reply.header('cache-control', 'no-store');
      return showVisit(shop, params.slug, params.key);
    },
  );

  app.post(
    '/api/live-pages/:slug/visitors/:key/claims',
    operation(
      'public',
      'claimInLive',
      'Books a piece for her, or queues her. A repeat adds nothing',
      {
        params: visitorParams,
        body: visitorClaimSchema,
        response,
      },
    ),
    async ({ params, body, network }) => {
      await shop.limiter.count(CLAIMS_PER_IP, network);
      await claimOnPage(shop, { ...params, network }, body);
      return showVisit(shop, params.slug, params.key);
    },
  );

  app.delete(
    '/api/live-pages/:slug/visitors/:key/claims/:claimId',
    operation(
      'public',
      'cancelMyClaim',
      'Leaves a queue, or gives up a piece that is not paid for',
      {
        params: visitorParams.extend({ claimId: idSchema }),
        response,
      },
    ),
    async ({ params: { slug, key, claimId } }) => {
      const claim = (await claimsOfVisitor(shop, slug, key)).find(({ id }) => id === claimId);
      if (claim) await cancelClaim(shop, claim);
      return showVisit(shop, slug, key);
    },
  );
}
