import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { latestRevision } from '../../platform/db';
import { editionOf } from '../../platform/edition';
import { ShopError } from '../../platform/errors';
import { operation, type Api } from '../../platform/http';

export function healthRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/health',
    operation('public', 'getHealth', 'Answers 200 once the shop and its database can serve', {
      response: { 200: z.object({ status: z.literal('ok') }) },
    }),
    async () => {
      if (!shop.hasStarted)
        throw new ShopError(503, 'starting', msg('The shop is still starting.'));
      await latestRevision(shop.db);
      return { status: 'ok' as const };
    },
  );

  app.get(
    '/api/edition',
    operation(
      'public',
      'getEdition',
      'A text that stays the same for as long as every public answer does, for those who keep copies',
      { response: { 200: z.object({ edition: z.string() }) } },
    ),
    async () => ({ edition: await editionOf(shop.db) }),
  );
}
