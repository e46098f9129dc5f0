import { z } from 'zod';
import type { Shop } from '../../context';
import {
  announcementSchema,
  bannerSchema,
  deleteBanner,
  listBanners,
  readAnnouncement,
  saveAnnouncement,
  saveBanner,
  slotSchema,
} from '../../modules/site/content';
import { preparePicture } from '../../modules/site/media';
import { SEEN } from '../../platform/edits';
import {
  linkSchema,
  messageSchema,
  operation,
  parseInput,
  readForm,
  text,
  type Api,
} from '../../platform/http';

const bannerFields = z.object({
  carouselId: slotSchema,
  heading: text(120).optional(),
  subtext: text(240).optional(),
  link: linkSchema.optional(),
  remove: z.literal('mobileImage').optional().describe('Phones then show the wide picture'),
});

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
      body: announcementSchema.extend({ seen: announcementSchema.optional().describe(SEEN) }),
      response: { 200: announcementSchema },
    }),
    ({ body: { seen, ...sent } }) => db.transact((tx) => saveAnnouncement(tx, sent, seen)),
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
      const { carouselId, remove, ...words } = parseInput(bannerFields, fields);
      const [image, mobileImage] = await Promise.all(
        ['image', 'mobileImage'].map(async (field) => {
          const content = files.get(field)?.content;
          return content?.length
            ? pictureHost.savePicture(await preparePicture(content))
            : undefined;
        }),
      );
      await db.transact((tx) =>
        saveBanner(tx, carouselId, { ...words, image, mobileImage: mobileImage ?? (remove && '') }),
      );
      return { message: 'Banner saved' };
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
      return { message: 'Banner deleted' };
    },
  );

  app.post(
    '/api/refresh',
    operation('site', 'refreshStorefronts', 'Asks every open storefront to reload', {
      response: { 200: messageSchema },
    }),
    () => {
      realtime.askPagesToRefresh();
      return { message: 'Open storefronts will reload.' };
    },
  );
}
