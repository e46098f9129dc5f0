import { say, t } from '@pallu/messages';
import { formatMoney, wordDeal } from '@pallu/rules';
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
          ? t('{flatPercent}% tax is added at checkout.', { flatPercent: tax.flatPercent })
          : t('Inclusive of all taxes.')}{' '}
        {offer.priorPrice !== null &&
          t('Lowest price in the 30 days before this offer: {priorPrice}.', {
            priorPrice: formatMoney(offer.priorPrice, currency),
          })}
      </p>
      {product.deals?.map((deal, index) => (
        <p key={index} className={classes.stock}>
          {say(wordDeal(deal))}
        </p>
      ))}
    </div>
  );
}
