import { t } from '@pallu/messages';
import { IconShoppingBag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useCart } from '../data/cart';
import { paths } from '../data/paths';
import { signInEnded } from '../data/session';
import { useStored } from '../data/stored';
import { Cart } from '../features/checkout/Cart';
import { UnpaidNotice } from '../features/checkout/UnpaidNotice';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

export function EmptyCart(): ReactElement {
  const { pathname } = useLocation();
  if (useStored(signInEnded)) {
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
      <UnpaidNotice />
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
