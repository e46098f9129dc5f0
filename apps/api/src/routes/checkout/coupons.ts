import { msg, type Phrase, t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  couponSchema,
  deleteCoupon,
  listCoupons,
  newCouponSchema,
  saveCoupon,
  type NewCoupon,
} from '../../modules/checkout/coupons';
import { editOf } from '../../platform/edits';
import { idParams, messageSchema, operation, signedIn, type Api } from '../../platform/http';
import { changePrices } from '../../workflows/catalogue/change-prices';

function wordCoupon({ code, kind, value, active }: NewCoupon): Phrase {
  const amount = kind === 'percent' ? `${value}%` : formatMoney(value);
  return active
    ? msg('{code}: {amount} off', { code, amount })
    : msg('{code}: {amount} off, turned off', { code, amount });
}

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
    (request, reply) => {
      reply.code(201);
      return changePrices(
        db,
        signedIn(request).userId,
        (tx) => saveCoupon(tx, request.body),
        (coupon) => msg('Added the coupon {coupon}', { coupon: wordCoupon(coupon) }),
      );
    },
  );

  app.put(
    '/api/coupons/:id',
    operation('offers', 'updateCoupon', 'Replaces a coupon', {
      params: idParams,
      body: editOf(newCouponSchema),
      response: { 200: couponSchema },
    }),
    (request) =>
      changePrices(
        db,
        signedIn(request).userId,
        (tx) => saveCoupon(tx, request.body, request.params.id),
        (coupon) => msg('Changed the coupon {coupon}', { coupon: wordCoupon(coupon) }),
      ),
  );

  app.delete(
    '/api/coupons/:id',
    operation('offers', 'deleteCoupon', 'Deletes a coupon; orders keep their discount', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => deleteCoupon(tx, params.id));
      return { message: t('Coupon deleted') };
    },
  );
}
