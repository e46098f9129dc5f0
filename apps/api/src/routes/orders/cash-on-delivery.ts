import { msg, t } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  dismissFlood,
  listFloods,
  orderDetailSchema,
  readNetwork,
  tokenParams,
} from '../../modules/orders';
import { toIsoTime } from '../../platform/clock';
import {
  idParams,
  idSchema,
  messageSchema,
  internal,
  operation,
  signedIn,
  timeSchema,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { clearFlood } from '../../workflows/orders/clear-flood';
import { showOrder } from '../../workflows/orders/show-order';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { confirmCod } from '../../workflows/payments/confirm-cod';
import { acting, byLink, onceById } from './acting';

const floodSchema = z
  .object({
    _id: z.string(),
    noticedAt: timeSchema,
    orders: z
      .array(
        z.object({
          _id: z.string(),
          number: z.number(),
          name: z.string(),
          phone: z.string(),
          pieces: z.number(),
          total: z.number(),
        }),
      )
      .describe('Those that are neither paid nor packed'),
  })
  .meta({ id: 'Flood' });

export function cashOnDeliveryRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.post(
    '/api/orders/by-token/:token/confirm',
    operation('public', 'confirmMyOrder', 'Confirms a cash-on-delivery order that waits for it', {
      params: tokenParams,
      headers: keyHeader,
      response: { 200: orderDetailSchema },
    }),
    async (request) =>
      showOrder(shop, await confirmCod(shop, byLink(request), msg('Confirmed by the shopper'))),
  );

  app.post(
    '/api/orders/:id/confirm',
    operation(
      'orders',
      'confirmOrder',
      'Confirms a cash-on-delivery order that waits for its shopper, or for an advance',
      onceById,
    ),
    async (request) =>
      showStaffOrder(shop, await confirmCod(shop, acting(request), msg('Confirmed by the shop'))),
  );

  app.get(
    '/api/floods',
    internal('orders', 'listFloods', 'Networks that have reached the limit of unpaid pieces', {
      response: { 200: z.array(floodSchema) },
    }),
    async () => {
      const floods: z.output<typeof floodSchema>[] = [];
      for (const { ipHash, noticedAt } of await listFloods(db)) {
        const orders = (await readNetwork(db, ipHash)).holds.map(
          ({ id, number, name, phone, pieces, total }) => {
            return { _id: id, number, name, phone, pieces, total: toRupees(total) };
          },
        );
        if (orders.length > 0)
          floods.push({ _id: ipHash, noticedAt: toIsoTime(noticedAt), orders });
      }
      return floods;
    },
  );

  app.post(
    '/api/floods/:id/clear',
    internal(
      'orders',
      'clearFlood',
      "Cancels a network's unpaid orders, blocks their phones, and has it pay online for a day",
      {
        params: idParams,
        body: z.object({
          orderIds: z.array(idSchema).min(1).max(10_000).describe('Others of its orders stay'),
        }),
        response: { 200: z.object({ cancelled: z.number(), blocked: z.number() }) },
      },
    ),
    (request) =>
      clearFlood(shop, request.params.id, request.body.orderIds, signedIn(request).userId),
  );

  app.delete(
    '/api/floods/:id',
    internal('orders', 'dismissFlood', 'Leaves its orders standing, and takes it off the list', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => dismissFlood(tx, params.id));
      return { message: t('The orders are kept') };
    },
  );
}
