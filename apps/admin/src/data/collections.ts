import type { Body, Collection, NewCollection } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const collectionsQuery = queryOptions({
  queryKey: ['categories', 'collections'],
  queryFn: () => api.collections.list(),
});

/** The tags, fabrics and colours that live products have. */
export const facetsQuery = queryOptions({
  queryKey: ['products', 'facets'],
  queryFn: () => api.products.facets(),
});

export function addCollection(collection: NewCollection): Promise<Collection> {
  return writing(api.collections.create(collection), 'categories', 'products');
}

export function updateCollection(id: string, edit: Body<'updateCollection'>): Promise<Collection> {
  return writing(
    editing((keep) => api.collections.update(id, { ...edit, keep })),
    'categories',
    'products',
  );
}

export async function deleteCollection(id: string): Promise<void> {
  await writing(api.collections.delete(id), 'categories', 'products');
}

/** What the collection of this name holds by hand and by rule, whatever its dates. */
export async function productIdsIn(category: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const { _id } of api.products.iterate({ category, status: 'all', cards: true }))
    ids.push(_id);
  return ids;
}

export function collectionPath({ slug }: Collection): string {
  return `/collections/${encodeURIComponent(slug)}`;
}
