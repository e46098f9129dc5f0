import type { MissedSearch, Page } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function missedSearchesQuery(paging: {
  page: number;
  limit: number;
}): UseQueryOptions<Page<MissedSearch>> {
  return {
    queryKey: ['missed-searches', paging],
    queryFn: () => api.missedSearches.list(paging),
    placeholderData: keepPreviousData,
  };
}

export async function forgetMissedSearch(words: string): Promise<void> {
  await writing(api.missedSearches.forget(words), 'missed-searches');
}
