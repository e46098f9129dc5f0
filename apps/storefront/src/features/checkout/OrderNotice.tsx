import { t } from '@pallu/messages';
import { rich } from '@pallu/messages/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOwnHold } from '../../data/own-hold';
import { orderPath } from '../../data/paths';
import { awaitsGateway, usePendingOrder } from '../../data/pending-order';
import { lastOrder } from '../../data/personal';
import { useStored } from '../../data/stored';

/** An order from this device that she might otherwise place again. Beside a cart, one that she has seen needs no word. */
export function OrderNotice({ evenIfSeen = false }: { evenIfSeen?: boolean }): ReactElement | null {
  const { data: leftAtGateway } = usePendingOrder();
  const { order: unpaid } = useOwnHold();
  const replaceable = leftAtGateway && awaitsGateway(leftAtGateway) ? leftAtGateway : undefined;
  const last = useStored(lastOrder);
  const order = replaceable ?? unpaid ?? (evenIfSeen || last?.token ? last : undefined);
  if (!order) return null;
  const name = t('Order {number}', { number: order.number });
  const link = order.token ? <Link to={orderPath(order.token)}>{name}</Link> : name;
  if (order === last)
    return <p className="notice small">{rich('{order} has been placed.', { order: link })}</p>;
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
