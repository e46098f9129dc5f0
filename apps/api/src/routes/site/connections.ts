import { msg, t } from '@pallu/messages';
import { dayOf, MINUTE } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import { confirmPassword, listStaff } from '../../modules/people/accounts';
import { CONNECTION_NAMES, connectionSchema } from '../../modules/site/connections';
import { findingSchema, setHostState } from '../../modules/site/host';
import { conflict } from '../../platform/errors';
import {
  internal,
  messageSchema,
  readCookie,
  sendDownload,
  signedIn,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { sendTestMail } from '../../workflows/messages/deliver-mail';
import { checkConnections, webhookAt } from '../../workflows/site/checks';
import { changeConnection, presentConnection } from '../../workflows/site/connect';
import { downloadBackup, issueBackupTicket } from '../../workflows/site/download-backup';

const TEST_MAILS: RateLimit = { name: 'mail-test', max: 5, window: MINUTE };
/** Each calls a service, at an address that may be hers to choose. */
const CHANGES: RateLimit = { name: 'connection-change', max: 30, window: 15 * MINUTE };

const confirmed = z.object({ password: z.string().max(1000).describe("The caller's own") });
const change = {
  params: z.object({ name: connectionSchema.shape.name }),
  body: confirmed.extend({ version: z.string().max(24) }),
  response: { 200: messageSchema },
};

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

  /** Gives the caller's id, once she has shown that she knows the password. */
  async function confirm(
    request: Pick<FastifyRequest, 'visitor' | 'network' | 'headers'> & {
      body: { password: string };
    },
  ): Promise<string> {
    const { network, headers, body } = request;
    const { userId } = signedIn(request);
    const source = { network, device: readCookie(headers, 'device', shop.config) || undefined };
    await confirmPassword(shop.db, shop.limiter, { userId, password: body.password }, source);
    await shop.limiter.count(CHANGES, userId);
    return userId;
  }

  app.get(
    '/api/connections',
    internal('team', 'listConnections', 'The services that she can connect, each with its form', {
      response: { 200: z.array(connectionSchema) },
    }),
    (request) =>
      CONNECTION_NAMES.map((name) => presentConnection(shop, name, signedIn(request).sessionId)),
  );

  app.post(
    '/api/connections/:name',
    internal('team', 'connectService', 'Tries these details, and saves them if they work', {
      ...change,
      body: change.body.extend({ values: z.record(z.string().max(40), z.string().max(1000)) }),
    }),
    async (request) => {
      const { version, values } = request.body;
      const wanted = { ...request.params, version, values };
      return { message: await changeConnection(shop, await confirm(request), wanted) };
    },
  );

  app.post(
    '/api/connections/:name/remove',
    internal('team', 'disconnectService', 'Stops using a service', change),
    async (request) => {
      const wanted = { ...request.params, version: request.body.version };
      return { message: await changeConnection(shop, await confirm(request), wanted) };
    },
  );

  app.post(
    '/api/backups',
    internal('team', 'askForBackup', 'Gives a ticket that downloads one backup, at once', {
      body: confirmed,
      response: { 200: z.object({ ticket: z.string() }) },
    }),
    async (request) => ({ ticket: await issueBackupTicket(shop, await confirm(request)) }),
  );

  app.get(
    '/api/backups/:ticket',
    {
      ...internal('public', 'downloadBackup', 'The database and pictures, for `pallu restore`', {
        params: z.object({ ticket: z.string().max(100) }),
        produces: 'application/x-tar',
      }),
      // It would use up the ticket.
      exposeHeadRoute: false,
    },
    async ({ params }, reply) => {
      const { content, length } = await downloadBackup(shop, params.ticket);
      const name = `pallu-backup-${dayOf(shop.clock.now())}.tar`;
      reply.header('content-length', length);
      return sendDownload(reply, { name, type: 'application/x-tar', content });
    },
  );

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
