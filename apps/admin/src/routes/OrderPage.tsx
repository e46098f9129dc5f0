import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { Beside, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useOpenedFrom, useWayBack } from '../components/way-back';
import { listedOrder, orderQuery } from '../data/orders';
import { paths } from '../data/paths';
import { dotted } from '../data/words';
import { OrdersBeside } from '../features/orders/list/OrdersBeside';
import { OrderGlance } from '../features/orders/order/OrderGlance';
import { OrderView } from '../features/orders/order/OrderView';
import { PrintButton } from '../features/orders/order/PrintButton';
import { CHANNELS } from '../features/orders/list/filters';

export function OrderPage(): ReactElement {
  const { orderId = '' } = useParams();
  const query = useQuery(orderQuery(orderId));
  const order = query.data ?? listedOrder(orderId);
  const opened = useOpenedFrom(paths.orders);

  return (
    <Beside label={t('Orders')} list={opened && <OrdersBeside {...opened} />}>
      <Page
        title={order ? t('Order #{number}', { number: order.number }) : t('Order')}
        description={
          order &&
          dotted(
            formatDateTime(order.createdAt),
            order.channel !== 'web' && CHANNELS[order.channel],
          )
        }
        back={{ to: useWayBack(paths.orders), label: t('Orders') }}
        actions={query.data && <PrintButton order={query.data} />}
      >
        {order && !query.data && <OrderGlance order={order} />}
        <Loaded query={query}>{(loaded) => <OrderView key={loaded._id} order={loaded} />}</Loaded>
      </Page>
    </Beside>
  );
}
