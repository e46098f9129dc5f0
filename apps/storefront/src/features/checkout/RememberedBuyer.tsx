import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { useShop } from '../../data/shop';
import classes from './Checkout.module.css';
import type { CheckoutValues } from './use-checkout-form';

interface RememberedBuyerProps {
  values: CheckoutValues;
  onChange: () => void;
}

/** In place of the form, for one who asked to be remembered on this device. */
export function RememberedBuyer({ values, onChange }: RememberedBuyerProps): ReactElement {
  const { collectAt } = useShop().shipping;
  const { line1, line2, city, state, pincode, country } = values;
  const lines = [
    [values.firstName, values.lastName].join(' '),
    values.collect
      ? `${t('I will collect it')}: ${collectAt}`
      : [line1, line2, city, state, pincode, country].filter(Boolean).join(', '),
    [values.phone, values.email].filter(Boolean).join(' · '),
    [values.businessName, values.gstin].filter(Boolean).join(' · '),
  ];
  return (
    <section className="stack" aria-label={t('Delivery')}>
      <div className={classes.between}>
        <h2>{t('Delivery')}</h2>
        <button type="button" className="text-action small" onClick={onChange}>
          {t('Change')}
        </button>
      </div>
      <p className="typed-text">{lines.filter(Boolean).join('\n')}</p>
    </section>
  );
}
