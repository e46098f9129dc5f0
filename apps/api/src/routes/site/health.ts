import { z } from 'zod';
import type { Shop } from '../../context';
import { latestRevision } from '../../platform/db';
import { operation, type Api } from '../../platform/http';

export function healthRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/health',
    operation('public', 'getHealth', 'Answers 200 once the shop and its database can serve', {
      response: { 200: z.object({ status: z.literal('ok') }) },
    }),
    async () => {
      await latestRevision(shop.db);
      return { status: 'ok' as const };
    },
  );
}
