import { t } from '@pallu/messages';
import { type DisplayCurrency, formatMoney, type Unit } from '@pallu/rules';
import type { ReactElement } from 'react';
import classes from './Price.module.css';

interface PriceProps {
  /** In rupees. */
  amount: number;
  /** Struck through beside the price, if it is higher. */
  listPrice?: number | null;
  unit?: Unit;
  /** For a product whose variants differ in price. */
  from?: boolean;
  currency?: DisplayCurrency;
}

export function Price({ amount, listPrice, unit, from, currency }: PriceProps): ReactElement {
  const former = listPrice && listPrice > amount ? listPrice : undefined;
  return (
    <span className={classes.price}>
      <span className="figures" data-reduced={former && ''}>
        {from && <small>{t('From')} </small>}
        {formatMoney(amount, currency)}
        {unit === 'metre' && <small> {t('/ metre')}</small>}
      </span>
      {former && (
        <s className="figures">
          <span className="visually-hidden">{t('List price')} </span>
          {formatMoney(former, currency)}
        </s>
      )}
    </span>
  );
}
