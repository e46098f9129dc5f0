import { counted, formatMoney } from '@pallu/rules';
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
            [`Revenue from ${counted(orders, 'order')}`]: formatMoney(revenue),
            Discounts: formatMoney(discounts),
            Returns: formatMoney(returns),
            Refunds: formatMoney(refunds),
            Tax: formatMoney(tax),
            'COD owed': formatMoney(codOwed),
          }}
        />
      )}
    </Loaded>
  );
}
