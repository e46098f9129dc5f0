import { z } from 'zod';
import type { Shop } from '../../context';
import { listPastOrders, pastOrderSchema } from '../../modules/imports/history';
import {
  idSchema,
  operation,
  pagingOf,
  pagingQuery,
  sendPage,
  type Api,
} from '../../platform/http';

export function pastOrderRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/past-orders',
    operation(
      'customers',
      'listPastOrders',
      'Orders that were imported from a former shop, newest first',
      {
        querystring: pagingQuery.extend({ customerId: idSchema.optional() }),
        response: { 200: z.array(pastOrderSchema) },
      },
    ),
    async ({ query }, reply) =>
      sendPage(reply, await listPastOrders(db, query.customerId, pagingOf(query))),
  );
}
