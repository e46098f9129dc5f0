import { t } from '@pallu/messages';
import { dayOf, HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  listSubscribers,
  subscribe,
  unsubscribe,
  unsubscribeUrl,
} from '../../modules/people/newsletter';
import { localeFor, readSettings } from '../../modules/site/settings';
import {
  emailSchema,
  messageSchema,
  operation,
  pagingOrAll,
  pagingQuery,
  sendCsv,
  sendPage,
  timeSchema,
  tokenSchema,
  withRawBody,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';

const SIGN_UPS_PER_IP: RateLimit = { name: 'newsletter', max: 60, window: HOUR };

const subscriberSchema = z
  .object({ email: z.string(), subscribedAt: timeSchema, unsubscribeUrl: z.string() })
  .meta({ id: 'Subscriber' });

export function newsletterRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  app.post(
    '/api/newsletter',
    operation('public', 'subscribe', 'Joins the newsletter; joining twice changes nothing', {
      body: z.object({ email: emailSchema }),
      response: { 200: messageSchema },
    }),
    async ({ body: { email }, network }) => {
      await limiter.count(SIGN_UPS_PER_IP, network);
      await db.transact(async (tx) => {
        const token = await subscribe(tx, email, localeFor(await readSettings(tx)));
        if (!token) return;
        await recordEvent(shop, tx, {
          type: 'subscribed',
          to: { email },
          unsubscribeUrl: unsubscribeUrl(config.shopUrl, token),
        });
      });
      return { message: t('Subscribed successfully!') };
    },
  );

  app.post(
    '/api/newsletter/unsubscribe',
    operation('public', 'unsubscribe', "Leaves the newsletter, with the link's token", {
      body: z.object({ token: tokenSchema }),
      response: { 200: messageSchema },
    }),
    async ({ body }) => {
      await db.transact((tx) => unsubscribe(tx, body.token));
      return { message: t('You have been unsubscribed.') };
    },
  );

  // A mail program sends a form, which says nothing that is needed.
  withRawBody(app, (scope) => {
    scope.post(
      '/api/newsletter/one-click',
      operation('public', 'unsubscribeInOneClick', "Leaves it, from a mail program's own button", {
        querystring: z.object({ token: tokenSchema }),
        response: { 200: messageSchema },
      }),
      async ({ query }) => {
        await db.transact((tx) => unsubscribe(tx, query.token));
        return { message: t('You have been unsubscribed.') };
      },
    );
  });

  app.get(
    '/api/newsletter/export',
    operation('customers', 'exportSubscribers', 'Every subscriber with an unsubscribe link', {
      produces: 'text/csv',
    }),
    async (_request, reply) => {
      const { items } = await listSubscribers(db, pagingOrAll({}), config.shopUrl);
      const rows = items.map((each) => [
        each.email,
        dayOf(Date.parse(each.subscribedAt)),
        each.unsubscribeUrl,
      ]);
      return sendCsv(reply, 'subscribers.csv', [
        // eslint-disable-next-line pallu/words -- A file's headings
        ['Email', 'Subscribed on', 'Unsubscribe link'],
        ...rows,
      ]);
    },
  );

  app.get(
    '/api/newsletter/subscribers',
    operation(
      'customers',
      'listSubscribers',
      'Subscribers, newest first; all of them unless paged',
      {
        querystring: pagingQuery,
        response: { 200: z.array(subscriberSchema) },
      },
    ),
    async ({ query }, reply) =>
      sendPage(reply, await listSubscribers(db, pagingOrAll(query), config.shopUrl)),
  );
}
