import { PalluError, type PictureCopies, type ProductImport, type User } from '@pallu/sdk/admin';
import { getSocket, type ServerEvents } from '@pallu/sdk/realtime';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, SESSION_KEY, writing } from './client';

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

export interface ImportProgress {
  stage: 'Sending' | 'Importing';
  fraction: number;
}

export function importProducts(
  file: File,
  choices: ImportChoices,
  onProgress: (progress: ImportProgress) => void,
): Promise<ProductImport> {
  const socket = getSocket();
  const me = queryClient.getQueryData<User | null>(SESSION_KEY);
  const follow: ServerEvents['importProgress'] = ({ userId, done, total }) => {
    if (userId === me?._id) onProgress({ stage: 'Importing', fraction: done / total });
  };
  const sending = (fraction: number): void =>
    onProgress(fraction < 1 ? { stage: 'Sending', fraction } : { stage: 'Importing', fraction: 0 });
  socket.on('importProgress', follow);
  return writing(
    api.imports
      .products(file, choices, { onProgress: sending })
      .finally(() => socket.off('importProgress', follow)),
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
