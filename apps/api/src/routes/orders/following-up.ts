import { msg } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { findByNumber, listUnfinished, orderDetailSchema, orderSchema } from '../../modules/orders';
import { notFound } from '../../platform/errors';
import {
  anyPhoneSchema,
  idParams,
  internal,
  operation,
  pagingOf,
  pagingQuery,
  sendPage,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showOrder } from '../../workflows/orders/show-order';
import { remindShopper, showUnfinished } from '../../workflows/orders/unfinished-orders';
import { acting } from './acting';

// Only misses count. Order numbers are easy to guess, so a phone has a limit wherever it is tried from.
const MISSES_PER_IP: RateLimit = { name: 'track', max: 30, window: HOUR };
const MISSES_PER_PHONE: RateLimit = { name: 'track-phone', max: 10, window: HOUR };

const progressSchema = z
  .object({
    ...orderDetailSchema.pick({ number: true, status: true, timeline: true }).shape,
    heading: z.string(),
    parcels: z.array(orderSchema.shape.shipments.element.pick({ status: true, courier: true })),
  })
  .meta({ id: 'OrderProgress' });

const unfinishedSchema = z
  .object({
    order: orderSchema,
    restoreUrl: z.string().describe('Puts its pieces back in the cart of whoever opens it'),
    whatsappUrl: z
      .string()
      .nullable()
      .describe('Opens a chat with a message that has that link. Null after a STOP'),
    reminded: z.boolean(),
  })
  .meta({ id: 'UnfinishedOrder' });

export function followingUpRoutes(app: Api, shop: Shop): void {
  const { db, clock, limiter } = shop;

  app.post(
    '/api/orders/track',
    operation('public', 'trackOrder', 'How far an order has come, and nothing else about it', {
      body: z.object({ number: z.number().int().min(1).max(1e9), phone: anyPhoneSchema }),
      response: { 200: progressSchema },
    }),
    async ({ body, network }) => {
      await limiter.count(MISSES_PER_IP, network);
      await limiter.count(MISSES_PER_PHONE, body.phone);
      const order = await findByNumber(db, body.number);
      if (order?.phone !== body.phone)
        throw notFound(msg('No order has this number and this phone. Please check both.'));
      await limiter.uncount(MISSES_PER_IP, network);
      await limiter.uncount(MISSES_PER_PHONE, body.phone);
      const { number, status, timeline, standing, shipments } = await showOrder(shop, order);
      const parcels = shipments.map((each) => ({ status: each.status, courier: each.courier }));
      return { number, status, timeline, heading: standing.heading, parcels };
    },
  );

  app.get(
    '/api/orders/unfinished',
    internal(
      'orders',
      'listUnfinishedOrders',
      'Checkouts of the last fortnight that lapsed unpaid, with no order since',
      { querystring: pagingQuery, response: { 200: z.array(unfinishedSchema) } },
    ),
    async ({ query }, reply) => {
      const page = await listUnfinished(db, clock.now(), pagingOf(query));
      return Promise.all(sendPage(reply, page).map((order) => showUnfinished(shop, order)));
    },
  );

  app.post(
    '/api/orders/:id/remind',
    internal('orders', 'remindShopper', 'Sends, once, the message that restores the cart', {
      params: idParams,
      headers: keyHeader,
      body: z.object({
        byHand: z.boolean().default(false).describe('Only notes that the seller has sent it'),
      }),
      response: { 200: unfinishedSchema },
    }),
    async (request) =>
      showUnfinished(shop, await remindShopper(shop, acting(request), request.body.byHand)),
  );
}
