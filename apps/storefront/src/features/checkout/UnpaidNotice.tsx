import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOwnHold } from '../../data/own-hold';
import { orderPath } from '../../data/paths';
import { awaitsGateway, usePendingOrder } from '../../data/pending-order';

export function UnpaidNotice(): ReactElement | null {
  const { data: leftAtGateway } = usePendingOrder();
  const { order: unpaid } = useOwnHold();
  const replaceable = leftAtGateway && awaitsGateway(leftAtGateway) ? leftAtGateway : undefined;
  const order = replaceable ?? unpaid;
  if (!order) return null;
  return (
    <p className="notice small">
      <Link to={orderPath(order.token)}>Order {order.number}</Link>{' '}
      {replaceable
        ? 'has not been paid, and its pieces are held for you for a few minutes. Checking out again replaces it.'
        : 'is not confirmed yet, and its pieces are held for you.'}
    </p>
  );
}
