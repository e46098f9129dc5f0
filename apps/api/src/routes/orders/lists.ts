import { may, toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  countOrders,
  countUnseen,
  listOrders,
  markSeen,
  orderFilterSchema,
  packersFilter,
  packersOrderSchema,
  orderSchema,
  orderSummarySchema,
  presentOrder,
  SHEET_HEADER,
  sheetRow,
  summariseOrders,
  walkOrders,
  type Order,
  type OrderRecord,
} from '../../modules/orders';
import type { Cell } from '../../platform/csv';
import {
  jsonArrayOf,
  operation,
  pagingOf,
  pagingQuery,
  sendCsv,
  sendPage,
  type Api,
} from '../../platform/http';
import { withTags } from './tagging';

const countSchema = z.object({ count: z.number() });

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
        packerSees: z.array(packersOrderSchema),
      },
    ),
    async (request, reply) => {
      const { page, limit, ...asked } = request.query;
      const seesAll = may(request.visitor?.role, 'orders');
      const filter = seesAll ? asked : packersFilter(asked);
      const show = (found: OrderRecord[]): Promise<Order[]> => {
        const orders = found.map((order) => ({
          ...presentOrder(order, config.apiUrl),
          courierOwes: toRupees(order.courierOwes),
        }));
        return withTags(db, request, orders);
      };
      if (page ?? limit) {
        const paging = pagingOf({ page, limit });
        return show(sendPage(reply, await listOrders(db, filter, paging)));
      }
      sendPage(reply, { items: [], total: await countOrders(db.background, filter) });
      // A stream is not serialised as other answers are, so it is cut down for a packer here.
      const all = jsonArrayOf(walkOrders(db, filter), async (orders) => {
        const shown = await show(orders);
        return JSON.stringify(seesAll ? shown : z.array(packersOrderSchema).parse(shown));
      });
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
    '/api/orders/export',
    operation('reports', 'exportOrders', 'The same list as orders.csv', {
      querystring: orderFilterSchema,
      produces: 'text/csv',
    }),
    ({ query }, reply) => {
      async function* sheet(): AsyncGenerator<Cell[]> {
        yield SHEET_HEADER;
        for await (const orders of walkOrders(db, query))
          yield* orders.map((order) => sheetRow(order, config.apiUrl));
      }
      return sendCsv(reply, 'orders.csv', sheet());
    },
  );
}
