import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Item } from '../../data/cart-items';
import { clearCart } from '../../data/cart-store';
import { useCurrency } from '../../data/currency';
import { paths } from '../../data/paths';
import { leftOf, usePricing } from '../../data/quote';
import { useShop } from '../../data/shop';
import { CartLines } from './CartLines';
import classes from './Checkout.module.css';
import { OrderNotice } from './OrderNotice';
import { Totals } from './Totals';

export function Cart({ items }: { items: Item[] }): ReactElement {
  const pricing = usePricing(items);
  const rest = items.filter((item) => leftOf(item, pricing.error) !== 0);
  const isPart = rest.length > 0 && rest.length < items.length;
  const ofRest = usePricing(isPart ? rest : []);
  const { countries, variesInIndia } = useShop().shipping;
  const freeAbove = pricing.quote?.delivery.freeAbove ?? null;
  const { currency } = useCurrency();
  const mayBeAbroad = currency.code !== 'INR';
  return (
    <div className="split">
      <div className="stack">
        <OrderNotice />
        <div>
          <CartLines items={items} pricing={pricing} />
          <div className={`small ${classes.between} ${classes.foot}`}>
            <Link to={paths.shop} className="text-action">
              {t('Continue Shopping')}
            </Link>
            <button type="button" className="text-action" onClick={() => void clearCart()}>
              {t('Clear All')}
            </button>
          </div>
        </div>
      </div>
      <section className="panel stack" aria-label={t('Order Summary')}>
        <h2>{t('Order Summary')}</h2>
        {isPart && (
          <p className="notice small">
            {t('This total leaves out what you cannot buy just now. Remove that to check out.')}
          </p>
        )}
        <Totals
          items={isPart ? rest : items}
          pricing={isPart ? ofRest : pricing}
          presumesIndia={mayBeAbroad}
        />
        {freeAbove !== null && Boolean(pricing.quote?.shipping) && (
          <p className="muted small">
            {mayBeAbroad
              ? t('Shipping in India is free on orders over {amount}.', {
                  amount: formatMoney(freeAbove, currency),
                })
              : t('Shipping is free on orders over {amount}.', {
                  amount: formatMoney(freeAbove, currency),
                })}
          </p>
        )}
        {(variesInIndia || countries.length > 0) && (
          <p className="muted small">
            {t('Shipping depends on your address, which you give next.')}
          </p>
        )}
        <Button component={Link} to={paths.checkout}>
          {t('Proceed to Checkout')}
        </Button>
      </section>
    </div>
  );
}
