import type {
  Flood,
  Message,
  Page,
  Query,
  Reply,
  UnfinishedOrder,
  WaitingList,
} from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function waitersQuery(query: Query<'listWaiters'>): UseQueryOptions<Page<WaitingList>> {
  return {
    queryKey: ['waiters', query],
    queryFn: () => api.waiters.list(query),
    placeholderData: keepPreviousData,
  };
}

export function removeWaiter(id: string): Promise<Message> {
  return writing(api.waiters.remove(id), 'waiters');
}

export function unfinishedQuery(
  query: Query<'listUnfinishedOrders'>,
): UseQueryOptions<Page<UnfinishedOrder>> {
  return {
    queryKey: ['orders', 'unfinished', query],
    queryFn: () => api.unfinishedOrders.list(query),
    placeholderData: keepPreviousData,
  };
}

export function noteReminder(orderId: string, byHand: boolean): Promise<UnfinishedOrder> {
  return writing(api.unfinishedOrders.remind(orderId, { byHand }), 'orders');
}

export const floodsQuery = queryOptions({
  queryKey: ['orders', 'floods'],
  queryFn: (): Promise<Flood[]> => api.floods.list(),
});

export function clearFlood(id: string, orderIds: string[]): Promise<Reply<'clearFlood'>> {
  return writing(api.floods.clear(id, orderIds), 'orders', 'products');
}

export function dismissFlood(id: string): Promise<Message> {
  return writing(api.floods.dismiss(id), 'orders');
}
