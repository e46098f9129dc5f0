import { PalluError, type PictureCopies, type ProductImport } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export type Mapping = NonNullable<ProductImport['mapping']>;

export interface ImportChoices {
  mapping?: Mapping;
  keepAllPictures: boolean;
  copyPictures: boolean;
}

/** A file's columns, and those that were recognised. */
export interface Columns {
  columns: string[];
  mapping: Mapping;
}

/** What importing would do, or the columns to choose from if the name or the price was not found. */
export type Preview = { report: ProductImport } | { unmatched: Columns };

export function importPreviewQuery(
  { file, pickedAt }: { file: File; pickedAt: number },
  { mapping, keepAllPictures }: ImportChoices,
): UseQueryOptions<Preview> {
  return {
    queryKey: ['import-preview', pickedAt, mapping, keepAllPictures],
    async queryFn({ signal }) {
      try {
        return {
          report: await api.imports.products(
            file,
            { dryRun: true, mapping, keepAllPictures },
            { signal },
          ),
        };
      } catch (error) {
        if (!(error instanceof PalluError) || error.code !== 'columns_needed') throw error;
        return {
          unmatched: {
            columns: error.detail.columns as string[],
            mapping: error.detail.mapping as Mapping,
          },
        };
      }
    },
    placeholderData: (earlier) => earlier,
    // Each fetch sends the whole file again.
    staleTime: Infinity,
    gcTime: 0,
  };
}

export function importProducts(
  file: File,
  choices: ImportChoices,
  onProgress: (fraction: number) => void,
): Promise<ProductImport> {
  return writing(
    api.imports.products(file, choices, { onProgress }),
    'products',
    'categories',
    'settings',
    'add-ons',
    'picture-copies',
  );
}

export const pictureCopiesQuery: UseQueryOptions<PictureCopies> = {
  queryKey: ['picture-copies'],
  queryFn: () => api.imports.pictureCopies(),
  refetchInterval: ({ state }) => (state.data?.waiting ? 2000 : false),
};
