import type { Page, Product, Review } from '@pallu/sdk';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { usePublic } from './on-server';
import { latestReviewsQuery } from './queries';

export function useLatestReviews(): UseQueryResult<Review[]> {
  return usePublic(latestReviewsQuery);
}

export const REVIEWS_PER_PAGE = 6;

export function useReviews({ _id }: Product, page: number): UseQueryResult<Page<Review>> {
  return usePublic(
    {
      key: ['products', 'reviews', _id, page],
      load: (api, signal) =>
        api.products.reviews(_id, { page, limit: REVIEWS_PER_PAGE }, { signal }),
    },
    { placeholderData: keepPreviousData },
  );
}
