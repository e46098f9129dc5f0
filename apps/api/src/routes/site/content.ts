import { t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  announcementSchema,
  bannerChangesSchema,
  bannerSchema,
  deleteBanner,
  listBanners,
  readAnnouncement,
  saveAnnouncement,
  saveBanner,
  slotSchema,
} from '../../modules/site/content';
import { preparePicture, toPublicUrl } from '../../modules/site/media';
import { editOf } from '../../platform/edits';
import { messageSchema, operation, parseInput, readForm, type Api } from '../../platform/http';
import { parseJson } from '../../platform/json';

const bannerFields = z.object({
  carouselId: slotSchema,
  ...bannerChangesSchema.pick({ heading: true, subtext: true, link: true }).shape,
  remove: z.literal('mobileImage').optional().describe('Phones then show the wide picture'),
  seen: z.string().optional().describe('As JSON: the banner as the editor saw it'),
  keep: z.string().optional().describe('As JSON: whose value stands, by the `id` of each conflict'),
});
const bannerEdit = editOf(bannerChangesSchema);

/** What is no JSON stays text, and is refused as such. */
function readJsonField(text: string | undefined): unknown {
  return text && (parseJson(text) ?? text);
}

export function contentRoutes(app: Api, { db, config, pictureHost, realtime }: Shop): void {
  app.get(
    '/api/announcements',
    operation('public', 'getAnnouncement', 'The announcement bar', {
      response: { 200: announcementSchema },
    }),
    () => readAnnouncement(db),
  );

  app.post(
    '/api/announcements',
    operation('site', 'saveAnnouncement', 'Replaces the announcement bar', {
      body: editOf(announcementSchema),
      response: { 200: announcementSchema },
    }),
    ({ body }) => db.transact((tx) => saveAnnouncement(tx, body)),
  );

  app.get(
    '/api/carousel-images',
    operation('public', 'listBanners', "The home page's banners", {
      response: { 200: z.array(bannerSchema) },
    }),
    () => listBanners(db, config.apiUrl),
  );

  app.post(
    '/api/upload-carousel',
    operation('site', 'saveBanner', 'Sets a banner; what is left out keeps its value', {
      form: bannerFields.extend({ image: z.file().optional(), mobileImage: z.file().optional() }),
      response: { 200: messageSchema },
    }),
    async (request) => {
      const { fields, files } = await readForm(request);
      const { carouselId, remove, seen, keep, ...words } = parseInput(bannerFields, fields);
      const edit = parseInput(bannerEdit, {
        ...words,
        seen: readJsonField(seen),
        keep: readJsonField(keep),
      });
      const [imageUrl, forPhones] = await Promise.all(
        ['image', 'mobileImage'].map(async (field) => {
          const content = files.get(field)?.content;
          return content?.length
            ? toPublicUrl(
                await pictureHost.savePicture(await preparePicture(content)),
                config.apiUrl,
              )
            : undefined;
        }),
      );
      await db.transact((tx) =>
        saveBanner(
          tx,
          carouselId,
          { ...edit, imageUrl, mobileImageUrl: forPhones ?? (remove && '') },
          config.apiUrl,
        ),
      );
      return { message: t('Banner saved') };
    },
  );

  app.delete(
    '/api/delete-carousel/:carouselId',
    operation('site', 'deleteBanner', 'Empties a banner slot', {
      params: z.object({ carouselId: slotSchema }),
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => deleteBanner(tx, params.carouselId));
      return { message: t('Banner deleted') };
    },
  );

  app.post(
    '/api/refresh',
    operation('site', 'refreshStorefronts', 'Asks every open storefront to reload', {
      response: { 200: messageSchema },
    }),
    () => {
      realtime.askPagesToRefresh();
      return { message: t('Open storefronts will reload.') };
    },
  );
}
