import type { Category, CategoryImport } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';
import { uploadPicture } from './uploads';

/** Requests go by the name, such as `new-arrivals`. The seller is shown the title. */
export type TitledCategory = Category & { title: string };

export const categoriesQuery = queryOptions({
  queryKey: ['categories'],
  async queryFn(): Promise<TitledCategory[]> {
    const [categories, collections] = await Promise.all([
      api.categories.list(),
      api.collections.list(),
    ]);
    return categories.map((category) => ({
      ...category,
      title: collections.find(({ _id }) => _id === category._id)?.title ?? category.name,
    }));
  },
});

/** For a picker. Until the list has come, it has only what is chosen already. */
export function categoryOptions(
  categories: TitledCategory[] | undefined,
  chosen = '',
): { value: string; label: string }[] {
  if (!categories) return chosen ? [{ value: chosen, label: chosen }] : [];
  return categories.map(({ name, title }) => ({ value: name, label: title }));
}

type Fields = Pick<Category, 'name' | 'weight'>;

export async function addCategory(fields: Fields, picture: Blob): Promise<Category> {
  return writing(
    api.categories.create({ ...fields, image: await uploadPicture(picture) }),
    'categories',
  );
}

export async function updateCategory(
  seen: TitledCategory,
  fields: Fields,
  picture: Blob | undefined,
): Promise<Category> {
  const image = picture && (await uploadPicture(picture));
  const name = fields.name === seen.title ? seen.name : fields.name;
  return writing(
    editing((keep) => api.categories.update(seen._id, { ...fields, name, image, seen, keep })),
    'categories',
    'products',
  );
}

export async function deleteCategory(id: string): Promise<void> {
  await writing(api.categories.delete(id), 'categories');
}

export function importCategories(file: File): Promise<CategoryImport> {
  return writing(api.imports.categories(file), 'categories');
}
