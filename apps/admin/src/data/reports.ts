import type { DaySales, MonthReport } from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api } from './client';

export const orderWorkQuery = queryOptions({
  queryKey: ['orders', 'work'],
  queryFn: () => api.reports.work(),
});

export function revenueByDayQuery(days: { from: string; to: string }): UseQueryOptions<DaySales[]> {
  return {
    queryKey: ['orders', 'by-day', days],
    queryFn: () => api.reports.salesByDay(days),
    placeholderData: keepPreviousData,
  };
}

export function fetchMonthReport(month: string, report: MonthReport): Promise<File> {
  return api.reports.month(month, report);
}
