import { listTaxRates, TAX_RATES_CHANGED, type TaxRateRow } from '../../modules/books/tax';
import { listSales, SALES_CHANGED, type SaleRow } from '../../modules/checkout/promotions';
import { readSettings, SETTINGS_CHANGED, type Settings } from '../../modules/site/settings';
import { Kept } from '../../platform/db';

/** All that prices a cart, besides what is in it. */
export interface Tariff {
  settings: Settings;
  sales: SaleRow[];
  taxRates: TaxRateRow[];
}

export function keepTariff(): Kept<Tariff> {
  return new Kept([SETTINGS_CHANGED, SALES_CHANGED, TAX_RATES_CHANGED], async (db) => ({
    settings: await readSettings(db),
    sales: await listSales(db),
    taxRates: await listTaxRates(db),
  }));
}
