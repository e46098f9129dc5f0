import { msg } from '@pallu/messages';
import { insertAll, type Reader, type Tx } from '../../../platform/db';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { numberedSlug, slugify } from '../../../platform/slugs';
import type { CategoryRow } from './tables';

export const CATEGORIES_CHANGED = 'categories';
/** For a product that has none. */
// eslint-disable-next-line pallu/words -- a stored name
export const FALLBACK_CATEGORY = 'Other';

export function listCategories(db: Reader): Promise<CategoryRow[]> {
  return db.selectFrom('categories').selectAll().orderBy('id').execute();
}

function named(categories: CategoryRow[], name: string): CategoryRow | undefined {
  return categories.find((category) => category.name.toLowerCase() === name.toLowerCase());
}

/** By name in any case, or else by slug. */
export function findCategory(
  categories: CategoryRow[],
  nameOrSlug: string,
): CategoryRow | undefined {
  return (
    named(categories, nameOrSlug) ??
    categories.find(({ slug }) => slug === nameOrSlug.toLowerCase())
  );
}

export function requireCategory(categories: CategoryRow[], name: string): CategoryRow {
  const category = findCategory(categories, name);
  if (!category)
    throw invalid('category', msg('There is no category called "{name}". Add it first.', { name }));
  return category;
}

/** Also taken by whatever files a product, so that its category cannot vanish meanwhile. */
export async function lockCategories(tx: Tx): Promise<CategoryRow[]> {
  await tx.lock('categories');
  return listCategories(tx);
}

function refuseTakenName(others: CategoryRow[], name: string): void {
  const message = msg('There is already a category called "{name}".', { name });
  if (named(others, name)) throw conflict('name_taken', message, { fields: { name: message } });
}

function requireById(categories: CategoryRow[], id: string): CategoryRow {
  const category = categories.find((each) => each.id === id);
  if (!category) throw notFound(msg('Category not found'));
  return category;
}

/** For names from a file, where "New Arrivals" means `new-arrivals`. */
export function findSimilarCategory(
  categories: CategoryRow[],
  name: string,
): CategoryRow | undefined {
  // Not by slug, which keeps the name that a category had before it was renamed.
  const slug = slugify(name, '');
  return (
    named(categories, name) ?? categories.find((each) => slug && slugify(each.name, '') === slug)
  );
}

/** A category as it would be added to these. It writes nothing. */
export function planCategory(categories: CategoryRow[], name: string, image: string): CategoryRow {
  refuseTakenName(categories, name);
  const base = slugify(name, 'category');
  let number = 1;
  while (categories.some(({ slug }) => slug === numberedSlug(base, number))) number++;
  return {
    id: newId(),
    name,
    slug: numberedSlug(base, number),
    image,
    weight: null,
    importedUnder: null,
  };
}

/** They must have been planned against `lockCategories`. */
export async function insertCategories(tx: Tx, categories: CategoryRow[]): Promise<void> {
  await insertAll(tx, 'categories', categories);
  tx.markChanged(
    CATEGORIES_CHANGED,
    categories.map(({ id }) => id),
  );
}

export async function createCategory(
  tx: Tx,
  name: string,
  image: string,
  weight: number | null = null,
): Promise<CategoryRow> {
  const category = { ...planCategory(await lockCategories(tx), name, image), weight };
  await insertCategories(tx, [category]);
  return category;
}

export async function updateCategory(
  tx: Tx,
  id: string,
  changes: { name?: string; image?: string; weight?: number | null },
): Promise<CategoryRow> {
  const categories = await lockCategories(tx);
  const saved = requireById(categories, id);
  const { name = saved.name, image = saved.image, weight = saved.weight } = changes;
  refuseTakenName(
    categories.filter((each) => each !== saved),
    name,
  );
  await tx.updateTable('categories').set({ name, image, weight }).where('id', '=', id).execute();
  tx.markChanged(CATEGORIES_CHANGED, [id]);
  return { ...saved, name, image, weight };
}

export async function deleteCategory(tx: Tx, id: string): Promise<void> {
  const { name } = requireById(await lockCategories(tx), id);
  const { count } = await tx
    .selectFrom('products')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('categoryId', '=', id)
    .where('status', '<>', 'archived')
    .executeTakeFirstOrThrow();
  if (count > 0) {
    throw conflict(
      'category_in_use',
      msg(
        '"{name}" still has {count, plural, one {# product} other {# products}}. Move them to another category first.',
        { name, count },
      ),
    );
  }
  await tx.deleteFrom('categories').where('id', '=', id).execute();
  tx.markChanged(CATEGORIES_CHANGED, [id]);
}
