import { z } from 'zod';
import type { Shop } from '../../context';
import {
  createSale,
  endSale,
  listSales,
  newSaleSchema,
  presentSale,
  saleSchema,
} from '../../modules/checkout/promotions';
import { idParams, messageSchema, operation, type Api } from '../../platform/http';

export function promotionRoutes(app: Api, { db, clock }: Shop): void {
  app.get(
    '/api/sales',
    operation('staff', 'listSales', 'Scheduled, running and ended sales, latest first', {
      response: { 200: z.array(saleSchema) },
    }),
    async () => (await listSales(db)).map((sale) => presentSale(sale, clock.now())),
  );

  app.post(
    '/api/sales',
    operation('staff', 'createSale', 'Schedules a sale for categories or chosen products', {
      body: newSaleSchema,
      response: { 201: saleSchema },
    }),
    async ({ body }, reply) => {
      reply.code(201);
      return presentSale(await db.transact((tx) => createSale(tx, body)), clock.now());
    },
  );

  app.put(
    '/api/sales/:id',
    operation(
      'staff',
      'replaceSale',
      'Ends a sale and starts this one in its place, under a new id',
      {
        params: idParams,
        body: newSaleSchema,
        response: { 200: saleSchema },
      },
    ),
    ({ params, body }) =>
      db.transact(async (tx) => {
        await endSale(tx, params.id);
        return presentSale(await createSale(tx, body), tx.now);
      }),
  );

  app.delete(
    '/api/sales/:id',
    operation('staff', 'endSale', 'Ends a sale now, or removes one that has not begun', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => endSale(tx, params.id));
      return { message: 'Sale ended' };
    },
  );
}
