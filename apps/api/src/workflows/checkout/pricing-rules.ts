import {
  listPromotions,
  PROMOTIONS_CHANGED,
  type PromotionRow,
} from '../../modules/catalogue/promotions';
import { listTaxRates, TAX_RATES_CHANGED, type TaxRateRow } from '../../modules/catalogue/tax';
import { readSettings, SETTINGS_CHANGED, type Settings } from '../../modules/site/settings';
import { CachedRead } from '../../platform/db';

/** All that prices a cart, besides what is in it. */
export interface PricingRules {
  settings: Settings;
  promotions: PromotionRow[];
  taxRates: TaxRateRow[];
}

export function cachePricingRules(): CachedRead<PricingRules> {
  return new CachedRead([SETTINGS_CHANGED, PROMOTIONS_CHANGED, TAX_RATES_CHANGED], async (db) => ({
    settings: await readSettings(db),
    promotions: await listPromotions(db),
    taxRates: await listTaxRates(db),
  }));
}
