import { z } from 'zod';
import type { Shop } from '../../context';
import { staffOrderSchema } from '../../modules/orders';
import {
  closeDay,
  closingSchema,
  counterDaySchema,
  counterSaleSchema,
  counterSchema,
  listOpenStalls,
  newStallSchema,
  presentStall,
  showDay,
  stallSaleSchema,
  stallSchema,
  takingsSchema,
} from '../../modules/selling/counter';
import { readSettings } from '../../modules/site/settings';
import { daySchema, idParams, operation, senderOf, signedIn, type Api } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { beginCounterSale, payAtCounter } from '../../workflows/selling/counter/sell-at-counter';
import { closeStall, openStall, recordStallSale } from '../../workflows/selling/counter/stall';

const byDay = { params: z.object({ day: daySchema }), response: { 200: counterDaySchema } };
const byStall = { params: idParams, response: { 200: stallSchema } };

export function counterRoutes(app: Api, shop: Shop): void {
  const { db, shelf } = shop;

  app.get(
    '/api/counter',
    operation('orders', 'getCounter', 'Where UPI payments go, and the stalls that are open', {
      response: { 200: counterSchema },
    }),
    async () => {
      const {
        payments,
        legal,
        shop: { name },
      } = await readSettings(db);
      const upi = payments.upiAddress
        ? { address: payments.upiAddress, payee: legal.name || name }
        : null;
      return { upi, stalls: await listOpenStalls(db) };
    },
  );

  app.post(
    '/api/counter/sales',
    operation(
      'orders',
      'beginCounterSale',
      'Books pieces for half an hour, while a customer pays at the counter',
      {
        headers: keyHeader,
        body: counterSaleSchema,
        response: { 201: staffOrderSchema },
      },
    ),
    async (request, reply) => {
      reply.code(201);
      return showStaffOrder(shop, await beginCounterSale(shop, request.body, senderOf(request)));
    },
  );

  app.post(
    '/api/counter/sales/:id/pay',
    operation('orders', 'payAtCounter', 'Records its cash and UPI, and hands it over', {
      params: idParams,
      headers: keyHeader,
      body: takingsSchema,
      response: { 200: staffOrderSchema },
    }),
    async (request) =>
      showStaffOrder(
        shop,
        await payAtCounter(shop, { ...request.params, ...senderOf(request) }, request.body),
      ),
  );

  app.get(
    '/api/counter/days/:day',
    operation('orders', 'getCounterDay', "A day's cash and UPI, and the latest closings", byDay),
    ({ params }) => showDay(db, params.day),
  );

  app.post(
    '/api/counter/days/:day/close',
    operation('orders', 'closeCounterDay', 'Records what was counted. Again, it replaces that', {
      ...byDay,
      body: closingSchema,
    }),
    async (request) => {
      const { day } = request.params;
      await db.transact((tx) => closeDay(tx, day, request.body, signedIn(request).userId));
      return showDay(db, day);
    },
  );

  app.post(
    '/api/stalls',
    operation(
      'orders',
      'openStall',
      'Takes pieces off sale, for one phone to sell with no signal',
      {
        headers: keyHeader,
        body: newStallSchema,
        response: { 201: stallSchema },
      },
    ),
    async (request, reply) => {
      reply.code(201);
      return presentStall(
        db,
        shelf,
        await openStall(shop, request.body.cartItems, senderOf(request)),
      );
    },
  );

  app.get(
    '/api/stalls/:id',
    operation('orders', 'getStall', 'A stall with its pieces', byStall),
    ({ params }) => presentStall(db, shelf, params.id),
  );

  app.post(
    '/api/stalls/:id/sales',
    operation(
      'orders',
      'recordStallSale',
      'Records a sale that was made there, even once it is closed',
      {
        params: idParams,
        headers: keyHeader,
        body: stallSaleSchema,
        response: { 201: staffOrderSchema },
      },
    ),
    async (request, reply) => {
      reply.code(201);
      return showStaffOrder(
        shop,
        await recordStallSale(shop, request.params.id, request.body, senderOf(request)),
      );
    },
  );

  app.post(
    '/api/stalls/:id/close',
    operation('orders', 'closeStall', 'Puts what it has not sold back on sale', byStall),
    async (request) => {
      await closeStall(shop, request.params.id, signedIn(request).userId);
      return presentStall(db, shelf, request.params.id);
    },
  );
}
