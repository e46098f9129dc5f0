import type { OrderDetail } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyOf } from './cart-items';
import { setQuantity } from './cart-store';
import { api, isMissing } from './client';
import { findUnanswered } from './order-attempt';
import { noteIfUnpaid } from './own-hold';
import {
  buyingNow,
  checkoutDraft,
  lastOrder,
  leftUnheard,
  pendingOrder,
  storedCart,
  storedCoupon,
} from './personal';
import { refreshStock } from './query-client';
import { signInEnded } from './session';
import { useStored } from './stored';

/** Takes what was bought out of the cart, and leaves whatever was added since. */
function clearBought({ token, number, products }: OrderDetail, lines: string[]): void {
  lastOrder.set({ token, number });
  buyingNow.set(
    buyingNow.get().filter((item) => !products.some((line) => line.variantId === item.variantId)),
  );
  if (signInEnded.get()) leftUnheard.set([...leftUnheard.get(), ...lines]);
  for (const item of storedCart.get()) if (lines.includes(keyOf(item))) void setQuantity(item, 0);
  storedCoupon.clear();
  // What she typed was for one order, which may have been a gift.
  checkoutDraft.clear();
  pendingOrder.clear();
  refreshStock();
}

/** Its token goes, so that the next person at this phone has no way to her address. */
export function markSeen(token: string): void {
  const last = lastOrder.get();
  if (last?.token === token) lastOrder.set({ number: last.number });
}

/** The cart stays as it is for as long as this is so. */
export function awaitsGateway({ status, paymentMethod }: OrderDetail): boolean {
  return status === 'pending' && paymentMethod === 'razorpay';
}

/** For an order that this device has just learnt that it placed. */
export function takeOver(order: OrderDetail, lines: string[]): void {
  if (order.paymentMethod !== 'razorpay') {
    clearBought(order, lines);
    return;
  }
  pendingOrder.set({ token: order.token, lines });
  followPendingOrder(order);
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
    clearBought(order, pending.lines);
  }
  return order;
}

/** An order's answer may have been lost, or she may have paid in another app or browser and never come back to its page. */
export async function checkPendingOrder(): Promise<OrderDetail | null> {
  const found = await findUnanswered();
  if (found) takeOver(found.order, found.lines);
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
