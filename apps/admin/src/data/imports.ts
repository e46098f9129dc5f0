import type { Body, Move, MoveSummary, PictureCopies, ProductImport } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient } from './client';

export type Mapping = NonNullable<ProductImport['mapping']>;
export type MoveFile = Move['files'][number];
export type MoveChanges = Body<'updateMove'>;

export function isUnderWay({ state }: MoveSummary): boolean {
  return state === 'running' || state === 'undoing';
}

export const movesQuery: UseQueryOptions<MoveSummary[]> = {
  queryKey: ['moves', 'list'],
  queryFn: () => api.moves.list(),
  refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? 2000 : false),
};

export function moveQuery(id: string): UseQueryOptions<Move> {
  return {
    queryKey: ['moves', 'one', id],
    queryFn: () => api.moves.get(id),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? 700 : false),
  };
}

/** After a failure the move is fetched again, since only the answer may have been lost. */
async function showing(id: string, call: Promise<Move>): Promise<Move> {
  const { queryKey } = moveQuery(id);
  try {
    const move = await call;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, move);
    return move;
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey });
    throw error;
  }
}

export async function createMove(
  files: File[],
  onProgress: (fraction: number) => void,
): Promise<Move> {
  const move = await api.moves.create(files, { onProgress });
  queryClient.setQueryData(moveQuery(move._id).queryKey, move);
  return move;
}

export function addMoveFiles(id: string, files: File[]): Promise<Move> {
  return showing(id, api.moves.addFiles(id, files));
}

export function removeMoveFile(id: string, fileId: string): Promise<Move> {
  return showing(id, api.moves.removeFile(id, fileId));
}

export function updateMove(id: string, changes: MoveChanges): Promise<Move> {
  return showing(id, api.moves.update(id, changes));
}

export function startMove({ _id, revision }: Move): Promise<Move> {
  return showing(_id, api.moves.start(_id, { revision }));
}

export function undoMove(id: string): Promise<Move> {
  return showing(id, api.moves.undo(id));
}

export async function discardMove(id: string): Promise<void> {
  await api.moves.discard(id);
}

/** A move may have touched anything. */
export function refreshAfterMove(): void {
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'moves' });
}

export const pictureCopiesQuery: UseQueryOptions<PictureCopies> = {
  queryKey: ['picture-copies'],
  queryFn: () => api.imports.pictureCopies(),
  refetchInterval: ({ state }) => (state.data?.waiting ? 2000 : false),
};
