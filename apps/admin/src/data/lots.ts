import {
  PalluError,
  type Body,
  type Lot,
  type LotPhoto,
  type LotSheet,
  type LotSummary,
  type Page,
} from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { editing } from './edits';

export function lotsQuery(paging: {
  page: number;
  limit: number;
}): UseQueryOptions<Page<LotSummary>> {
  return {
    queryKey: ['lots', paging],
    queryFn: () => api.lots.list(paging),
    placeholderData: keepPreviousData,
  };
}

/** Never from the cache: the editor must start from the sheet as it was last saved. */
export function lotQuery(id: string): UseQueryOptions<Lot> {
  return { queryKey: ['products', 'lot', id], queryFn: () => api.lots.open(id), gcTime: 0 };
}

export async function reloadLot(id: string): Promise<Lot> {
  const lot = await api.lots.open(id);
  queryClient.setQueryData(lotQuery(id).queryKey, lot);
  return lot;
}

export function createLot(): Promise<Lot> {
  return writing(api.lots.create(), 'lots');
}

export function saveLot(id: string, sheet: LotSheet, seen: LotSheet): Promise<LotSheet> {
  return editing((keep) => api.lots.save(id, { ...sheet, seen, keep }));
}

export function renameLot(id: string, edit: Body<'renameLot'>): Promise<Lot> {
  return writing(
    editing((keep) => api.lots.rename(id, { ...edit, keep })),
    'lots',
    'products',
  );
}

export function withdrawLot(id: string): Promise<Lot> {
  return writing(api.lots.withdraw(id), 'lots', 'products');
}

export function uploadLotPhoto(id: string, key: string, photo: Blob): Promise<LotPhoto> {
  return api.lots.uploadPhoto(id, key, photo, { timeout: 120_000 });
}

/** Sending the same photo again cannot help, as it can after a lost connection or sign-in. */
export function isPhotoRefused(error: unknown): boolean {
  return error instanceof PalluError && [400, 404, 409, 413].includes(error.status);
}

/** Now, unless a time is given. */
export async function publishLot(id: string, at?: string): Promise<void> {
  const lot = await writing(api.lots.publish(id, { at }), 'lots', 'products');
  queryClient.setQueryData(lotQuery(id).queryKey, lot);
}

export async function deleteLot(id: string): Promise<void> {
  await writing(api.lots.delete(id), 'lots');
}
