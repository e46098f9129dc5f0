import type { Category, CategoryImport } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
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
  id: string,
  fields: Partial<Fields>,
  picture: Blob | undefined,
): Promise<Category> {
  const image = picture && (await uploadPicture(picture));
  return writing(api.categories.update(id, { ...fields, image }), 'categories', 'products');
}

export async function deleteCategory(id: string): Promise<void> {
  await writing(api.categories.delete(id), 'categories');
}

export function importCategories(file: File): Promise<CategoryImport> {
  return writing(api.imports.categories(file), 'categories');
}
