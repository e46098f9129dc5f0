import { formatMoney } from '@pallu/rules';
import type { Quote } from '@pallu/sdk';
import { Choice } from '@pallu/ui';
import type { ReactElement } from 'react';
import { PAYMENT_METHODS, PAYMENT_ORDER, type PaymentMethod } from '../data/payment-methods';
import { useShop } from '../data/shop';

interface PaymentChoicesProps {
  /** The ways in which this total can be paid. The shop's others are shown with the reason why not. */
  allowed: PaymentMethod[];
  terms: Pick<Quote, 'payNowSaving' | 'codAdvance' | 'codRefusal'> | null | undefined;
  chosen: PaymentMethod;
  onChoose: (method: PaymentMethod) => void;
}

export function PaymentChoices({
  allowed,
  terms,
  chosen,
  onChoose,
}: PaymentChoicesProps): ReactElement {
  const { paymentMethods, codFee } = useShop();
  const shown = PAYMENT_ORDER.filter(
    (method) =>
      allowed.includes(method) ||
      (method === 'cod' && paymentMethods.includes(method) && Boolean(terms?.codRefusal)),
  );

  function detailOf(method: PaymentMethod): string {
    const { detail } = PAYMENT_METHODS[method];
    if (method !== 'cod' || !terms) return detail;
    if (terms.codRefusal) return terms.codRefusal;
    return terms.codAdvance > 0
      ? `Pay ${formatMoney(terms.codAdvance)} first, and the rest when the parcel reaches you.`
      : detail;
  }

  function asideOf(method: PaymentMethod): string | undefined {
    if (method === 'cod') return codFee > 0 ? `+ ${formatMoney(codFee)}` : undefined;
    return terms?.payNowSaving ? `Save ${formatMoney(terms.payNowSaving)}` : undefined;
  }

  return (
    <fieldset className="choices">
      <legend className="visually-hidden">How to pay</legend>
      {shown.map((method) => (
        <Choice
          key={method}
          type="radio"
          name="payment"
          label={PAYMENT_METHODS[method].label}
          description={detailOf(method)}
          aside={asideOf(method)}
          disabled={!allowed.includes(method)}
          checked={method === chosen}
          onChange={() => onChoose(method)}
        />
      ))}
    </fieldset>
  );
}
