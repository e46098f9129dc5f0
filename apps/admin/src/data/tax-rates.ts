import type { TaxRate } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';
import { today } from './days';

export const taxRatesQuery = queryOptions({
  queryKey: ['tax-rates'],
  queryFn: () => api.taxRates.list(),
});

export function saveTaxRates(rates: TaxRate[], seen: TaxRate[]): Promise<TaxRate[]> {
  return writing(
    editing((keep) => api.taxRates.replace(rates, { seen: { rates: seen }, keep })),
    'tax-rates',
  );
}

/** The rate in force today. Before a class's first date, its first rate holds. */
export function currentRate(rates: TaxRate[], taxClass: TaxRate['taxClass']): TaxRate | undefined {
  const dated = rates.filter((rate) => rate.taxClass === taxClass);
  return dated.findLast(({ validFrom }) => validFrom <= today()) ?? dated[0];
}
