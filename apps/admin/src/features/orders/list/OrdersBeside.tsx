import { Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { OrderRow } from '../../../components/OrderRow';
import { useOrders } from './use-orders';

export function OrdersBeside({ from }: { from: string }): ReactElement {
  return (
    <Loaded query={useOrders(from).query}>
      {({ items }) => (
        <Rows>
          {items.map((order) => (
            <OrderRow key={order._id} order={order} state={{ from }} />
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
