import { t } from '@pallu/messages';
import { FormError, OrderSummary } from '@pallu/ui';
import type { ReactElement } from 'react';
import type { Item } from '../../data/cart-items';
import { isRefusal } from '../../data/client';
import { useCurrency, useRupees } from '../../data/currency';
import type { Pricing } from '../../data/quote';
import { CouponField } from './CouponField';

interface TotalsProps {
  items: Item[];
  pricing: Pricing;
  presumesIndia?: boolean;
}

/** The coupon and the server's figures, or why there are none. */
export function Totals({ items, pricing, presumesIndia }: TotalsProps): ReactElement {
  const rupees = useRupees();
  const { quote, couponProblem, busy, error, retry } = pricing;
  const { currency } = useCurrency();
  if (error) {
    return (
      <div>
        <FormError message={error.message} />
        {!isRefusal(error) && (
          <button type="button" className="text-action" onClick={retry}>
            {t('Try again')}
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      <CouponField items={items} problem={couponProblem} unchecked={quote?.couponUnchecked} />
      <OrderSummary
        totals={quote}
        taxIncluded={quote?.taxIncluded}
        busy={busy}
        currency={currency}
        presumesIndia={presumesIndia}
      />
      {quote && currency.code !== 'INR' && (
        <p className="muted small">
          {t('You will be charged in rupees: {total}. The {code} figures are a guide.', {
            total: rupees(quote.total),
            code: currency.code,
          })}
        </p>
      )}
    </>
  );
}
