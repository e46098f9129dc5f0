import { z } from 'zod';
import type { Shop } from '../../context';
import {
  createPromotion,
  endPromotion,
  listPromotions,
  newPromotionSchema,
  presentPromotion,
  promotionSchema,
} from '../../modules/checkout/promotions';
import { idParams, messageSchema, operation, type Api } from '../../platform/http';

export function promotionRoutes(app: Api, { db, clock }: Shop): void {
  app.get(
    '/api/sales',
    operation('offers', 'listSales', 'Scheduled, running and ended sales, latest first', {
      response: { 200: z.array(promotionSchema) },
    }),
    async () =>
      (await listPromotions(db)).map((promotion) => presentPromotion(promotion, clock.now())),
  );

  app.post(
    '/api/sales',
    operation('offers', 'createSale', 'Schedules a sale for categories or chosen products', {
      body: newPromotionSchema,
      response: { 201: promotionSchema },
    }),
    async ({ body }, reply) => {
      reply.code(201);
      return presentPromotion(await db.transact((tx) => createPromotion(tx, body)), clock.now());
    },
  );

  app.put(
    '/api/sales/:id',
    operation(
      'offers',
      'replaceSale',
      'Ends a sale and starts this one in its place, under a new id',
      {
        params: idParams,
        body: newPromotionSchema,
        response: { 200: promotionSchema },
      },
    ),
    ({ params, body }) =>
      db.transact(async (tx) => {
        await endPromotion(tx, params.id);
        return presentPromotion(await createPromotion(tx, body), tx.now);
      }),
  );

  app.delete(
    '/api/sales/:id',
    operation('offers', 'endSale', 'Ends a sale now, or removes one that has not begun', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => endPromotion(tx, params.id));
      return { message: 'Sale ended' };
    },
  );
}
