import { msg } from '@pallu/messages';
import { createCategory, lockCategories, updateCategory } from '../../modules/catalogue/categories';
import {
  blankCollection,
  collectionChangesSchema,
  hasOwnTitle,
  listCollections,
  repick,
  titleOf,
  writeCollection,
  type CollectionChanges,
  type NewCollection,
} from '../../modules/catalogue/collections';
import { lockProducts } from '../../modules/catalogue/products';
import { toPublicUrl, toStoredUrl } from '../../modules/site/media';
import type { Tx } from '../../platform/db';
import { mergeEdit, type Edit } from '../../platform/edits';
import { conflict, invalid, notFound } from '../../platform/errors';

async function pick(
  tx: Tx,
  id: string,
  { add = [], remove = [] }: CollectionChanges,
): Promise<void> {
  const products = await lockProducts(tx, [...add, ...remove]);
  if (add.some((wanted) => !products.some((product) => product.id === wanted)))
    throw invalid('add', msg('One of the products does not exist.'));
  const picked = products.filter(
    (product) => add.includes(product.id) && product.categoryId !== id,
  );
  await repick(
    tx,
    id,
    [...add, ...remove],
    picked.map((product) => product.id),
  );
}

async function refuseTakenTitle(tx: Tx, title: string, ownId?: string): Promise<void> {
  const [categories, collections] = [await lockCategories(tx), await listCollections(tx)];
  const taken = categories
    .filter(({ id }) => id !== ownId)
    .map((category) =>
      titleOf(
        category,
        collections.find(({ categoryId }) => categoryId === category.id),
      ),
    );
  const message = msg('There is already a collection or category called "{title}".', { title });
  if (taken.some((each) => each.toLowerCase() === title.toLowerCase()))
    throw conflict('name_taken', message, { fields: { title: message } });
}

/** Gives its id. */
export async function createCollection(tx: Tx, fields: NewCollection): Promise<string> {
  await refuseTakenTitle(tx, fields.title);
  const { id } = await createCategory(tx, fields.title, fields.image ?? '');
  await writeCollection(tx, blankCollection(id), fields);
  await pick(tx, id, fields);
  return id;
}

export async function changeCollection(
  tx: Tx,
  id: string,
  edit: Edit<CollectionChanges>,
  apiUrl: string,
): Promise<void> {
  const category = (await lockCategories(tx)).find((each) => each.id === id);
  const saved = (await listCollections(tx)).find(({ categoryId }) => categoryId === id);
  if (!category || !saved) throw notFound(msg('Collection not found'));
  const { image, ...changes } = mergeEdit(collectionChangesSchema, edit, {
    ...saved,
    title: titleOf(category, saved),
    image: toPublicUrl(category.image, apiUrl),
  });
  if (changes.title) await refuseTakenTitle(tx, changes.title, id);
  const name = hasOwnTitle(category, saved) ? undefined : changes.title;
  await updateCategory(tx, id, { name, image: image && toStoredUrl(image, apiUrl) });
  await writeCollection(tx, saved, changes);
  await pick(tx, id, changes);
}
