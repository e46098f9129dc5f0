import { z } from 'zod';
import type { Shop } from '../../context';
import {
  claimRequestSchema,
  getClaim,
  getLive,
  getPiece,
  listLives,
  liveChangesSchema,
  liveClaimSchema,
  liveSchema,
  liveSummarySchema,
  newLiveSchema,
  readClaims,
  updateLive,
  type LiveClaim,
  type ShownClaim,
} from '../../modules/selling/lives';
import {
  idParams,
  idSchema,
  operation,
  pagingOf,
  pagingQuery,
  senderOf,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { cancelClaim } from '../../workflows/selling/lives/cancel-claim';
import { claimAtDesk } from '../../workflows/selling/lives/claim-piece';
import { endLive, goLive } from '../../workflows/selling/lives/run-live';
import { showClaims, showLive, showSummary } from '../../workflows/selling/lives/show-live';

const byId = { params: idParams, response: { 200: liveSchema } };

export function liveRoutes(app: Api, shop: Shop): void {
  const { db, clock } = shop;

  async function showClaim(claim: LiveClaim): Promise<ShownClaim> {
    return (await showClaims(shop, [claim]))[0] as ShownClaim;
  }

  app.get(
    '/api/lives',
    operation('orders', 'listLives', 'Lives, newest first, with what each booked and was paid', {
      querystring: pagingQuery,
      response: { 200: z.array(liveSummarySchema) },
    }),
    async ({ query }, reply) => {
      const summaries = [];
      for (const live of sendPage(reply, await listLives(db, pagingOf(query))))
        summaries.push(await showSummary(shop, live));
      return summaries;
    },
  );

  app.post(
    '/api/lives',
    operation(
      'orders',
      'goLive',
      'Starts a live. Until it ends, only it sells those that are drafts',
      {
        headers: keyHeader,
        body: newLiveSchema,
        response: { 201: liveSchema },
      },
    ),
    async (request, reply) => {
      const id = await goLive(shop, request.body, senderOf(request));
      reply.code(201);
      return showLive(shop, id);
    },
  );

  app.get(
    '/api/lives/:id',
    operation('orders', 'getLive', 'A live with its pieces, claims and bills', byId),
    ({ params }) => showLive(shop, params.id),
  );

  app.patch(
    '/api/lives/:id',
    operation('orders', 'updateLive', 'Puts a piece on show, or changes how long bookings last', {
      ...byId,
      body: liveChangesSchema,
    }),
    async ({ params: { id }, body }) => {
      await db.transact(async (tx) => {
        if (body.showing) await getPiece(tx, id, body.showing);
        await updateLive(tx, id, body);
      });
      shop.realtime.tellStaff('deskChanged', { _id: id });
      return showLive(shop, id);
    },
  );

  app.post(
    '/api/lives/:id/end',
    operation(
      'orders',
      'endLive',
      'Sends each buyer her bill, and puts the rest on ordinary sale',
      byId,
    ),
    async ({ params }) => {
      await endLive(shop, params.id);
      return showLive(shop, params.id);
    },
  );

  app.get(
    '/api/lives/:id/claims',
    operation('orders', 'listClaims', 'All of its claims, oldest first', {
      params: idParams,
      response: { 200: z.array(liveClaimSchema) },
    }),
    async ({ params }) => {
      const { id: liveId } = await getLive(db, params);
      return showClaims(shop, await readClaims(db, clock.now(), { liveId }));
    },
  );

  app.post(
    '/api/lives/:id/claims',
    operation(
      'orders',
      'claimPiece',
      "Books a piece onto a buyer's open order, or queues her for it",
      {
        params: idParams,
        headers: keyHeader,
        body: claimRequestSchema,
        response: { 201: liveClaimSchema },
      },
    ),
    async (request, reply) => {
      const claim = await claimAtDesk(shop, request.params.id, request.body, senderOf(request));
      reply.code(201);
      return showClaim(claim);
    },
  );

  app.delete(
    '/api/lives/:id/claims/:claimId',
    operation(
      'orders',
      'cancelClaim',
      'Cancels a claim. Its piece passes to the next in the queue',
      {
        params: idParams.extend({ claimId: idSchema }),
        response: { 200: liveClaimSchema },
      },
    ),
    async (request) => {
      const which = { liveId: request.params.id, id: request.params.claimId };
      await cancelClaim(shop, await getClaim(db, clock.now(), which), signedIn(request).userId);
      return showClaim(await getClaim(db, clock.now(), which));
    },
  );
}
