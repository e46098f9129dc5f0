import type { Category, CategoryImport } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { uploadPicture } from './uploads';

export const categoriesQuery = queryOptions({
  queryKey: ['categories'],
  queryFn: () => api.categories.list(),
});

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
