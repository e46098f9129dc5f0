import type { OrderDetail } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyOf } from './cart-items';
import { setQuantity } from './cart-store';
import { api, isMissing } from './client';
import { noteIfUnpaid } from './own-hold';
import { checkoutDraft, pendingOrder, storedCart, storedCoupon } from './personal';
import { refreshStock } from './query-client';
import { useStored } from './stored';

/** Takes what was bought out of the cart, and leaves whatever was added since. */
export function clearBought(lines: string[]): void {
  for (const item of storedCart.get()) if (lines.includes(keyOf(item))) void setQuantity(item, 0);
  storedCoupon.clear();
  // A note and a gift message are for one order.
  checkoutDraft.set({ ...checkoutDraft.get(), shopperNote: '', giftMessage: '' });
  pendingOrder.clear();
  refreshStock();
}

/** The cart stays as it is for as long as this is so. */
export function awaitsGateway({ status, paymentMethod }: OrderDetail): boolean {
  return status === 'pending' && paymentMethod === 'razorpay';
}

/** Acts on news of an order, if it is the one that this device was waiting for. A merged one's `token` answers with another. */
export function followPendingOrder(order: OrderDetail, token = order.token): OrderDetail {
  noteIfUnpaid(order);
  const pending = pendingOrder.get();
  if (pending?.token !== token || (awaitsGateway(order) && !order.mergedNumbers)) return order;
  if (order.status === 'cancelled' || order.status === 'expired') {
    pendingOrder.clear();
    refreshStock();
  } else {
    clearBought(pending.lines);
  }
  return order;
}

/** The shopper may have paid in another app, or another browser, and never come back to the order's page. */
export async function checkPendingOrder(): Promise<OrderDetail | null> {
  const token = pendingOrder.get()?.token;
  try {
    return token ? followPendingOrder(await api().orders.byToken(token), token) : null;
  } catch (error) {
    if (!isMissing(error)) throw error;
    pendingOrder.clear();
    return null;
  }
}

/** The order that the shopper placed from this device and backed out of paying for. */
export function usePendingOrder(): UseQueryResult<OrderDetail | null> {
  const token = useStored(pendingOrder)?.token;
  return useQuery({
    queryKey: ['orders', 'pending', token],
    queryFn: checkPendingOrder,
    staleTime: 0,
  });
}
