import { msg, t } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { listStaff } from '../../modules/people/accounts';
import { findingSchema, setHostState } from '../../modules/site/host';
import { conflict } from '../../platform/errors';
import { internal, messageSchema, signedIn, type Api, type RateLimit } from '../../platform/http';
import { sendTestMail } from '../../workflows/messages/deliver-mail';
import { checkConnections, webhookAt } from '../../workflows/site/checks';

const TEST_MAILS: RateLimit = { name: 'mail-test', max: 5, window: MINUTE };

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

  app.post(
    '/api/connections/test-mail',
    internal(
      'team',
      'sendTestMail',
      "Sends a mail to the caller's own email, and shows a refusal",
      {
        response: { 200: messageSchema },
      },
    ),
    async (request) => {
      const { userId } = signedIn(request);
      await shop.limiter.count(TEST_MAILS, userId);
      const email = (await listStaff(shop.db)).find(({ id }) => id === userId)?.email;
      if (!email) throw conflict('no_email', msg('Your account has no email.'));
      await sendTestMail(shop, email);
      return { message: t('Sent to {email}. Check that it is not in spam.', { email }) };
    },
  );
}
