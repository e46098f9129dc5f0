import type { OrderDetail } from '@pallu/sdk';
import { skipToken, useQuery } from '@tanstack/react-query';
import { addUp } from './cart-items';
import { api } from './client';
import { pendingOrder, unpaidOrder } from './personal';
import { useStored } from './stored';

export function noteIfUnpaid(order: OrderDetail): OrderDetail {
  if (order.status === 'pending') unpaidOrder.set(order.token);
  else if (unpaidOrder.get() === order.token) unpaidOrder.clear();
  return order;
}

interface OwnHold {
  /** The shopper's own order, while it is unpaid. */
  order: OrderDetail | undefined;
  /** How much of a variant it holds that a new checkout from this device would get back. */
  freeAgain: (variantId: string) => number;
}

export function useOwnHold(): OwnHold {
  const token = useStored(unpaidOrder);
  const replaceable = useStored(pendingOrder)?.token === token;
  const { data } = useQuery({
    queryKey: ['orders', 'unpaid', token],
    queryFn: token ? async () => noteIfUnpaid(await api().orders.byToken(token)) : skipToken,
    staleTime: 0,
  });
  const order = data?.status === 'pending' ? data : undefined;
  const lines = order && replaceable ? order.products : [];
  return {
    order,
    freeAgain: (variantId) =>
      addUp(
        ...lines.filter((line) => line.variantId === variantId).map(({ quantity }) => quantity),
      ),
  };
}
