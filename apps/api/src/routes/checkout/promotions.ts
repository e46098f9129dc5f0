import { msg, type Phrase, t } from '@pallu/messages';
import { wordDeal } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  changePromotion,
  createPromotion,
  endPromotion,
  listPromotions,
  newPromotionSchema,
  presentPromotion,
  promotionSchema,
  type NewPromotion,
} from '../../modules/catalogue/promotions';
import { editOf } from '../../platform/edits';
import { idParams, messageSchema, operation, signedIn, type Api } from '../../platform/http';
import { changePrices } from '../../workflows/catalogue/change-prices';

function wordPromotion(promotion: NewPromotion): Phrase {
  const { name, startsOn, endsOn } = promotion;
  return msg('"{name}": {deal}, from {startsOn} to {endsOn}', {
    name,
    deal: wordDeal(promotion),
    startsOn,
    endsOn,
  });
}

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
    async (request, reply) => {
      const { body } = request;
      const promotion = await changePrices(
        db,
        signedIn(request).userId,
        (tx) => createPromotion(tx, body),
        () => msg('Added the offer {offer}', { offer: wordPromotion(body) }),
      );
      reply.code(201);
      return presentPromotion(promotion, clock.now());
    },
  );

  app.put(
    '/api/sales/:id',
    operation(
      'offers',
      'replaceSale',
      'Changes a sale from now on. The part that has run stays in the list, as ended',
      {
        params: idParams,
        body: editOf(newPromotionSchema),
        response: { 200: promotionSchema },
      },
    ),
    (request) =>
      changePrices(
        db,
        signedIn(request).userId,
        async (tx) =>
          presentPromotion(await changePromotion(tx, request.params.id, request.body), tx.now),
        (promotion) => msg('Changed the offer {offer}', { offer: wordPromotion(promotion) }),
      ),
  );

  app.delete(
    '/api/sales/:id',
    operation('offers', 'endSale', 'Ends a sale now, or removes one that has not begun', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async (request) => {
      await changePrices(
        db,
        signedIn(request).userId,
        (tx) => endPromotion(tx, request.params.id),
        (name) => msg('Ended the offer "{name}"', { name }),
      );
      return { message: t('Offer ended') };
    },
  );
}
