import { t } from '@pallu/messages';
import { formatRupees, toPaise, toRupees } from '@pallu/rules';
import { Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { settingsQuery } from '../../../data/settings';
import { currentRate, taxRatesQuery } from '../../../data/tax-rates';
import { parseNumber } from '../../../data/typed-values';
import type { ProductValues } from './values';

/** Prices include GST, so just above a threshold neither rate agrees with itself. The shop charges the higher. */
export function TaxBandWarning({
  values: { taxClass, variants },
}: {
  values: ProductValues;
}): ReactElement | null {
  const collectsGst = useQuery(settingsQuery).data?.tax.mode === 'gst';
  const { data: rates = [] } = useQuery({ ...taxRatesQuery, enabled: collectsGst });
  const rate = currentRate(rates, taxClass);
  if (!collectsGst || !rate || rate.threshold === null || rate.percentAbove === null) return null;

  const { threshold, percent, percentAbove } = rate;
  const withTax = (share: number): number => toRupees(toPaise((threshold * (100 + share)) / 100));
  const [low, high] = [withTax(percent), withTax(percentAbove)];
  if (!variants.some(({ price }) => parseNumber(price) > low && parseNumber(price) <= high))
    return null;

  return (
    <Notice tone="warning">
      {t(
        'For a price between {low} and {high}, the rules do not say which GST rate applies, so the shop charges {percentAbove}%. At {low} the rate is {percent}%, and you keep at least as much.',
        { low: formatRupees(low), high: formatRupees(high), percentAbove, percent },
      )}
    </Notice>
  );
}
