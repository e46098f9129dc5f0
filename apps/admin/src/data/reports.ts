import type { DaySales, MissingHsn, MonthReport } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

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

export function missingHsnQuery(month: string): UseQueryOptions<MissingHsn[]> {
  return {
    queryKey: ['orders', 'missing-hsn', month],
    queryFn: () => api.reports.missingHsn(month),
    staleTime: 0,
  };
}

export async function giveHsn({ productId, addOnId }: MissingHsn, hsn: string): Promise<void> {
  const addOn =
    addOnId === null ? undefined : (await api.addOns.list()).find(({ _id }) => _id === addOnId);
  const saving = addOn
    ? api.addOns.update(addOn._id, { ...addOn, hsn })
    : api.products.update(productId, { hsn });
  await writing<unknown>(saving, 'orders', 'products', 'add-ons');
}
