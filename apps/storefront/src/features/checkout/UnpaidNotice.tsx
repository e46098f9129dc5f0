import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useUnpaidOrder } from '../../data/checkout';
import { orderPath } from '../../data/paths';

export function UnpaidNotice(): ReactElement | null {
  const order = useUnpaidOrder();
  if (!order) return null;
  return (
    <p className="notice small">
      <Link to={orderPath(order.token)}>Order {order.number}</Link> has not been paid, and its
      pieces are held for you for a few minutes. Checking out again replaces it.
    </p>
  );
}
