import { MINUTE } from '@pallu/rules';
import { QueryCache, QueryClient, type UseQueryOptions } from '@tanstack/react-query';
import { api, isRefusal } from './client';
import type { Query } from './queries';

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error) => {
      if (!isRefusal(error)) console.warn(error);
    },
  }),
  defaultOptions: {
    // The SDK retries. Offline, a call should fail and say so rather than wait in silence.
    queries: {
      retry: false,
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: MINUTE / 2,
      gcTime: 30 * MINUTE,
    },
    mutations: { networkMode: 'always' },
  },
});

export function optionsOf<Data>({ key, load }: Query<Data>): UseQueryOptions<Data> {
  return { queryKey: key, queryFn: ({ signal }) => load(api(), signal) };
}

/** After an order, which changes what is left. */
export function refreshStock(): void {
  void queryClient.invalidateQueries({ queryKey: ['products'] });
}

export function refreshQuote(): void {
  void queryClient.invalidateQueries({ queryKey: ['quote'] });
}
