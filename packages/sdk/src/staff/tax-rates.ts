import type { Body } from '../contract';
import type { TaxRate } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** GST rates by class, each from its date. */
export class TaxRates extends Resource {
  /** All of them. */
  list(options?: CallOptions): Promise<TaxRate[]> {
    return this.http.json('get', '/api/tax-rates', { ...options });
  }

  /** Replaces all of them. Orders keep the rates at which they were placed. */
  replace(
    rates: TaxRate[],
    { seen, keep, ...options }: CallOptions & Omit<Body<'replaceTaxRates'>, 'rates'> = {},
  ): Promise<TaxRate[]> {
    return this.http.json('put', '/api/tax-rates', {
      ...options,
      body: { rates, seen, keep },
      repeatable: true,
    });
  }
}
