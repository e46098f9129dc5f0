import { IconShoppingBag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useCart } from '../data/cart';
import { Cart } from '../features/checkout/Cart';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

export function EmptyCart(): ReactElement {
  return (
    <DeadEnd
      title="Your cart is empty"
      description="Whatever you add will wait for you here."
      icon={<IconShoppingBag size={30} />}
    />
  );
}

export function CartPage(): ReactElement {
  const { items } = useCart();
  if (items.length === 0) return <EmptyCart />;
  return (
    <Page title="Your Cart" width="medium">
      <Cart items={items} />
    </Page>
  );
}
