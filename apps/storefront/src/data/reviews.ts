import type { Page, Product, Review } from '@pallu/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client';

export const REVIEWS_PER_PAGE = 6;

export function useReviews({ _id }: Product, page: number): UseQueryResult<Page<Review>> {
  return useQuery({
    queryKey: ['products', 'reviews', _id, page],
    queryFn: ({ signal }) =>
      api().products.reviews(_id, { page, limit: REVIEWS_PER_PAGE }, { signal }),
    placeholderData: keepPreviousData,
  });
}
