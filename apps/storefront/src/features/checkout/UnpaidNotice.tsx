import { t } from '@pallu/messages';
import { rich } from '@pallu/messages/react';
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
  const link = (
    <Link to={orderPath(order.token)}>{t('Order {number}', { number: order.number })}</Link>
  );
  return (
    <p className="notice small">
      {replaceable
        ? rich(
            '{order} has not been paid, and its pieces are booked for you for a few minutes. Checking out again replaces it.',
            { order: link },
          )
        : rich('{order} is not confirmed yet, and its pieces are booked for you.', { order: link })}
    </p>
  );
}
