import { z } from 'zod';
import type { Shop } from '../../context';
import {
  couponSchema,
  deleteCoupon,
  listCoupons,
  newCouponSchema,
  saveCoupon,
} from '../../modules/checkout/coupons';
import { idParams, messageSchema, operation, type Api } from '../../platform/http';

export function couponRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/coupons',
    operation('offers', 'listCoupons', 'Coupons with their uses, newest first', {
      response: { 200: z.array(couponSchema) },
    }),
    () => listCoupons(db),
  );

  app.post(
    '/api/coupons',
    operation('offers', 'createCoupon', 'Adds a coupon', {
      body: newCouponSchema,
      response: { 201: couponSchema },
    }),
    ({ body }, reply) => {
      reply.code(201);
      return db.transact((tx) => saveCoupon(tx, body));
    },
  );

  app.put(
    '/api/coupons/:id',
    operation('offers', 'updateCoupon', 'Replaces a coupon', {
      params: idParams,
      body: newCouponSchema,
      response: { 200: couponSchema },
    }),
    ({ params, body }) => db.transact((tx) => saveCoupon(tx, body, params.id)),
  );

  app.delete(
    '/api/coupons/:id',
    operation('offers', 'deleteCoupon', 'Deletes a coupon; orders keep their discount', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => deleteCoupon(tx, params.id));
      return { message: 'Coupon deleted' };
    },
  );
}
