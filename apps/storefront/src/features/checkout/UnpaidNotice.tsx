import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { orderPath } from '../../data/paths';
import { awaitsGateway, usePendingOrder } from '../../data/pending-order';

export function UnpaidNotice(): ReactElement | null {
  const { data: order } = usePendingOrder();
  if (!order || !awaitsGateway(order)) return null;
  return (
    <p className="notice small">
      <Link to={orderPath(order.token)}>Order {order.number}</Link> has not been paid, and its
      pieces are held for you for a few minutes. Checking out again replaces it.
    </p>
  );
}
