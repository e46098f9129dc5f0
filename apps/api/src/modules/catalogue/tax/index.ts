import { t } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { z } from 'zod';
import { holdsNoPersonalData, type Reader } from '../../../platform/db';
import { text } from '../../../platform/http';

export interface GstRule {
  rate: number;
  /** The value per piece, before tax, above which `rateAbove` applies to the whole piece. */
  threshold: number | null;
  rateAbove: number | null;
}

export const taxClassSchema = z.enum(['fabric', 'garment', 'jewellery', 'other']);
export type TaxClass = z.output<typeof taxClassSchema>;

export const hsnSchema = text(8).regex(/^(\d{4}|\d{6}|\d{8})?$/, {
  error: () => t('An HSN code has 4, 6 or 8 digits.'),
});

export const TAX_RATES_CHANGED = 'tax-rates';

export interface TaxRateRow extends GstRule {
  taxClass: TaxClass;
  validFrom: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    taxRates: TaxRateRow;
  }
}
holdsNoPersonalData('taxRates');

export function listTaxRates(db: Reader): Promise<TaxRateRow[]> {
  return db.selectFrom('taxRates').selectAll().orderBy('taxClass').orderBy('validFrom').execute();
}

/** The rule of each class on the day of `time`. Before a class's first date, its first rule holds. */
export function gstRulesAt(rates: TaxRateRow[], time: number): Map<TaxClass, GstRule> {
  const today = dayOf(time);
  const rules = new Map<TaxClass, GstRule>();
  for (const row of rates) {
    if (row.validFrom <= today || !rules.has(row.taxClass)) rules.set(row.taxClass, row);
  }
  return rules;
}
