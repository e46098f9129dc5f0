import { t } from '@pallu/messages';
import { IconShoppingBag, LoadingState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useCart } from '../data/cart';
import { orderPath, paths } from '../data/paths';
import { usePendingOrder } from '../data/pending-order';
import { lastOrder, orderAttempt } from '../data/personal';
import { signInEnded } from '../data/session';
import { useStored } from '../data/stored';
import { Cart } from '../features/checkout/Cart';
import { OrderNotice } from '../features/checkout/OrderNotice';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

export function EmptyCart(): ReactElement {
  const { pathname } = useLocation();
  const { isFetchedAfterMount: isChecked } = usePendingOrder();
  const [last, isOut, attempt] = [
    useStored(lastOrder),
    useStored(signInEnded),
    useStored(orderAttempt),
  ];
  // The cart is empty because an order went through, and she has not seen that.
  if (last?.token) return <Navigate to={orderPath(last.token)} replace />;
  if (attempt && !isChecked) return <LoadingState />;
  if (isOut) {
    return (
      <DeadEnd
        title={t('You have been signed out')}
        description={t('Your cart is kept in your account. Sign in again to see it.')}
        icon={<IconShoppingBag size={30} />}
        action={{ label: t('Sign in'), to: paths.login, state: { from: pathname } }}
      />
    );
  }
  return (
    <DeadEnd
      title={t('Your cart is empty')}
      description={t('Whatever you add will wait for you here.')}
      icon={<IconShoppingBag size={30} />}
    >
      <OrderNotice evenIfSeen />
    </DeadEnd>
  );
}

export function CartPage(): ReactElement {
  const { items } = useCart();
  if (items.length === 0) return <EmptyCart />;
  return (
    <Page title={t('Your Cart')} width="medium">
      <Cart items={items} />
    </Page>
  );
}
