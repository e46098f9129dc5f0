import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { PastOrder } from '@pallu/sdk/admin';
import { Row } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { paths } from '../../../data/paths';
import { dotted, formatIn } from '../../../data/words';

interface PastOrderRowProps {
  order: PastOrder;
  /** Names the buyer, and leads to the record. */
  withBuyer?: boolean;
}

export function PastOrderRow({ order, withBuyer }: PastOrderRowProps): ReactElement {
  const { number, placedAt, customerId, currency, total, refunded, lines } = order;
  return (
    <Row
      title={dotted(number, formatDate(placedAt), withBuyer && order.buyer)}
      to={withBuyer && customerId ? paths.customer(customerId) : undefined}
      aside={<span className="figures">{formatIn(currency, total)}</span>}
    >
      <p>
        {lines
          .map(({ name, quantity }) => (quantity === 1 ? name : `${quantity} × ${name}`))
          .join(', ')}
      </p>
      <p>
        {dotted(
          order.cancelled && t('Cancelled'),
          order.payment.replaceAll('_', ' '),
          order.fulfilment,
          refunded > 0 && t('{amount} refunded', { amount: formatIn(currency, refunded) }),
          order.shippedTo,
        )}
      </p>
    </Row>
  );
}
