import { DAY, dayOf, may, startOfDay, toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  countOrders,
  countUnseen,
  listOrders,
  markSeen,
  orderFilterSchema,
  orderForPacker,
  orderSchema,
  orderSummarySchema,
  PACKERS_STATUSES,
  presentOrder,
  revenueByDay,
  SHEET_HEADER,
  sheetRow,
  summariseOrders,
  walkOrders,
  type Order,
  type OrderRecord,
} from '../../modules/orders';
import type { Cell } from '../../platform/csv';
import { invalid } from '../../platform/errors';
import {
  daySchema,
  jsonArrayOf,
  operation,
  pagingOf,
  pagingQuery,
  sendCsv,
  sendPage,
  type Api,
} from '../../platform/http';
import { withTags } from './tagging';

const MAX_CHART_DAYS = 731;

const countSchema = z.object({ count: z.number() });

const workSchema = z
  .object({
    toPack: z.number(),
    toDispatch: z.number(),
    upiToConfirm: z.number(),
    needAttention: z.number(),
  })
  .meta({ id: 'OrderWork' });

export function orderListRoutes(app: Api, { db, config }: Shop): void {
  app.get(
    '/api/orders',
    operation(
      'pack',
      'listOrders',
      "Orders, newest first; all of them unless paged. A packer's are those being sent",
      {
        querystring: orderFilterSchema.extend(pagingQuery.shape),
        response: { 200: z.array(orderSchema) },
      },
    ),
    async (request, reply) => {
      const { page, limit, ...filter } = request.query;
      const seesAll = may(request.visitor?.role, 'orders');
      const among = seesAll ? undefined : PACKERS_STATUSES;
      const show = async (found: OrderRecord[]): Promise<Order[]> => {
        if (!seesAll)
          return found.map((order) => orderForPacker(presentOrder(order, config.apiUrl)));
        const orders = found.map((order) => ({
          ...presentOrder(order, config.apiUrl),
          courierOwes: toRupees(order.courierOwes),
        }));
        return withTags(db, request, orders);
      };
      if (page ?? limit) {
        const paging = pagingOf({ page, limit });
        return show(sendPage(reply, await listOrders(db, { ...filter, among }, paging)));
      }
      sendPage(reply, { items: [], total: await countOrders(db.background, { ...filter, among }) });
      const all = jsonArrayOf(walkOrders(db, { ...filter, among }), async (orders) =>
        JSON.stringify(await show(orders)),
      );
      return reply.type('application/json; charset=utf-8').send(all as never);
    },
  );

  app.get(
    '/api/orders/count',
    operation('orders', 'countNewOrders', 'How many confirmed orders staff have not yet seen', {
      response: { 200: countSchema },
    }),
    async () => ({ count: await countUnseen(db) }),
  );

  app.post(
    '/api/orders/seen',
    operation('orders', 'markOrdersSeen', 'Sets that count to nothing', {
      response: { 200: countSchema },
    }),
    async () => {
      await db.transact(markSeen);
      return { count: await countUnseen(db) };
    },
  );

  app.get(
    '/api/orders/summary',
    operation(
      'reports',
      'summariseOrders',
      'Revenue and what stands beside it, for the same filters as the list',
      {
        querystring: orderFilterSchema,
        response: { 200: orderSummarySchema },
      },
    ),
    ({ query }) => summariseOrders(db.background, query),
  );

  app.get(
    '/api/orders/work',
    operation(
      'orders',
      'getOrderWork',
      'How many orders wait for the seller, by what they wait for',
      { response: { 200: workSchema } },
    ),
    async () => ({
      toPack: await countOrders(db, { status: 'processing' }),
      toDispatch: await countOrders(db, { status: 'packed' }),
      upiToConfirm: await countOrders(db, { paymentStatus: 'submitted' }),
      needAttention: await countOrders(db, { attention: true }),
    }),
  );

  app.get(
    '/api/orders/by-day',
    operation('reports', 'getSalesByDay', 'Orders and revenue for each day in India', {
      querystring: z.object({ from: daySchema, to: daySchema }),
      response: {
        200: z.array(
          z
            .object({ day: z.string(), orders: z.number(), revenue: z.number() })
            .meta({ id: 'DaySales' }),
        ),
      },
    }),
    async ({ query: { from, to } }) => {
      const days = (startOfDay(to) - startOfDay(from)) / DAY + 1;
      if (days < 1 || days > MAX_CHART_DAYS)
        throw invalid('to', `Please choose from 1 to ${MAX_CHART_DAYS} days.`);
      return (await revenueByDay(db.background, from, days)).map((takings, index) => ({
        day: dayOf(startOfDay(from) + index * DAY),
        ...takings,
      }));
    },
  );

  app.get(
    '/api/orders/export',
    operation('reports', 'exportOrders', 'The same list as orders.csv', {
      querystring: orderFilterSchema,
      produces: 'text/csv',
    }),
    ({ query }, reply) => {
      async function* sheet(): AsyncGenerator<Cell[]> {
        yield SHEET_HEADER;
        for await (const orders of walkOrders(db, query))
          yield* orders.map((order) => sheetRow(presentOrder(order, config.apiUrl)));
      }
      return sendCsv(reply, 'orders.csv', sheet());
    },
  );
}
