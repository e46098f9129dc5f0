import type { TaxRate } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { today } from './days';

export const taxRatesQuery = queryOptions({
  queryKey: ['tax-rates'],
  queryFn: () => api.taxRates.list(),
});

/** The whole table is replaced, so it must still be the one that was `seen`. */
export function saveTaxRates(rates: TaxRate[], seen: TaxRate[]): Promise<TaxRate[]> {
  return writing(api.taxRates.replace(rates, { seen }), 'tax-rates');
}

/** The rate in force today. Before a class's first date, its first rate holds. */
export function currentRate(rates: TaxRate[], taxClass: TaxRate['taxClass']): TaxRate | undefined {
  const dated = rates.filter((rate) => rate.taxClass === taxClass);
  return dated.findLast(({ validFrom }) => validFrom <= today()) ?? dated[0];
}
