import { t } from '@pallu/messages';
import { DAY, HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  forgetWaiter,
  listWaitingLists,
  waitingListSchema,
} from '../../modules/catalogue/waitlist';
import {
  emailSchema,
  idParams,
  idSchema,
  messageSchema,
  operation,
  orBlank,
  pagingOf,
  pagingQuery,
  phoneSchema,
  requiredText,
  sendPage,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { waitForLot, waitForPiece } from '../../workflows/catalogue/wait-for';

const WAITS_PER_IP: RateLimit = { name: 'wait', max: 200, window: HOUR };
const WAITS_PER_PERSON: RateLimit = { name: 'wait-person', max: 20, window: DAY };

const reachSchema = z.object({
  phone: orBlank(phoneSchema).optional(),
  email: orBlank(emailSchema).optional().describe('This, the phone or both'),
});

export function waitlistRoutes(app: Api, { db, limiter }: Shop): void {
  async function count(network: string, reach: z.output<typeof reachSchema>): Promise<void> {
    await limiter.count(WAITS_PER_IP, network);
    await limiter.count(WAITS_PER_PERSON, [reach.phone, reach.email, network].join());
  }

  app.post(
    '/api/products/:id/waiters',
    operation('public', 'waitForProduct', 'Asks to be told, once, when a sold-out piece is back', {
      params: idParams,
      body: reachSchema.extend({ variantId: idSchema.optional().describe('Else any will do') }),
      response: { 200: messageSchema },
    }),
    async ({ params, body, network }) => {
      await count(network, body);
      await db.transact((tx) => waitForPiece(tx, params.id, { ...body, network }));
      return { message: t('We will tell you once, when it is back.') };
    },
  );

  app.post(
    '/api/lot-pages/:slug/waiters',
    operation('public', 'waitForLot', 'Asks to be told, once, when a lot opens', {
      params: z.object({ slug: requiredText(300) }),
      body: reachSchema,
      response: { 200: messageSchema },
    }),
    async ({ params, body, network }) => {
      await count(network, body);
      await db.transact((tx) => waitForLot(tx, params.slug, { ...body, network }));
      return { message: t('We will tell you once, when it opens.') };
    },
  );

  app.get(
    '/api/waiters',
    operation('customers', 'listWaiters', 'Who waits for what, the most wanted first', {
      querystring: pagingQuery,
      response: { 200: z.array(waitingListSchema) },
    }),
    async ({ query }, reply) => sendPage(reply, await listWaitingLists(db, pagingOf(query))),
  );

  app.delete(
    '/api/waiters/:id',
    operation('customers', 'removeWaiter', 'Takes one person off one list', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => forgetWaiter(tx, params.id));
      return { message: t('Taken off the list') };
    },
  );
}
