import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client';

/** It is fetched, since only this origin's fetches count as staff, and is forgotten once it is off the screen. */
export function useScreenshot(id: string): UseQueryResult<File> {
  return useQuery({
    queryKey: ['screenshots', id],
    queryFn: ({ signal }) => api.orders.screenshot(id, { signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
}
