import type {
  Body,
  Broadcast,
  BroadcastList,
  BroadcastPreview,
  Page,
  Query,
} from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

const WHILE_SENDING = 5000;

export type BroadcastPlan = Body<'previewBroadcast'>;

export function broadcastsQuery(query: Query<'listBroadcasts'>): UseQueryOptions<Page<Broadcast>> {
  return {
    queryKey: ['broadcasts', query],
    queryFn: () => api.broadcasts.list(query),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => status === 'sending') ? WHILE_SENDING : false,
  };
}

export const broadcastChoicesQuery = queryOptions({
  queryKey: ['broadcast-choices'],
  queryFn: () => api.broadcasts.choices(),
  gcTime: 0,
});

export function broadcastPreviewQuery(plan: BroadcastPlan): UseQueryOptions<BroadcastPreview> {
  return {
    queryKey: ['broadcast-preview', plan],
    queryFn: () => api.broadcasts.preview(plan),
    placeholderData: keepPreviousData,
    gcTime: 0,
  };
}

/** Never from the cache, since someone may have said STOP. */
export function broadcastListQuery(id: string): UseQueryOptions<BroadcastList> {
  return { queryKey: ['broadcast-list', id], queryFn: () => api.broadcasts.people(id), gcTime: 0 };
}

export function createBroadcast(
  body: Body<'createBroadcast'>,
  idempotencyKey: string,
): Promise<Broadcast> {
  return writing(
    api.broadcasts.create(body, { idempotencyKey }),
    'broadcasts',
    'broadcast-preview',
  );
}

export function cancelBroadcast(id: string): Promise<Broadcast> {
  return writing(api.broadcasts.cancel(id), 'broadcasts');
}

export function exportBroadcastList(id: string): Promise<File> {
  return api.broadcasts.export(id);
}

export async function setOffers(customerId: string, agreed: boolean): Promise<void> {
  await writing(api.customers.setOffers(customerId, agreed), 'broadcast-preview', 'orders');
}
