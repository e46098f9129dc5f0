import type { TaxRate } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { today } from './days';

export const taxRatesQuery = queryOptions({
  queryKey: ['tax-rates'],
  queryFn: () => api.taxRates.list(),
});

/** The whole table is replaced, so it must still be the one that the seller was shown. */
async function replaceShown(rates: TaxRate[]): Promise<TaxRate[]> {
  const shown = queryClient.getQueryData(taxRatesQuery.queryKey);
  if (JSON.stringify(await api.taxRates.list()) !== JSON.stringify(shown))
    throw new Error(
      'Someone has changed the rates since you opened them. Please check them and try again.',
    );
  return api.taxRates.replace(rates);
}

export function saveTaxRates(rates: TaxRate[]): Promise<TaxRate[]> {
  return writing(replaceShown(rates), 'tax-rates');
}

/** The rate in force today. Before a class's first date, its first rate holds. */
export function currentRate(rates: TaxRate[], taxClass: TaxRate['taxClass']): TaxRate | undefined {
  const dated = rates.filter((rate) => rate.taxClass === taxClass);
  return dated.findLast(({ validFrom }) => validFrom <= today()) ?? dated[0];
}
