import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useWayBack } from '../components/way-back';
import { orderQuery } from '../data/orders';
import { paths } from '../data/paths';
import { dotted } from '../data/words';
import { OrderView } from '../features/orders/order/OrderView';
import { PrintButton } from '../features/orders/order/PrintButton';

export function OrderPage(): ReactElement {
  const { orderId = '' } = useParams();
  const query = useQuery(orderQuery(orderId));
  const order = query.data;

  return (
    <Page
      title={order ? t('Order #{number}', { number: order.number }) : t('Order')}
      description={
        order && dotted(formatDateTime(order.createdAt), order.channel === 'chat' && t('Chat'))
      }
      back={{ to: useWayBack(paths.orders), label: t('Orders') }}
      actions={order && <PrintButton order={order} />}
    >
      <Loaded query={query}>{(loaded) => <OrderView key={loaded._id} order={loaded} />}</Loaded>
    </Page>
  );
}
