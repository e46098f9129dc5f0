import { t } from '@pallu/messages';
import { formatQuantity, stockState } from '@pallu/rules';
import type { OrderDetail, Product, Variant } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { orderPath } from '../../data/paths';
import classes from './Purchase.module.css';

interface StockNoteProps {
  product: Product;
  offer: Product | Variant;
  /** The shopper's own unpaid order, if there is one. */
  order: OrderDetail | undefined;
}

export function StockNote({ product, offer, order }: StockNoteProps): ReactElement | null {
  if (
    order?.products.some(({ productId, variantId }) => [productId, variantId].includes(offer._id))
  ) {
    return (
      <p className={classes.stock}>
        <Link to={orderPath(order.token)}>
          {t('Booked for you in order {number}.', { number: order.number })}
        </Link>
      </p>
    );
  }
  const state = stockState(offer.stock);
  if (!offer.stockCounted || state === 'available') return null;
  const gone =
    offer.held > 0
      ? t('Booked by another shopper. It comes back if they do not pay.')
      : t('This piece has been sold.');
  return (
    <p className={classes.stock}>
      {state === 'out'
        ? gone
        : t('Hurry! Only {stock} left in stock.', {
            stock: formatQuantity(offer.stock, product.unit),
          })}
    </p>
  );
}
