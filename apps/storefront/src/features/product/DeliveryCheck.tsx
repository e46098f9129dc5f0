import { t } from '@pallu/messages';
import { cleanPincode, formatDate, PINCODE_PATTERN, startOfDay } from '@pallu/rules';
import type { Place } from '@pallu/sdk';
import { type ReactElement, useId, useState } from 'react';
import { storedPincode } from '../../data/personal';
import { usePlace } from '../../data/places';
import { useShop } from '../../data/shop';
import { useStored } from '../../data/stored';
import classes from './DeliveryCheck.module.css';

function describe({ city, state, cod, expectedOn }: Place, isOverLimit: boolean): string {
  if (!state) return t('We do not know this PIN code. Please check it.');
  const place = city || state;
  const delivery = expectedOn
    ? t('Delivery to {place}, expected by {day}.', {
        place,
        day: formatDate(startOfDay(expectedOn)),
      })
    : t('Delivery to {place}.', { place });
  if (!cod) return `${delivery} ${t('Cash on delivery is not available there.')}`;
  return `${delivery} ${isOverLimit ? t('Cash on delivery is not available at this price.') : t('Cash on delivery is available.')}`;
}

export function DeliveryCheck({ price }: { price: number }): ReactElement {
  const id = useId();
  const { codLimit } = useShop();
  const remembered = useStored(storedPincode);
  const [typed = remembered, setTyped] = useState<string>();
  const { data: place, error, isFetching } = usePlace(cleanPincode(typed));

  function change(pincode: string): void {
    setTyped(pincode);
    if (PINCODE_PATTERN.test(cleanPincode(pincode))) storedPincode.set(cleanPincode(pincode));
  }

  const waiting = isFetching ? t('Checking...') : t('To check delivery, and cash on delivery.');
  return (
    <div className={classes.check}>
      <label htmlFor={id}>{t('Deliver to')}</label>
      <input
        id={id}
        className="plain-input"
        placeholder={t('PIN code')}
        inputMode="numeric"
        autoComplete="postal-code"
        maxLength={7}
        value={typed}
        onChange={({ target }) => change(target.value)}
      />
      <p className={place ? 'small' : 'muted small'} aria-live="polite">
        {place ? describe(place, price > (codLimit ?? Infinity)) : (error?.message ?? waiting)}
      </p>
    </div>
  );
}
