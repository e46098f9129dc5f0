import { msg, t } from '@pallu/messages';
import { FEED_EVENTS, MAX_URL_LENGTH } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  addEndpoint,
  deliverySchema,
  endpointSchema,
  listDeliveries,
  listEndpoints,
  presentDelivery,
  presentEndpoint,
  removeEndpoint,
  replayDelivery,
  resumeEndpoint,
  rotateSecret,
} from '../../modules/messages';
import { recordActivity } from '../../modules/people/activity';
import { invalid } from '../../platform/errors';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  refusal,
  requiredText,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';

const withSecret = endpointSchema.extend({ secret: z.string().describe('It is given only now') });

export function webhookRoutes(app: Api, { db, sealer, webhookSender }: Shop): void {
  app.get(
    '/api/webhook-endpoints',
    operation('team', 'listWebhookEndpoints', "The URLs that are sent the feed's events", {
      response: { 200: z.array(endpointSchema) },
    }),
    async () => (await listEndpoints(db)).map(presentEndpoint),
  );

  app.post(
    '/api/webhook-endpoints',
    operation(
      'team',
      'addWebhookEndpoint',
      'Sends events to a URL from now on, as Standard Webhooks',
      {
        body: z.object({
          url: requiredText(MAX_URL_LENGTH),
          events: z
            .array(z.enum(FEED_EVENTS))
            .min(1, refusal(msg('Please choose at least one.')))
            .max(FEED_EVENTS.length)
            .describe('`shop.restored` is always added'),
        }),
        response: { 201: withSecret },
      },
    ),
    async (request, reply) => {
      const { url, events } = request.body;
      if (!URL.canParse(url) || !(await webhookSender.mayCall(url)))
        throw invalid('url', msg('Please give a public web address that starts with https://.'));
      const { href, host } = new URL(url);
      const { endpoint, secret } = await db.transact(async (tx) => {
        const what = msg('Added a webhook to {host}', { host });
        await recordActivity(tx, signedIn(request).userId, 'setting', what);
        return addEndpoint(tx, sealer, href, events);
      });
      reply.code(201);
      return { ...presentEndpoint(endpoint), secret };
    },
  );

  app.post(
    '/api/webhook-endpoints/:id/rotate',
    operation(
      'team',
      'rotateWebhookSecret',
      'Gives it a new secret. The old one signs too, for a day',
      {
        params: idParams,
        response: { 200: withSecret },
      },
    ),
    (request) =>
      db.transact(async (tx) => {
        const { endpoint, secret } = await rotateSecret(tx, sealer, request.params.id);
        const what = msg('Made a new secret for the webhook to {host}', {
          host: new URL(endpoint.url).host,
        });
        await recordActivity(tx, signedIn(request).userId, 'setting', what);
        return { ...presentEndpoint(endpoint), secret };
      }),
  );

  app.delete(
    '/api/webhook-endpoints/:id',
    operation('team', 'removeWebhookEndpoint', 'Removes one, with its log and whatever is unsent', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async (request) => {
      await db.transact(async (tx) => {
        const endpoint = await removeEndpoint(tx, request.params.id);
        if (!endpoint) return;
        const what = msg('Removed the webhook to {host}', { host: new URL(endpoint.url).host });
        await recordActivity(tx, signedIn(request).userId, 'setting', what);
      });
      return { message: t('Removed') };
    },
  );

  app.post(
    '/api/webhook-endpoints/:id/resume',
    operation(
      'team',
      'resumeWebhookEndpoint',
      'Starts one that has stopped, and sends what it missed',
      {
        params: idParams,
        response: { 200: endpointSchema },
      },
    ),
    async ({ params }) => presentEndpoint(await db.transact((tx) => resumeEndpoint(tx, params.id))),
  );

  app.get(
    '/api/webhook-endpoints/:id/deliveries',
    operation('team', 'listWebhookDeliveries', "An endpoint's log, newest first", {
      params: idParams,
      querystring: pagingQuery.extend({ status: deliverySchema.shape.status.optional() }),
      response: { 200: z.array(deliverySchema) },
    }),
    async ({ params, query: { status, ...paging } }, reply) =>
      sendPage(reply, await listDeliveries(db, params.id, status, pagingOf(paging))).map(
        presentDelivery,
      ),
  );

  app.post(
    '/api/webhook-endpoints/:id/deliveries/:deliveryId/replay',
    operation('team', 'replayWebhookDelivery', 'Sends an event again, with the same id and body', {
      params: idParams.extend({ deliveryId: idSchema }),
      response: { 200: deliverySchema },
    }),
    async ({ params: { id, deliveryId } }) =>
      presentDelivery(await db.transact((tx) => replayDelivery(tx, id, deliveryId))),
  );
}
