import type { Body, Order, Query, Reply, StaffOrder } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient } from './client';
import { isRefusal } from './errors';
import { changing } from './orders';

/** After a refusal, the total that was shown may be what has changed. */
function repricing(change: Promise<StaffOrder>): Promise<StaffOrder> {
  return changing(change).catch(async (error: unknown) => {
    if (isRefusal(error)) await queryClient.invalidateQueries({ queryKey: ['quote'] });
    throw error;
  });
}

export function mergeableQuery(id: string): UseQueryOptions<Reply<'listMergeableOrders'>> {
  return {
    queryKey: ['orders', 'mergeable', id],
    queryFn: () => api.orders.mergeable(id),
    gcTime: 0,
  };
}

export function mergePreviewQuery(
  id: string,
  merge: Body<'mergeOrders'>,
): UseQueryOptions<StaffOrder> {
  return {
    queryKey: ['quote', 'merge', id, merge],
    queryFn: () => api.orders.previewMerge(id, merge),
    gcTime: 0,
  };
}

export function mergeOrders(
  id: string,
  merge: Body<'mergeOrders'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return repricing(api.orders.merge(id, merge, { idempotencyKey }));
}

export function joinableQuery(buyer: Query<'listJoinableOrders'>): UseQueryOptions<Order[]> {
  return { queryKey: ['orders', 'joinable', buyer], queryFn: () => api.orders.joinable(buyer) };
}

export function joinPreviewQuery(
  id: string,
  booking: Body<'joinOrder'>,
): UseQueryOptions<StaffOrder> {
  return {
    queryKey: ['quote', 'join', id, booking],
    queryFn: () => api.orders.previewJoin(id, booking),
    gcTime: 0,
  };
}

export function joinOrder(
  id: string,
  booking: Body<'joinOrder'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return repricing(api.orders.join(id, booking, { idempotencyKey }));
}

export function setParcelWaiting({ _id }: Order, waits: boolean): Promise<StaffOrder> {
  return changing(api.orders.setParcelWaiting(_id, waits));
}
