import { msg, t } from '@pallu/messages';
import { dayOf, startOfDay } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  templatesFor,
  clearTrouble,
  countSentSince,
  listTemplateStates,
  readTrouble,
  whatsAppStateSchema,
  type Messenger,
} from '../../modules/messages';
import { readSettings } from '../../modules/site/settings';
import { notFound, ShopError } from '../../platform/errors';
import { messageSchema, internal, operation, withRawBody, type Api } from '../../platform/http';
import { sameSecret } from '../../platform/ids';
import { isStateOf, syncTemplates } from '../../workflows/messages/whatsapp-account';
import { hearWhatsApp } from '../../workflows/people/hear-whatsapp';

const WEBHOOK_PATH = '/api/webhooks/whatsapp';
/** WhatsApp sends batches of up to 3 MB. */
const LARGEST_WEBHOOK = 4_000_000;

async function describe(shop: Shop): Promise<z.output<typeof whatsAppStateSchema>> {
  const { db, config, clock, messenger } = shop;
  const today = startOfDay(dayOf(clock.now()));
  const states = messenger ? await listTemplateStates(db) : [];
  return {
    configured: messenger !== undefined,
    webhookUrl: config.apiUrl + WEBHOOK_PATH,
    verifyToken: messenger?.verifyToken ?? '',
    trouble: (messenger && (await readTrouble(db))) ?? null,
    sentToday: await countSentSince(db, today, { codes: false }),
    codesToday: await countSentSince(db, today, { codes: true }),
    templates: templatesFor((await readSettings(db)).languages).map((template) => {
      const { name, language, topic = null } = template;
      const state = states.find((each) => isStateOf(template, each));
      return { name, language, topic, status: 'MISSING', reason: '', ...state };
    }),
  };
}

export function whatsAppRoutes(app: Api, shop: Shop): void {
  const response = { 200: whatsAppStateSchema };

  function messenger(): Messenger {
    if (!shop.messenger) throw notFound(msg('This shop has no WhatsApp account.'));
    return shop.messenger;
  }

  app.get(
    '/api/whatsapp',
    internal('settings', 'getWhatsApp', 'How automatic messages stand', { response }),
    () => describe(shop),
  );

  app.post(
    '/api/whatsapp/check',
    internal(
      'settings',
      'checkWhatsApp',
      'Creates missing templates, and reads their approval now',
      { response },
    ),
    async () => {
      messenger();
      const failure = await syncTemplates(shop);
      if (failure) throw new ShopError(502, 'whatsapp_failed', failure.words);
      await shop.db.transact(clearTrouble);
      return describe(shop);
    },
  );

  app.get(
    WEBHOOK_PATH,
    operation(
      'public',
      'verifyWhatsAppWebhook',
      "Answers WhatsApp's challenge when the webhook is set up",
      {
        querystring: z.object({
          'hub.verify_token': z.string().max(200),
          'hub.challenge': z.string().max(200),
        }),
        produces: 'text/plain',
      },
    ),
    ({ query }, reply) => {
      if (!sameSecret(query['hub.verify_token'], messenger().verifyToken))
        throw new ShopError(403, 'bad_token', msg("This is not the shop's verify token."));
      return reply.type('text/plain').send(query['hub.challenge']);
    },
  );

  withRawBody(app, (scope) => {
    const options = operation(
      'public',
      'receiveWhatsAppEvent',
      "WhatsApp's signed events. Repeats, in any order, are harmless",
      {
        response: { 200: messageSchema },
      },
    );
    scope.post(
      WEBHOOK_PATH,
      { ...options, bodyLimit: LARGEST_WEBHOOK },
      async ({ body, headers }) => {
        const bytes = Buffer.isBuffer(body) ? body : Buffer.of();
        const news = messenger().readWebhook(bytes, String(headers['x-hub-signature-256']));
        if (!news)
          throw new ShopError(400, 'bad_signature', msg('This did not come from WhatsApp.'));
        for (const each of news) await hearWhatsApp(shop, each);
        return { message: t('Received') };
      },
    );
  });
}
