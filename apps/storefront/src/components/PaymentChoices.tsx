import { formatMoney } from '@pallu/rules';
import { Choice } from '@pallu/ui';
import type { ReactElement } from 'react';
import { PAYMENT_METHODS, PAYMENT_ORDER, type PaymentMethod } from '../data/payment-methods';
import { useShop } from '../data/shop';

interface PaymentChoicesProps {
  /** The ways in which this total can be paid. The shop's others are shown with the reason why not. */
  allowed: PaymentMethod[];
  chosen: PaymentMethod;
  onChoose: (method: PaymentMethod) => void;
}

export function PaymentChoices({ allowed, chosen, onChoose }: PaymentChoicesProps): ReactElement {
  const { paymentMethods, codFee, codLimit } = useShop();
  const shown = PAYMENT_ORDER.filter(
    (method) => allowed.includes(method) || (method === 'cod' && paymentMethods.includes(method)),
  );
  return (
    <fieldset className="choices">
      <legend className="visually-hidden">How to pay</legend>
      {shown.map((method) => (
        <Choice
          key={method}
          type="radio"
          name="payment"
          label={PAYMENT_METHODS[method].label}
          description={
            allowed.includes(method)
              ? PAYMENT_METHODS[method].detail
              : `For orders up to ${formatMoney(codLimit ?? 0)}.`
          }
          aside={method === 'cod' && codFee > 0 ? `+ ${formatMoney(codFee)}` : undefined}
          disabled={!allowed.includes(method)}
          checked={method === chosen}
          onChange={() => onChoose(method)}
        />
      ))}
    </fieldset>
  );
}
