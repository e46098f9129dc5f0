import { queryOptions } from '@tanstack/react-query';
import { api } from './client';

export const newOrderCountQuery = queryOptions({
  queryKey: ['orders', 'count'],
  queryFn: async () => (await api.orders.count()).count,
});
