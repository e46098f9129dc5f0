import { msg } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  aisleSchema,
  collectionChangesSchema,
  collectionSchema,
  newCollectionSchema,
  stateOn,
  titleOf,
  type Aisle,
  type Collection,
} from '../../modules/catalogue/collections';
import { toPublicUrl, toStoredUrl } from '../../modules/site/media';
import { editOf } from '../../platform/edits';
import { notFound } from '../../platform/errors';
import { idParams, operation, type Api } from '../../platform/http';
import { changeCollection, createCollection } from '../../workflows/catalogue/save-collection';

export function collectionRoutes(app: Api, { db, clock, shelf, config: { apiUrl } }: Shop): void {
  async function aisles(): Promise<Aisle[]> {
    await shelf.refresh();
    return shelf.categories
      .filter(({ name }) => shelf.isOpen(name))
      .map((category) => {
        const { id, name, slug, image } = category;
        const collection = shelf.collectionCalled(name);
        const products = shelf.list('live', 'newest', name);
        return {
          _id: id,
          name,
          slug,
          title: titleOf(category, collection),
          description: collection?.description ?? '',
          image:
            toPublicUrl(image, apiUrl) || (products.find((product) => product.image)?.image ?? ''),
          count: products.length,
          collection: collection !== undefined,
        };
      });
  }

  async function collections(): Promise<Collection[]> {
    await shelf.refresh();
    return shelf.categories.flatMap((category) => {
      const collection = shelf.collectionCalled(category.name);
      if (!collection) return [];
      const { categoryId: _id, version, ...fields } = collection;
      const members = shelf.list('all', 'newest', category.name);
      return {
        ...fields,
        _id,
        slug: category.slug,
        title: titleOf(category, collection),
        image: toPublicUrl(category.image, apiUrl),
        state: stateOn(dayOf(clock.now()), collection),
        productIds: members
          .filter((product) => product.collections.includes(category.name))
          .map((product) => product._id),
        count: members.filter(({ status }) => status === 'live').length,
      };
    });
  }

  async function one(id: string): Promise<Collection> {
    const found = (await collections()).find(({ _id }) => _id === id);
    if (!found) throw notFound(msg('Collection not found'));
    return found;
  }

  app.get(
    '/api/aisles',
    operation('public', 'listAisles', 'The categories and open collections, as shoppers see them', {
      response: { 200: z.array(aisleSchema) },
    }),
    aisles,
  );

  app.get(
    '/api/collections',
    operation(
      'catalogue',
      'listCollections',
      'Every collection, oldest first. Each is a category too, and is deleted as one',
      {
        response: { 200: z.array(collectionSchema) },
      },
    ),
    collections,
  );

  app.post(
    '/api/collections',
    operation('catalogue', 'createCollection', 'Adds a collection', {
      body: newCollectionSchema,
      response: { 201: collectionSchema },
    }),
    async ({ body }, reply) => {
      const image = toStoredUrl(body.image ?? '', apiUrl);
      const id = await db.transact((tx) => createCollection(tx, { ...body, image }));
      reply.code(201);
      return one(id);
    },
  );

  app.patch(
    '/api/collections/:id',
    operation('catalogue', 'updateCollection', 'Changes the given fields of a collection', {
      params: idParams,
      body: editOf(collectionChangesSchema),
      response: { 200: collectionSchema },
    }),
    async ({ params, body }) => {
      await db.transact((tx) => changeCollection(tx, params.id, body, apiUrl));
      return one(params.id);
    },
  );
}
