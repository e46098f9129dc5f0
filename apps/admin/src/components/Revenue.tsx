import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { Figures } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type OrderFilter, orderSummaryQuery } from '../data/orders';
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
            })]: {
              value: formatRupees(revenue),
              note: t('Price × quantity, before discounts and shipping'),
            },
            [t('Discounts')]: formatRupees(discounts),
            [t('Returns')]: formatRupees(returns),
            [t('Refunds')]: formatRupees(refunds),
            [t('Tax')]: formatRupees(tax),
            [t('COD owed')]: formatRupees(codOwed),
          }}
        />
      )}
    </Loaded>
  );
}
