import { z } from 'zod';
import type { Shop } from '../../context';
import {
  consentOf,
  findMessage,
  listOpenReplies,
  listWaiting,
  markReply,
  markTapped,
  messagesAbout,
  moveMessage,
  presentMessage,
  presentQueued,
  presentReply,
  repliesAbout,
  shopperMessageSchema,
  shopperReplySchema,
  skipWaiting,
  STOPPED,
  waitersInTapQueue,
} from '../../modules/messages';
import { getOrder } from '../../modules/orders';
import {
  idParams,
  idSchema,
  internal,
  pagingOf,
  pagingQuery,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { followOrder } from '../../workflows/messages/follow-order';
import { withdrawPieceNews } from '../../workflows/messages/withdraw-piece-news';

export function outboxRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.get(
    '/api/messages/queue',
    internal(
      'pack',
      'listWaitingMessages',
      'WhatsApp messages to send by hand, oldest first. A packer has only those of dispatch',
      {
        querystring: pagingQuery,
        response: { 200: z.array(shopperMessageSchema) },
        packerSees: z.array(shopperMessageSchema),
      },
    ),
    async (request, reply) => {
      const { role } = signedIn(request);
      await withdrawPieceNews(shop, await waitersInTapQueue(db));
      const page = await listWaiting(db, role, pagingOf(request.query));
      return sendPage(reply, page).map((message) => presentQueued(message, role, config.shopUrl));
    },
  );

  app.patch(
    '/api/messages/queue/:id',
    internal('pack', 'markMessage', 'Takes a message out of the queue, or puts it back', {
      params: idParams,
      body: z.object({ outcome: z.enum(['opened', 'skipped', 'waiting']) }),
      response: { 200: shopperMessageSchema },
      packerSees: shopperMessageSchema,
    }),
    (request) =>
      db.transact(async (tx) => {
        const { role } = signedIn(request);
        const message = await markTapped(tx, role, request.params.id, request.body.outcome);
        if ((await consentOf(tx, message.recipient)).orders === 'stopped')
          await moveMessage(tx, message.id, ['waiting'], { status: 'dropped', reason: STOPPED });
        await followOrder(shop, tx, message.orderId);
        return presentQueued((await findMessage(tx, message.id)) ?? message, role, config.shopUrl);
      }),
  );

  app.post(
    '/api/messages/queue/skip',
    internal('orders', 'skipMessages', 'Skips every waiting message up to and including one', {
      body: z.object({ upTo: idSchema }),
      response: { 200: z.object({ skipped: z.number() }) },
    }),
    async ({ body }) => ({ skipped: await db.transact((tx) => skipWaiting(tx, body.upTo)) }),
  );

  app.get(
    '/api/messages/replies',
    internal(
      'customers',
      'listReplies',
      'What shoppers have written on WhatsApp that nobody has dealt with',
      {
        querystring: pagingQuery,
        response: { 200: z.array(shopperReplySchema) },
      },
    ),
    async ({ query }, reply) => {
      const { items, total } = await listOpenReplies(db, pagingOf(query));
      return sendPage(reply, { total, items: items.map(presentReply) });
    },
  );

  app.patch(
    '/api/messages/replies/:id',
    internal('customers', 'markReply', 'Marks a reply as dealt with, or not', {
      params: idParams,
      body: z.object({ done: z.boolean() }),
      response: { 200: shopperReplySchema },
    }),
    async ({ params, body }) =>
      presentReply(await db.transact((tx) => markReply(tx, params.id, body.done))),
  );

  app.get(
    '/api/orders/:id/messages',
    internal(
      'orders',
      'listOrderMessages',
      'What the shopper was sent about an order, and wrote back',
      {
        params: idParams,
        response: {
          200: z.object({
            messages: z.array(shopperMessageSchema),
            replies: z.array(shopperReplySchema),
          }),
        },
      },
    ),
    async ({ params }) => {
      const { id } = await getOrder(db, params);
      return {
        messages: (await messagesAbout(db, id)).map(presentMessage),
        replies: (await repliesAbout(db, id)).map(presentReply),
      };
    },
  );
}
