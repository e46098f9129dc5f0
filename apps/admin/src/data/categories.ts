import type { Category, CategoryImport } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { uploadPicture } from './uploads';

export const categoriesQuery = queryOptions({
  queryKey: ['categories'],
  queryFn: () => api.categories.list(),
});

export async function addCategory(name: string, picture: Blob): Promise<Category> {
  return writing(
    api.categories.create({ name, image: await uploadPicture(picture) }),
    'categories',
  );
}

export async function updateCategory(
  id: string,
  name: string,
  picture: Blob | undefined,
): Promise<Category> {
  const image = picture && (await uploadPicture(picture));
  return writing(api.categories.update(id, { name, image }), 'categories', 'products');
}

export async function deleteCategory(id: string): Promise<void> {
  await writing(api.categories.delete(id), 'categories');
}

export function importCategories(file: File): Promise<CategoryImport> {
  return writing(api.imports.categories(file), 'categories');
}
