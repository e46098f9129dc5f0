import { createCategory, lockCategories, updateCategory } from '../../modules/catalogue/categories';
import {
  blankCollection,
  hasOwnTitle,
  listCollections,
  repick,
  requireCollection,
  titleOf,
  writeCollection,
  type CollectionChanges,
  type NewCollection,
} from '../../modules/catalogue/collections';
import { lockProducts } from '../../modules/catalogue/products';
import type { Tx } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';

async function pick(
  tx: Tx,
  id: string,
  { add = [], remove = [] }: CollectionChanges,
): Promise<void> {
  const products = await lockProducts(tx, [...add, ...remove]);
  if (add.some((wanted) => !products.some((product) => product.id === wanted)))
    throw invalid('add', 'One of the products does not exist.');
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
  const message = `There is already a collection or category called "${title}".`;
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
  changes: CollectionChanges,
): Promise<void> {
  const category = (await lockCategories(tx)).find((each) => each.id === id);
  const saved = await requireCollection(tx, id, changes.version);
  if (changes.title) await refuseTakenTitle(tx, changes.title, id);
  const name = category && hasOwnTitle(category, saved) ? undefined : changes.title;
  await updateCategory(tx, id, { name, image: changes.image });
  await writeCollection(tx, saved, changes);
  await pick(tx, id, changes);
}
