import { t } from '@pallu/messages';
import { LoadingState } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCart } from '../data/cart';
import { type OrderDetails, placeOrder } from '../data/checkout';
import { isRefusal } from '../data/client';
import { orderPath } from '../data/paths';
import { Checkout } from '../features/checkout/Checkout';
import { EmptyCart } from './CartPage';
import { Page } from './Page';

export function CheckoutPage(): ReactElement {
  const navigate = useNavigate();
  const { items } = useCart();
  const {
    mutateAsync,
    isPending,
    data: placed,
  } = useMutation({
    mutationFn: (details: OrderDetails) => placeOrder(items, details),
    onSuccess: (order) =>
      order &&
      navigate(orderPath(order.token), {
        replace: true,
        state: { orderedProducts: order.products },
      }),
    onError: (refusal) => {
      if (isRefusal(refusal) && refusal.code === 'already_paid')
        void navigate(orderPath(String(refusal.detail.token)));
    },
  });

  if (items.length === 0)
    return isPending || placed ? (
      <LoadingState label={t('Placing your order...')} />
    ) : (
      <EmptyCart />
    );
  return (
    <Page title={t('Checkout')} width="medium">
      <Checkout items={items} placing={isPending} onPlace={mutateAsync} />
    </Page>
  );
}
