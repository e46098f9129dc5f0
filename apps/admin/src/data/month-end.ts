import type { MonthReview } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api } from './client';

export function monthReviewQuery(month: string): UseQueryOptions<MonthReview> {
  return {
    queryKey: ['orders', 'month-review', month],
    queryFn: () => api.reports.reviewMonth(month),
    staleTime: 0,
  };
}

export function fetchMonthZip(month: string): Promise<File> {
  return api.reports.monthZip(month);
}
