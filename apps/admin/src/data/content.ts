import type { Announcement, Banner, BannerChanges } from '@pallu/sdk/admin';
import { queryOptions, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { editing } from './edits';

export const announcementQuery = queryOptions({
  queryKey: ['announcement'],
  queryFn: () => api.announcements.get(),
});

export const bannersQuery = queryOptions({
  queryKey: ['banners'],
  queryFn: () => api.banners.list(),
});

/** Shows each change at once and saves them in turn, so that quick taps build on each other. */
export function useSaveAnnouncement(): UseMutationResult<
  Announcement,
  Error,
  Announcement & { seen: Announcement }
> {
  const { queryKey } = announcementQuery;
  return useMutation({
    mutationKey: queryKey,
    scope: { id: 'announcement' },
    mutationFn: (announcement) =>
      editing((keep) => api.announcements.save({ ...announcement, keep })),
    onMutate({ messages, isActive }) {
      void queryClient.cancelQueries({ queryKey }, { revert: false });
      queryClient.setQueryData(queryKey, { messages, isActive });
    },
    onSuccess(saved) {
      if (queryClient.isMutating({ mutationKey: queryKey }) === 1)
        queryClient.setQueryData(queryKey, saved);
    },
    async onError() {
      await queryClient.invalidateQueries({ queryKey });
    },
  });
}

export async function saveBanner(
  changes: BannerChanges,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const save = editing((keep) => api.banners.save({ ...changes, keep }, { onProgress }));
  return (await writing(save, 'banners')).message;
}

export async function deleteBanner(slot: Banner['carouselId']): Promise<void> {
  await writing(api.banners.delete(slot), 'banners');
}
