import { formatMoney } from '@pallu/rules';
import type { Product, Variant } from '@pallu/sdk';
import { Price } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useCurrency } from '../../data/currency';
import { useShop } from '../../data/shop';
import classes from './Purchase.module.css';

/** The price of the chosen variant, or until one is chosen, the product's lowest. */
export function Offer({
  product,
  offer,
}: {
  product: Product;
  offer: Product | Variant;
}): ReactElement {
  const { currency } = useCurrency();
  const { tax } = useShop();
  const from = offer === product && product.highestPrice > product.price;
  return (
    <div>
      <p className={classes.price}>
        <Price
          amount={offer.price}
          listPrice={offer.listPrice}
          unit={product.unit}
          from={from}
          currency={currency}
        />
      </p>
      <p className="muted small">
        {tax.mode === 'flat'
          ? `${tax.flatPercent}% tax is added at checkout.`
          : 'Inclusive of all taxes.'}
        {offer.priorPrice !== null &&
          ` Lowest price in the 30 days before this offer: ${formatMoney(offer.priorPrice, currency)}.`}
      </p>
    </div>
  );
}
