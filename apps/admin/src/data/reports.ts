import type { MissingHsn, MonthReport } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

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
