import { MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { findingSchema, setHostState } from '../../modules/site/host';
import { internal, type Api } from '../../platform/http';
import { checkConnections, webhookAt } from '../../workflows/site/checks';

/** Notes when each webhook last came, once a minute at most. It must be mounted before their routes. */
function watchWebhooks(app: Api, { db, clock, log }: Shop): void {
  const notedAt = new Map<string, number>();
  app.addHook('onRoute', (route) => {
    const webhook = route.method === 'POST' ? webhookAt(route.url) : undefined;
    if (!webhook) return;
    route.onSend = async (_request, { statusCode }) => {
      if (![200, 400, 401].includes(statusCode)) return;
      const name = `${webhook}-webhook${statusCode === 200 ? '' : '-refused'}` as const;
      if (clock.now() - (notedAt.get(name) ?? 0) < MINUTE) return;
      notedAt.set(name, clock.now());
      await db
        .transact((tx) => setHostState(tx, name))
        .catch((error: unknown) => log.warn({ err: error }, 'Could not note a webhook'));
    };
  });
}

export function connectionRoutes(app: Api, shop: Shop): void {
  watchWebhooks(app, shop);
  app.post(
    '/api/connections/check',
    internal(
      'team',
      'checkConnections',
      'Tries each configured service with a harmless call, and looks at the disk, backups and webhooks',
      { response: { 200: z.array(findingSchema) } },
    ),
    () => checkConnections(shop),
  );
}
