import type { Body, Move, MoveSummary, PictureCopies, ProductImport } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient } from './client';

export type Mapping = NonNullable<ProductImport['mapping']>;
export type ImportJobFile = Move['files'][number];
export type ImportJobChanges = Body<'updateMove'>;

export function isUnderWay({ state }: MoveSummary): boolean {
  return state === 'running' || state === 'undoing';
}

export const importJobsQuery: UseQueryOptions<MoveSummary[]> = {
  queryKey: ['moves', 'list'],
  queryFn: () => api.moves.list(),
  refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? 2000 : false),
};

export function importJobQuery(id: string): UseQueryOptions<Move> {
  return {
    queryKey: ['moves', 'one', id],
    queryFn: () => api.moves.get(id),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? 700 : false),
  };
}

/** After a failure the import job is fetched again, since only the answer may have been lost. */
async function showing(id: string, call: Promise<Move>): Promise<Move> {
  const { queryKey } = importJobQuery(id);
  try {
    const importJob = await call;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, importJob);
    return importJob;
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey });
    throw error;
  }
}

export async function createImportJob(
  files: File[],
  onProgress: (fraction: number) => void,
): Promise<Move> {
  const importJob = await api.moves.create(files, { onProgress });
  queryClient.setQueryData(importJobQuery(importJob._id).queryKey, importJob);
  return importJob;
}

export function addImportJobFiles(id: string, files: File[]): Promise<Move> {
  return showing(id, api.moves.addFiles(id, files));
}

export function removeImportJobFile(id: string, fileId: string): Promise<Move> {
  return showing(id, api.moves.removeFile(id, fileId));
}

export function updateImportJob(id: string, changes: ImportJobChanges): Promise<Move> {
  return showing(id, api.moves.update(id, changes));
}

export function startImportJob({ _id, revision }: Move): Promise<Move> {
  return showing(_id, api.moves.start(_id, { revision }));
}

export function undoImportJob(id: string): Promise<Move> {
  return showing(id, api.moves.undo(id));
}

export async function discardImportJob(id: string): Promise<void> {
  await api.moves.discard(id);
}

/** An import job may have touched anything. */
export function refreshAfterImportJob(): void {
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'moves' });
}

export const pictureCopiesQuery: UseQueryOptions<PictureCopies> = {
  queryKey: ['picture-copies'],
  queryFn: () => api.imports.pictureCopies(),
  refetchInterval: ({ state }) => (state.data?.waiting ? 2000 : false),
};
