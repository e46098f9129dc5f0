import { z } from 'zod';
import type { Shop } from '../../context';
import { amendmentRequestSchema, takeBackSchema } from '../../modules/orders';
import { type Api, dryRunQuery, idParams, idSchema, operation, text } from '../../platform/http';
import { returnLines } from '../../workflows/orders/fulfil-order';
import { answerReturnRequest } from '../../workflows/orders/return-requests';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import {
  amendOrder,
  previewAmendment,
  withdrawExchange,
} from '../../workflows/selling/amend-order';
import { acting, onceById } from './acting';

export function orderChangeRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/orders/:id/amendments',
    operation('orders', 'amendOrder', 'Edits what has not left, or exchanges what has', {
      ...onceById,
      querystring: dryRunQuery,
      body: amendmentRequestSchema,
    }),
    async (request) =>
      request.query.dryRun
        ? previewAmendment(shop, acting(request), request.body)
        : showStaffOrder(shop, await amendOrder(shop, acting(request), request.body)),
  );

  app.delete(
    '/api/orders/:id/amendments/:amendmentId',
    operation(
      'orders',
      'withdrawExchange',
      'Calls off an exchange. A replacement that has left stays charged',
      {
        ...onceById,
        params: idParams.extend({ amendmentId: idSchema }),
      },
    ),
    async (request) =>
      showStaffOrder(
        shop,
        await withdrawExchange(shop, acting(request), request.params.amendmentId),
      ),
  );

  app.post(
    '/api/orders/:id/returns',
    operation(
      'orders',
      'returnOrderLines',
      'Takes goods back, to stock or as damaged. It sends no money',
      {
        ...onceById,
        body: takeBackSchema,
      },
    ),
    async (request) => showStaffOrder(shop, await returnLines(shop, acting(request), request.body)),
  );

  app.put(
    '/api/orders/:id/return-requests/:requestId',
    operation(
      'orders',
      'answerReturnRequest',
      "Accepts or declines a shopper's request. An amendment that names it accepts it too",
      {
        ...onceById,
        params: idParams.extend({ requestId: idSchema }),
        body: z.object({ status: z.enum(['accepted', 'declined']), reply: text(1000).optional() }),
      },
    ),
    async (request) =>
      showStaffOrder(
        shop,
        await answerReturnRequest(shop, acting(request), request.params.requestId, request.body),
      ),
  );
}
