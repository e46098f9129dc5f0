import { z } from 'zod';
import type { Shop } from '../../context';
import {
  joinRequestSchema,
  mergeRequestSchema,
  orderDetailSchema,
  orderSchema,
  presentOrder,
  tokenParams,
} from '../../modules/orders';
import { type Api, dryRunQuery, idParams, operation, senderOf, text } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showOrder } from '../../workflows/orders/show-order';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { setWaiting } from '../../workflows/orders/wait-for-next';
import { joinOrder, listJoinable, previewJoin } from '../../workflows/selling/join-order';
import { listMergeable, mergeOrders, previewMerge } from '../../workflows/selling/merge-orders';
import { acting, byLink, onceById } from './acting';

const waitSchema = z.object({ waits: z.boolean() });

export function mergingRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.get(
    '/api/orders/:id/mergeable',
    operation('orders', 'listMergeableOrders', "Its customer's other orders that have not left", {
      params: idParams,
      response: {
        200: z.array(
          z.object({
            order: orderSchema,
            refusal: z.string().nullable().describe('Why it cannot be merged into this one'),
          }),
        ),
      },
    }),
    async ({ params }) =>
      (await listMergeable(db, params.id)).map(({ order, refusal }) => ({
        order: presentOrder(order, config.apiUrl),
        refusal,
      })),
  );

  app.post(
    '/api/orders/:id/merge',
    operation(
      'orders',
      'mergeOrders',
      'Makes other orders of its customer part of it, with shipping charged once',
      { ...onceById, querystring: dryRunQuery, body: mergeRequestSchema },
    ),
    async (request) => {
      const run = request.query.dryRun ? previewMerge : mergeOrders;
      const target = { ...request.params, ...senderOf(request) };
      return showStaffOrder(shop, await run(shop, target, request.body));
    },
  );

  app.get(
    '/api/orders/joinable',
    operation('orders', 'listJoinableOrders', "The orders that a buyer's next booking can join", {
      querystring: z.object({
        phone: text(30).optional(),
        email: text(254).optional().describe('For a customer who has no phone'),
      }),
      response: { 200: z.array(orderSchema) },
    }),
    async ({ query }) =>
      (await listJoinable(db, query)).map((order) => presentOrder(order, config.apiUrl)),
  );

  app.post(
    '/api/orders/:id/join',
    operation('orders', 'joinOrder', 'Books more pieces onto an order that has not left', {
      ...onceById,
      querystring: dryRunQuery,
      body: joinRequestSchema,
    }),
    async (request) => {
      const run = request.query.dryRun ? previewJoin : joinOrder;
      const target = { ...request.params, ...senderOf(request) };
      return showStaffOrder(shop, await run(shop, target, request.body));
    },
  );

  app.put(
    '/api/orders/:id/wait',
    operation('orders', 'setOrderWaiting', 'Keeps its parcel for her next order, or lets it go', {
      ...onceById,
      body: waitSchema,
    }),
    async (request) =>
      showStaffOrder(shop, await setWaiting(shop, acting(request), request.body.waits)),
  );

  app.put(
    '/api/orders/by-token/:token/wait',
    operation(
      'public',
      'setMyOrderWaiting',
      'Asks that its parcel wait for her next order, or not',
      {
        params: tokenParams,
        headers: keyHeader,
        body: waitSchema,
        response: { 200: orderDetailSchema },
      },
    ),
    async (request) => showOrder(shop, await setWaiting(shop, byLink(request), request.body.waits)),
  );
}
