import { z } from 'zod';
import type { Shop } from '../../context';
import {
  idParams,
  operation,
  pagingOf,
  pagingQuery,
  sendPage,
  type Api,
} from '../../platform/http';
import { readStockHistory, stockMovementSchema } from './history';

export function inventoryRoutes(app: Api, { db, shelf }: Shop): void {
  app.get(
    '/api/products/:id/stock-history',
    operation('staff', 'listStockMovements', "Every change of a product's stock, newest first", {
      params: idParams,
      querystring: pagingQuery,
      response: { 200: z.array(stockMovementSchema) },
    }),
    async ({ params, query }, reply) => {
      const { _id } = await shelf.freshProduct(params.id);
      return sendPage(reply, await readStockHistory(db, _id, pagingOf(query)));
    },
  );
}
