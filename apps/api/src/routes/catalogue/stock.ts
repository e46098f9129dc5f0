import { z } from 'zod';
import type { Shop } from '../../context';
import { operation, senderOf, type Api } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import {
  setStockBySku,
  skuStockSchema,
  stockItemSchema,
} from '../../workflows/orders/stock-by-sku';

const MOST_ITEMS = 500;

export function stockRoutes(app: Api, { db }: Shop): void {
  app.post(
    '/api/stock',
    operation(
      'catalogue',
      'setStock',
      'Sets or adjusts stock by SKU, allowing for what is ordered and not yet sent',
      {
        headers: keyHeader,
        body: z.object({
          items: z.array(stockItemSchema).min(1).max(MOST_ITEMS),
          countedAt: z.iso
            .datetime({ offset: true })
            .optional()
            .describe('When `onHand` was true. What has left the shop since is taken off it'),
        }),
        response: { 200: z.object({ items: z.array(skuStockSchema) }) },
      },
    ),
    async (request) => ({
      items: await db.transact((tx) => setStockBySku(tx, request.body, senderOf(request))),
    }),
  );
}
