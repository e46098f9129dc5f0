import { t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  createLot,
  deleteLot,
  listLots,
  lotPageSchema,
  lotSchema,
  lotStockSchema,
  lotSummarySchema,
  lotUrl,
  lotWordsSchema,
  photoKeySchema,
  photoSchema,
  presentLot,
  presentLotPage,
  presentLotStock,
  renameLot,
  savePhoto,
  saveSheet,
  sheetSchema,
} from '../../modules/catalogue/lots';
import { sharePage } from '../../modules/catalogue/shelf';
import { preparePicture, toPublicUrl } from '../../modules/site/media';
import { readSettings } from '../../modules/site/settings';
import { editOf } from '../../platform/edits';
import {
  idParams,
  messageSchema,
  internal,
  operation,
  pagingOf,
  pagingQuery,
  readForm,
  requireFile,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { hostPicture } from '../../workflows/catalogue/host-picture';
import { makeLotProducts, openLotAt, withdrawLot } from '../../workflows/catalogue/publish-lot';
import { openEditor } from '../../workflows/catalogue/save-products';

const slugParams = z.object({ slug: z.string().max(300) });

export function lotRoutes(app: Api, shop: Shop): void {
  const { db, config, shelf } = shop;

  app.get(
    '/api/lot-pages/:slug',
    operation('public', 'getLotPage', 'A published lot, as shoppers see it', {
      params: slugParams,
      response: { 200: lotPageSchema },
    }),
    ({ params }) => presentLotPage(db, shelf, params.slug, config),
  );

  app.get(
    '/api/lot-pages/:slug/stock',
    operation('public', 'getLotStock', 'Whether a lot has opened, and what is left of it', {
      params: slugParams,
      response: { 200: lotStockSchema },
    }),
    ({ params }) => presentLotStock(db, shelf, params.slug, config),
  );

  app.get(
    '/share/lot/:slug',
    operation('public', 'shareLot', "A page that carries a lot's link preview and leads on to it", {
      params: slugParams,
      produces: 'text/html',
    }),
    async ({ params: { slug } }, reply) => {
      const { title, note, image } = await presentLotPage(db, shelf, slug, config);
      const siteName = (await readSettings(db)).shop.name;
      const description = note || t('New at {shop}', { shop: siteName });
      const url = lotUrl(config.shopUrl, slug);
      const ownUrl = lotUrl(`${config.apiUrl}/share`, slug);
      return reply
        .type('text/html; charset=utf-8')
        .send(sharePage({ type: 'website', siteName, title, description, url, ownUrl, image }));
    },
  );

  app.get(
    '/api/lots',
    internal('catalogue', 'listLots', 'Lots, newest first', {
      querystring: pagingQuery,
      response: { 200: z.array(lotSummarySchema) },
    }),
    async ({ query }, reply) => sendPage(reply, await listLots(db, pagingOf(query), config)),
  );

  app.post(
    '/api/lots',
    internal('catalogue', 'createLot', 'Starts an empty lot', { response: { 201: lotSchema } }),
    async (_request, reply) => {
      const { id } = await db.transact(createLot);
      reply.code(201);
      return presentLot(db, shelf, id, config);
    },
  );

  app.get(
    '/api/lots/:id',
    internal('catalogue', 'getLot', 'A lot with its sheet, photos and products', {
      params: idParams,
      response: { 200: lotSchema },
    }),
    ({ params }) => presentLot(db, shelf, params.id, config),
  );

  app.put(
    '/api/lots/:id',
    internal('catalogue', 'saveLot', "Replaces an unpublished lot's details and pieces", {
      params: idParams,
      body: editOf(sheetSchema),
      response: { 200: sheetSchema },
    }),
    ({ params, body }) => db.transact((tx) => saveSheet(tx, params.id, body)),
  );

  app.patch(
    '/api/lots/:id',
    internal('catalogue', 'renameLot', "Changes a lot's title or note, even once it is published", {
      params: idParams,
      body: editOf(lotWordsSchema),
      response: { 200: lotSchema },
    }),
    async ({ params, body }) => {
      await db.transact((tx) => renameLot(tx, params.id, body));
      return presentLot(db, shelf, params.id, config);
    },
  );

  app.post(
    '/api/lots/:id/withdraw',
    internal(
      'catalogue',
      'withdrawLot',
      'Takes a lot and its pieces off sale, until it is published again',
      {
        params: idParams,
        response: { 200: lotSchema },
      },
    ),
    async (request) => {
      await db.transact(async (tx) => {
        await withdrawLot(
          tx,
          await openEditor(tx, config.apiUrl, signedIn(request).userId),
          request.params.id,
        );
      });
      return presentLot(db, shelf, request.params.id, config);
    },
  );

  app.put(
    '/api/lots/:id/photos/:key',
    internal(
      'catalogue',
      'uploadLotPhoto',
      'Stores a photo under a key of your choice; sending it again adds nothing',
      {
        params: idParams.extend({ key: photoKeySchema }),
        form: z.object({ file: z.file() }),
        response: { 200: photoSchema },
      },
    ),
    async (request) => {
      const { id, key } = request.params;
      const { content } = requireFile(await readForm(request), 'file');
      const { url, colours } = await hostPicture(shop, await preparePicture(content));
      await db.transact((tx) => savePhoto(tx, id, { key, image: url, colours }));
      return { key, image: toPublicUrl(url, config.apiUrl), colours };
    },
  );

  app.post(
    '/api/lots/:id/publish',
    internal(
      'catalogue',
      'publishLot',
      'Makes a product of each piece, on sale now or from `at`. Again, it only moves that time',
      {
        params: idParams,
        body: z.object({
          at: z.iso
            .datetime({ offset: true, error: () => t('Please give a date and time.') })
            .optional(),
        }),
        response: { 200: lotSchema },
      },
    ),
    async (request) => {
      const { params, body } = request;
      await db.transact(async (tx) => {
        const editor = await openEditor(tx, config.apiUrl, signedIn(request).userId);
        await makeLotProducts(tx, editor, params.id);
        await openLotAt(tx, params.id, body.at ? Date.parse(body.at) : undefined);
      });
      return presentLot(db, shelf, params.id, config);
    },
  );

  app.delete(
    '/api/lots/:id',
    internal('catalogue', 'deleteLot', 'Discards an unpublished lot', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => deleteLot(tx, params.id));
      return { message: t('Lot deleted') };
    },
  );
}
