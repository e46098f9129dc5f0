import { t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { changeKey, getOrder, tokenParams } from '../../modules/orders';
import {
  listReviews,
  reviewSchema,
  setReviewHidden,
  writeReview,
} from '../../modules/people/reviews';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  sendPage,
  text,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';

const list = { querystring: pagingQuery, response: { 200: z.array(reviewSchema) } };

export function reviewRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/products/:id/reviews',
    operation('public', 'listProductReviews', "A product's reviews, newest first", {
      ...list,
      params: idParams,
    }),
    async ({ params, query }, reply) =>
      sendPage(reply, await listReviews(db, pagingOf(query), params.id)),
  );

  app.post(
    '/api/orders/by-token/:token/reviews',
    operation('public', 'writeReview', 'Reviews a product of a delivered order, once', {
      params: tokenParams,
      headers: keyHeader,
      body: z.object({
        productId: idSchema,
        rating: z.number().int().min(1).max(5),
        comment: text(2000).default(''),
      }),
      response: { 201: messageSchema },
    }),
    async ({ params, headers, body }, reply) => {
      await db.transact(async (tx) => {
        const order = await getOrder(tx, params);
        const key = changeKey('review', order.id, headers['idempotency-key'], body);
        if (!(await key.claim(tx, order.id))) await writeReview(tx, order, body);
      });
      reply.code(201);
      return { message: t('Thank you for your review.') };
    },
  );

  app.get(
    '/api/reviews',
    operation('customers', 'listReviews', 'Every review, hidden ones too, newest first', list),
    async ({ query }, reply) => sendPage(reply, await listReviews(db, pagingOf(query))),
  );

  app.patch(
    '/api/reviews/:id',
    operation('customers', 'updateReview', 'Hides an abusive review, or shows it again', {
      params: idParams,
      body: z.object({ hidden: z.boolean() }),
      response: { 200: messageSchema },
    }),
    async ({ params, body }) => {
      await db.transact((tx) => setReviewHidden(tx, params.id, body.hidden));
      return { message: body.hidden ? t('Review hidden') : t('Review shown') };
    },
  );
}
