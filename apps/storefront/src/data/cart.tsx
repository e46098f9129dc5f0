import type { Product, Variant } from '@pallu/sdk';
import type { ReactElement, ReactNode } from 'react';
import { type ChosenAddOn, countOf, type Item, itemOf, roomIn } from './cart-items';
import { addItem, syncCart } from './cart-store';
import { storedCart } from './personal';
import { provided } from './provided';
import { useStored } from './stored';
import { useSyncing } from './syncing';

interface Cart {
  items: Item[];
  count: number;
  roomFor: (variant: Variant) => number;
  /** False if the shop refused, which the shopper has then been told. */
  add: (
    product: Product,
    variant: Variant,
    quantity: number,
    addOns?: ChosenAddOn[],
  ) => Promise<boolean>;
}

const [CartContext, useCart] = provided<Cart>('CartProvider');
export { useCart };

export function CartProvider({ children }: { children: ReactNode }): ReactElement {
  const items = useStored(storedCart).filter(({ quantity }) => quantity > 0);
  useSyncing(syncCart);
  const cart: Cart = {
    items,
    count: countOf(items),
    roomFor: ({ _id, stock }) => roomIn(items, _id, stock),
    add: (product, variant, quantity, addOns = []) =>
      addItem(itemOf(product, variant, quantity, addOns)),
  };
  return <CartContext value={cart}>{children}</CartContext>;
}
