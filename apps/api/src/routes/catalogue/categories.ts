import { msg, t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  categorySchema,
  createCategory,
  deleteCategory,
  listCategories,
  lockCategories,
  newCategorySchema,
  type Category,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import { toPublicUrl, toStoredUrl } from '../../modules/site/media';
import { editOf, mergeEdit } from '../../platform/edits';
import { notFound } from '../../platform/errors';
import { idParams, linkSchema, messageSchema, operation, type Api } from '../../platform/http';
import { changeCategory } from '../../workflows/catalogue/change-category';

const changesSchema = newCategorySchema.extend({ image: linkSchema }).partial();

export function categoryRoutes(app: Api, { db, config: { apiUrl } }: Shop): void {
  function present({ id, name, slug, image, weight }: CategoryRow): Category {
    return { _id: id, name, slug, image: toPublicUrl(image, apiUrl), weight };
  }

  app.get(
    '/api/categories',
    operation('public', 'listCategories', 'All categories, oldest first', {
      response: { 200: z.array(categorySchema) },
    }),
    async () => (await listCategories(db)).map(present),
  );

  app.post(
    '/api/categories',
    operation('catalogue', 'createCategory', 'Adds a category', {
      body: newCategorySchema,
      response: { 201: categorySchema },
    }),
    async ({ body }, reply) => {
      const image = toStoredUrl(body.image, apiUrl);
      const category = await db.transact((tx) => createCategory(tx, body.name, image, body.weight));
      reply.code(201);
      return present(category);
    },
  );

  app.put(
    '/api/categories/:id',
    operation('catalogue', 'updateCategory', "Changes a category's name, picture or usual weight", {
      params: idParams,
      body: editOf(changesSchema),
      response: { 200: categorySchema },
    }),
    ({ params, body }) =>
      db.transact(async (tx) => {
        const saved = (await lockCategories(tx)).find(({ id }) => id === params.id);
        if (!saved) throw notFound(msg('Category not found'));
        const { name, image, weight } = mergeEdit(changesSchema, body, present(saved));
        const changes = { name, weight, image: image && toStoredUrl(image, apiUrl) };
        return present(await changeCategory(tx, saved, changes));
      }),
  );

  app.delete(
    '/api/categories/:id',
    operation('catalogue', 'deleteCategory', 'Deletes a category that has no products', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => deleteCategory(tx, params.id));
      return { message: t('Category deleted') };
    },
  );
}
