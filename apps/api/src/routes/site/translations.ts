import { ENGLISH, isLanguage, t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { isStaff } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { listWordings, wordingsSchema } from '../../modules/messages';
import { readSettings } from '../../modules/site/settings';
import { lockTranslation, saveTranslation } from '../../modules/site/translations';
import { editOf, mergeEdit } from '../../platform/edits';
import {
  callerOf,
  internal,
  languageOf,
  operation,
  pagingOf,
  pagingQuery,
  requiredText,
  sendPage,
  slicePage,
  text,
  type Api,
} from '../../platform/http';
import {
  listShopTexts,
  shopTextSchema,
  textKindSchema,
  translated,
} from '../../workflows/site/translate';

const language = z
  .string()
  .refine(isLanguage, { error: () => t('The shop has no such language.') });
const translationSchema = z.object({
  language,
  original: requiredText(50_000),
  place: text(200).default('').describe('As the list gives it'),
  text: text(50_000).describe('Empty to take the translation away'),
});

/** Staff always get the originals, or an editor would save a translation over one. */
export function translateAnswers(app: Api, { db, config, translations }: Shop): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const wanted = languageOf(request);
    const isForShopper =
      wanted !== ENGLISH &&
      reply.statusCode < 300 &&
      callerOf(request.headers, config) !== 'admin' &&
      !isStaff(request.visitor?.role) &&
      String(reply.getHeader('content-type')).startsWith('application/json');
    if (!isForShopper || !(typeof payload === 'string' || Buffer.isBuffer(payload))) {
      done(null, payload);
      return;
    }
    translations.read(db).then((all) => {
      const answer = inLanguage(wanted, () =>
        translated(JSON.parse(String(payload)), all.get(wanted)),
      );
      done(null, JSON.stringify(answer));
    }, done);
  });
}

export function translationRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.get(
    '/api/translations',
    operation(
      'site',
      'listShopTexts',
      "The seller's own texts of one kind, with their translations",
      {
        querystring: pagingQuery.extend({
          language,
          kind: textKindSchema,
          q: text(200).default(''),
        }),
        response: { 200: z.array(shopTextSchema) },
      },
    ),
    async ({ query }, reply) => {
      const texts = await inLanguage(query.language, () => listShopTexts(shop, query));
      return sendPage(reply, slicePage(texts, pagingOf(query)));
    },
  );

  app.put(
    '/api/translations',
    operation(
      'site',
      'saveTranslation',
      'Gives one of her texts in a language, wherever that text stands',
      {
        body: editOf(translationSchema),
        response: { 200: translationSchema },
      },
    ),
    ({ body }) =>
      db.transact(async (tx) => {
        const saved = { ...body, text: await lockTranslation(tx, body.language, body.original) };
        const { text: merged } = mergeEdit(translationSchema, body, saved);
        const translation = {
          language: body.language,
          original: body.original,
          place: body.place,
          text: merged,
        };
        await saveTranslation(tx, translation);
        return translation;
      }),
  );

  app.get(
    '/api/messages/wordings',
    internal('settings', 'listWordings', 'The messages to shoppers that the seller can reword', {
      querystring: z.object({ language }),
      response: { 200: wordingsSchema },
    }),
    async ({ query }) => {
      const settings = await readSettings(db);
      return inLanguage(query.language, () => listWordings(settings));
    },
  );
}
