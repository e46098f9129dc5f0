import { t } from '@pallu/messages';
import { LoadingState } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { useCart } from '../data/cart';
import { type OrderDetails, placeOrder, tellOfEarlierOrder } from '../data/checkout';
import { isRefusal } from '../data/client';
import { orderPath, paths } from '../data/paths';
import { buyingNow, lastOrder } from '../data/personal';
import { useStored } from '../data/stored';
import { Checkout } from '../features/checkout/Checkout';
import { EmptyCart } from './CartPage';
import { Page } from './Page';

export function CheckoutPage(): ReactElement {
  const navigate = useNavigate();
  const cart = useCart();
  const alone = useStored(buyingNow);
  const only = useSearchParams()[0].get('only');
  const items = only ? alone.filter(({ variantId }) => variantId === only) : cart.items;
  const last = useStored(lastOrder);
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

  // She may take this checkout for the order that has gone through. A tab in the background leaves that to the one in use.
  const unseen = last?.token && !isPending && !placed && !document.hidden ? last.token : undefined;
  const wantsMore = items.length > 0;
  useEffect(() => {
    if (unseen && wantsMore) tellOfEarlierOrder();
  }, [unseen, wantsMore]);

  if (unseen) return <Navigate to={orderPath(unseen)} replace />;
  if (items.length === 0) {
    if (isPending || placed) return <LoadingState label={t('Placing your order...')} />;
    if (cart.items.length === 0) return <EmptyCart />;
    return <Navigate to={paths.cart} replace />;
  }
  return (
    <Page title={t('Checkout')} width="medium">
      <Checkout items={items} placing={isPending} onPlace={mutateAsync} />
    </Page>
  );
}
