import { msg, t } from '@pallu/messages';
import { KEY_PERMISSIONS } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  apiKeySchema,
  createKey,
  getUser,
  listKeys,
  revokeKey,
} from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import {
  idParams,
  messageSchema,
  operation,
  refusal,
  requiredText,
  signedIn,
  type Api,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';

export function keyRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.get(
    '/api/keys',
    operation('team', 'listKeys', 'The API keys that work, and when each was last used', {
      response: { 200: z.array(apiKeySchema) },
    }),
    () => listKeys(db),
  );

  app.post(
    '/api/keys',
    operation('team', 'createKey', 'Makes a key, to be sent as `Authorization: Bearer`', {
      body: z.object({
        name: requiredText(60),
        permissions: z
          .array(z.enum(KEY_PERMISSIONS))
          .min(1, refusal(msg('Please choose at least one.')))
          .max(KEY_PERMISSIONS.length)
          .describe('`money` brings `orders` with it, and `orders` brings `pack`'),
      }),
      response: { 201: apiKeySchema.extend({ key: z.string().describe('It is given only now') }) },
    }),
    async (request, reply) => {
      const { name, permissions } = request.body;
      const maker = await getUser(db, signedIn(request).userId);
      const key = await db.transact(async (tx) => {
        await recordActivity(tx, maker.id, 'role', msg('Made the API key "{name}"', { name }));
        await recordEvent(shop, tx, { type: 'key-made', by: maker.name, name });
        return createKey(tx, name, permissions);
      });
      reply.code(201);
      return key;
    },
  );

  app.delete(
    '/api/keys/:id',
    operation('team', 'revokeKey', 'Ends a key at once, and closes its sockets', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async (request) => {
      const { id } = request.params;
      await db.transact(async (tx) => {
        const name = await revokeKey(tx, id);
        if (name === undefined) return;
        const what = msg('Removed the API key "{name}"', { name });
        await recordActivity(tx, signedIn(request).userId, 'role', what);
      });
      return { message: t('Removed') };
    },
  );
}
