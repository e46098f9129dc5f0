import { say, t } from '@pallu/messages';
import type { Quote } from '@pallu/sdk';
import { Choice } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useRupees } from '../data/currency';
import { PAYMENT_METHODS, PAYMENT_ORDER, type PaymentMethod } from '../data/payment-methods';
import { useShop } from '../data/shop';

interface PaymentChoicesProps {
  /** The ways in which this total can be paid. The shop's others are shown with the reason why not. */
  allowed: PaymentMethod[];
  terms: Pick<Quote, 'payNowSaving' | 'codAdvance' | 'codRefusal'> | null | undefined;
  /** The shopper fetches the order, so cash is paid then, with no fee. */
  collects?: boolean;
  chosen: PaymentMethod;
  onChoose: (method: PaymentMethod) => void;
}

/** A UPI app may not open from the browsers of these apps. */
const IN_APP = /Instagram|FBAN|FBAV/;

export function PaymentChoices({
  allowed,
  terms,
  collects,
  chosen,
  onChoose,
}: PaymentChoicesProps): ReactElement {
  const rupees = useRupees();
  const { paymentMethods, codFee } = useShop();
  const shown = PAYMENT_ORDER.filter(
    (method) =>
      allowed.includes(method) ||
      (method === 'cod' && paymentMethods.includes(method) && Boolean(terms?.codRefusal)),
  );

  function detailOf(method: PaymentMethod): string {
    if (method === 'razorpay' && IN_APP.test(navigator.userAgent))
      return `${say(PAYMENT_METHODS.razorpay.detail)} ${t('If your UPI app does not open, tap the three dots on the payment page and open it in your browser.')}`;
    if (method !== 'cod') return say(PAYMENT_METHODS[method].detail);
    if (terms?.codRefusal) return terms.codRefusal;
    if (!terms?.codAdvance)
      return collects ? t('Pay when you collect it.') : say(PAYMENT_METHODS.cod.detail);
    const advance = rupees(terms.codAdvance);
    return collects
      ? t('Pay {advance} first, and the rest when you collect it.', { advance })
      : t('Pay {advance} first, and the rest when the parcel reaches you.', { advance });
  }

  function asideOf(method: PaymentMethod): string | undefined {
    if (method === 'cod') return codFee > 0 && !collects ? `+ ${rupees(codFee)}` : undefined;
    return terms?.payNowSaving
      ? t('Save {amount}', { amount: rupees(terms.payNowSaving) })
      : undefined;
  }

  return (
    <fieldset className="choices">
      <legend className="visually-hidden">{t('How to pay')}</legend>
      {shown.map((method) => (
        <Choice
          key={method}
          type="radio"
          name="payment"
          label={
            collects && method === 'cod'
              ? t('Pay on collection')
              : say(PAYMENT_METHODS[method].label)
          }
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
