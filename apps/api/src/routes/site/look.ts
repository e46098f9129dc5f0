import { msg } from '@pallu/messages';
import { isSameValue } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  cacheLook,
  discardDraft,
  listPastLooks,
  lockDraft,
  lookDraftSchema,
  lookSchema,
  ownPageSchema,
  pastLookSchema,
  readDraft,
  replaceDraft,
  showLook,
  shownLookSchema,
  versionSchema,
  withPictures,
  type Look,
} from '../../modules/site/look';
import { toPublicUrl, toStoredUrl } from '../../modules/site/media';
import { editOf, mergeEdit } from '../../platform/edits';
import { notFound } from '../../platform/errors';
import { internal, operation, type Api } from '../../platform/http';
import { publishLook } from '../../workflows/site/publish-look';

const response = { 200: lookDraftSchema };
const draftSchema = z.object({ look: lookSchema });
const versioned = { body: z.object({ version: versionSchema }), response };

export function lookRoutes(app: Api, { db, config: { apiUrl } }: Shop): void {
  const live = cacheLook();
  const sent = (look: Look): Look => withPictures(look, (url) => toPublicUrl(url, apiUrl));

  function present<Holder extends { look: Look }>(holder: Holder): Holder {
    return { ...holder, look: sent(holder.look) };
  }

  app.get(
    '/api/look',
    operation('public', 'getLook', "The shop's theme, home page, menu and size charts", {
      response: { 200: shownLookSchema },
    }),
    async () => showLook(sent(await live.read(db))),
  );

  app.get(
    '/api/look/pages/:slug',
    operation('public', 'getOwnPage', "One of the seller's pages", {
      params: z.object({ slug: z.string().max(300) }),
      response: { 200: ownPageSchema },
    }),
    async ({ params }) => {
      const page = sent(await live.read(db)).pages.find(
        ({ slug }) => slug === params.slug.toLowerCase(),
      );
      if (!page) throw notFound(msg('Page not found'));
      return page;
    },
  );

  app.get(
    '/api/look/draft',
    internal('site', 'getLookDraft', 'The look as it is being edited', { response }),
    async () => present(await readDraft(db)),
  );

  app.put(
    '/api/look/draft',
    internal('site', 'saveLookDraft', 'Replaces the draft, which shoppers do not see', {
      body: editOf(draftSchema),
      response,
    }),
    ({ body }) =>
      db.transact(async (tx) => {
        const draft = present(await lockDraft(tx));
        const { look } = mergeEdit(draftSchema, body, draft);
        // Sent again after a lost answer.
        if (isSameValue(look, draft.look)) return draft;
        return present(
          await replaceDraft(
            tx,
            withPictures(look, (url) => toStoredUrl(url, apiUrl)),
          ),
        );
      }),
  );

  app.post(
    '/api/look/publish',
    internal('site', 'publishLook', 'Shows the draft to shoppers', versioned),
    async ({ body }) => present(await db.transact((tx) => publishLook(tx, body.version))),
  );

  app.post(
    '/api/look/discard',
    internal('site', 'discardLookDraft', 'Throws the draft away', versioned),
    async ({ body }) => present(await db.transact((tx) => discardDraft(tx, body.version))),
  );

  app.get(
    '/api/look/history',
    internal(
      'site',
      'listPastLooks',
      "The last ten looks that were published, newest first, and a new shop's",
      {
        response: { 200: z.array(pastLookSchema) },
      },
    ),
    async () => (await listPastLooks(db)).map(present),
  );
}
