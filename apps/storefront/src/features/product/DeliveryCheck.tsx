import { cleanPincode, formatDate, PINCODE_PATTERN, startOfDay } from '@pallu/rules';
import type { Place } from '@pallu/sdk';
import { type ReactElement, useId, useState } from 'react';
import { storedPincode } from '../../data/personal';
import { usePlace } from '../../data/places';
import { useShop } from '../../data/shop';
import { useStored } from '../../data/stored';
import classes from './DeliveryCheck.module.css';

function describe({ city, state, cod, expectedOn }: Place, isOverLimit: boolean): string {
  if (!state) return 'We do not know this PIN code. Please check it.';
  const when = expectedOn ? `, expected by ${formatDate(startOfDay(expectedOn))}` : '';
  const payment =
    cod && !isOverLimit ? 'is available' : `is not available ${cod ? 'at this price' : 'there'}`;
  return `Delivery to ${city || state}${when}. Cash on delivery ${payment}.`;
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

  const waiting = isFetching ? 'Checking...' : 'To check delivery, and cash on delivery.';
  return (
    <div className={classes.check}>
      <label htmlFor={id}>Deliver to</label>
      <input
        id={id}
        className="plain-input"
        placeholder="PIN code"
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
