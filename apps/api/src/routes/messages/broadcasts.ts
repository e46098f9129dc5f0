import { msg, t } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  broadcastChoicesSchema,
  broadcastListSchema,
  broadcastPlanSchema,
  broadcastPreviewSchema,
  broadcastSchema,
  getBroadcast,
  listBroadcasts,
  newBroadcastSchema,
  noteOffers,
  presentBroadcast,
  stopBroadcast,
  type Broadcast,
} from '../../modules/messages';
import { recordActivity, recordLook } from '../../modules/people/activity';
import { getCustomer } from '../../modules/people/customers';
import { readSettings } from '../../modules/site/settings';
import { conflict } from '../../platform/errors';
import {
  idParams,
  internal,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  sendCsv,
  sendPage,
  signedIn,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { keyHeader, RequestKey } from '../../platform/idempotency';
import { nationalDigits } from '../../platform/phones';
import { CANCELLED } from '../../workflows/messages/broadcast-gate';
import { listSubjects } from '../../workflows/messages/broadcast-subjects';
import {
  createBroadcast,
  openChannels,
  previewBroadcast,
  readBroadcastList,
  readListed,
} from '../../workflows/people/plan-broadcast';

const BROADCASTS_PER_USER: RateLimit = { name: 'broadcast', max: 30, window: HOUR };
const LOOKED = msg('Looked at the list of customers');

export function broadcastRoutes(app: Api, shop: Shop): void {
  const { db, clock, limiter } = shop;
  const show = async (id: string): Promise<Broadcast> =>
    presentBroadcast(db, await getBroadcast(db, id), clock.now());

  app.get(
    '/api/broadcasts',
    operation('customers', 'listBroadcasts', 'Broadcasts and their orders, newest first', {
      querystring: pagingQuery,
      response: { 200: z.array(broadcastSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await listBroadcasts(db, pagingOf(query), clock.now())),
  );

  app.get(
    '/api/broadcasts/choices',
    internal('customers', 'getBroadcastChoices', 'What customers can be told of, and how', {
      response: { 200: broadcastChoicesSchema },
    }),
    async () => {
      const settings = await readSettings(db);
      return {
        subjects: await listSubjects(db, clock.now()),
        channels: await openChannels(shop, settings),
        languages: settings.languages,
      };
    },
  );

  app.post(
    '/api/broadcasts/preview',
    operation('customers', 'previewBroadcast', 'How many would get it, its words and its cost', {
      body: broadcastPlanSchema,
      response: { 200: broadcastPreviewSchema },
    }),
    async (request) => {
      const preview = await previewBroadcast(shop, request.body);
      if (preview.customers.length > 0) await recordLook(db, signedIn(request).userId, LOOKED);
      return preview;
    },
  );

  app.post(
    '/api/broadcasts',
    operation('customers', 'createBroadcast', 'Tells a group of a lot, collection or offer', {
      headers: keyHeader,
      body: newBroadcastSchema,
      response: { 201: broadcastSchema },
    }),
    async (request, reply) => {
      await limiter.count(BROADCASTS_PER_USER, signedIn(request).userId);
      const key = new RequestKey({
        scope: 'broadcast',
        key: request.headers['idempotency-key'],
        // What the screen showed has moved on by the time of a repeat.
        request: { ...request.body, atMost: undefined },
        reused: (name) => msg('An earlier try already made a broadcast about "{name}".', { name }),
      });
      const broadcast = await show(await createBroadcast(shop, request.body, key));
      return reply.code(201).send(broadcast);
    },
  );

  app.post(
    '/api/broadcasts/:id/cancel',
    operation('customers', 'cancelBroadcast', 'Ends it for those who have not been sent it', {
      params: idParams,
      response: { 200: broadcastSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => stopBroadcast(tx, params.id, CANCELLED));
      return show(params.id);
    },
  );

  app.get(
    '/api/broadcasts/:id/list',
    operation('customers', 'getBroadcastList', "A `list`'s message and people, by language", {
      params: idParams,
      response: { 200: broadcastListSchema },
    }),
    async (request) => {
      await recordLook(db, signedIn(request).userId, LOOKED);
      return readBroadcastList(shop, request.params.id);
    },
  );

  app.get(
    '/api/broadcasts/:id/export',
    operation('customers', 'exportBroadcastList', "A `list`'s people as broadcast.csv", {
      params: idParams,
      produces: 'text/csv',
    }),
    async (request, reply) => {
      const people = await readListed(shop, request.params.id);
      const { userId } = signedIn(request);
      await db.transact((tx) =>
        recordActivity(tx, userId, 'customer', msg('Downloaded the list of customers')),
      );
      return sendCsv(reply, 'broadcast.csv', [
        // eslint-disable-next-line pallu/words -- A file's headings
        ['Name', 'Phone', 'Language'],
        ...people.map((each) => [each.name, nationalDigits(each.recipient), each.language]),
      ]);
    },
  );

  app.post(
    '/api/customers/:id/offers',
    operation(
      'customers',
      'setCustomerOffers',
      'Notes that a customer has agreed to offers on WhatsApp, or no longer does. It lifts no STOP',
      {
        params: idParams,
        body: z.object({ agreed: z.boolean() }),
        response: { 200: messageSchema },
      },
    ),
    async (request) => {
      const { agreed } = request.body;
      await db.transact(async (tx) => {
        const { id, key, name } = await getCustomer(tx, request.params.id, { lock: true });
        if (key.includes('@')) throw conflict('wrong_state', msg('This customer has no phone.'));
        if (!(await noteOffers(tx, key, agreed)))
          throw conflict('wrong_state', msg('She has asked to stop. Only she can change that.'));
        const what = agreed
          ? msg('Noted that a customer agrees to offers')
          : msg('Noted that a customer wants no offers');
        const about = { subjectId: id, detail: name };
        await recordActivity(tx, signedIn(request).userId, 'customer', what, about);
      });
      return { message: t('Saved') };
    },
  );
}
