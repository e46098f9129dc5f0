import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { OrderLine } from '@pallu/sdk';
import { ErrorState, IconPackage, LoadingState } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { isRefusal } from '../data/client';
import { useOrder } from '../data/orders';
import { orderPath } from '../data/paths';
import { markSeen } from '../data/pending-order';
import { lastOrder } from '../data/personal';
import { useStored } from '../data/stored';
import { OrderLines } from '../features/orders/OrderLines';
import { OrderView } from '../features/orders/OrderView';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

export function OrderPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const carried = (useLocation().state as { orderedProducts?: OrderLine[] } | null)
    ?.orderedProducts;
  const { data: order, error, refetch } = useOrder(token);
  const last = useStored(lastOrder);
  useEffect(() => markSeen(token), [last, token]);

  // A merged order's link leads to the one that it became part of.
  if (order && order.token !== token) return <Navigate to={orderPath(order.token)} replace />;
  if (order) {
    return (
      <Page
        title={order.standing.heading}
        subtitle={t('Order {number} · {createdAt}', {
          number: order.number,
          createdAt: formatDate(order.createdAt),
        })}
        width="medium"
      >
        <OrderView key={token} order={order} />
      </Page>
    );
  }
  if (isRefusal(error) || (!token && !carried)) {
    return (
      <DeadEnd
        title={t('We could not find this order')}
        description={t('Please open the whole link from your mail or chat.')}
        icon={<IconPackage size={30} />}
      />
    );
  }
  return (
    <Page title={t('Your order')} width="narrow">
      {carried && <OrderLines lines={carried} />}
      {error ? (
        <ErrorState message={error.message} onRetry={() => void refetch()} />
      ) : (
        token && <LoadingState />
      )}
    </Page>
  );
}
