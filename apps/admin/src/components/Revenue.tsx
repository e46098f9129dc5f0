import { t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type OrderFilter, orderSummaryQuery } from '../data/orders';
import { Figures } from './Figures';
import { Loaded } from './Loaded';

/** Price times quantity over the confirmed orders that match, and what stands beside it. */
export function Revenue({ filter }: { filter: OrderFilter }): ReactElement {
  const query = useQuery(orderSummaryQuery(filter));
  return (
    <Loaded query={query}>
      {({ orders, revenue, discounts, returns, refunds, tax, codOwed }) => (
        <Figures
          figures={{
            [t('{count, plural, one {Revenue from # order} other {Revenue from # orders}}', {
              count: orders,
            })]: formatMoney(revenue),
            [t('Discounts')]: formatMoney(discounts),
            [t('Returns')]: formatMoney(returns),
            [t('Refunds')]: formatMoney(refunds),
            [t('Tax')]: formatMoney(tax),
            [t('COD owed')]: formatMoney(codOwed),
          }}
        />
      )}
    </Loaded>
  );
}
