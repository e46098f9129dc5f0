import {
  type CheckoutReply,
  newIdempotencyKey,
  type OrderDetail,
  type OrderRequest,
} from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import { type Item, keyOf, toRequest } from './cart-items';
import { api } from './client';
import { leaveFor, rememberOrder } from './orders';
import { awaitsGateway, checkPendingOrder, clearBought, followPendingOrder } from './pending-order';
import { orderAttempt, pendingOrder } from './personal';
import { refreshStock } from './query-client';
import { useStored } from './stored';

export type OrderDetails = Omit<OrderRequest, 'cartItems' | 'pendingOrder'>;

/** The same order keeps its key until it is answered, so no lost answer or reload can place it twice. */
function keyFor(request: OrderRequest): string {
  const order = JSON.stringify({ ...request, expectedTotal: undefined, pendingOrder: undefined });
  const earlier = orderAttempt.get();
  const key = earlier?.order === order ? earlier.key : newIdempotencyKey();
  orderAttempt.set({ order, key });
  return key;
}

async function send(request: OrderRequest): Promise<CheckoutReply> {
  const { paymentMethod, ...rest } = request;
  const options = { idempotencyKey: keyFor(request) };
  try {
    const reply = await (paymentMethod === 'razorpay'
      ? api().checkout.paymentLink(rest, options)
      : api().checkout.placeOrder(request, options));
    orderAttempt.clear();
    return reply;
  } catch (error) {
    // Prices or stock may have changed, and the page should show it.
    refreshStock();
    throw error;
  }
}

/** Gives the order to show next; or nothing, if she went to the gateway and has come back. */
export async function placeOrder(
  items: Item[],
  details: OrderDetails,
): Promise<OrderDetail | undefined> {
  const { order, paymentLink } = await send({
    ...details,
    cartItems: items.map(toRequest),
    pendingOrder: pendingOrder.get()?.token,
  });
  const lines = items.map(keyOf);
  await rememberOrder(order);
  if (order.paymentMethod === 'razorpay') {
    pendingOrder.set({ token: order.token, lines });
    followPendingOrder(order);
  } else {
    clearBought(lines);
  }
  if (!paymentLink || !awaitsGateway(order)) return order;
  await leaveFor(paymentLink.short_url);
  return undefined;
}

/** The order that she placed from this device and backed out of paying for. */
export function useUnpaidOrder(): OrderDetail | undefined {
  const token = useStored(pendingOrder)?.token;
  const { data } = useQuery({
    queryKey: ['orders', 'pending', token],
    queryFn: checkPendingOrder,
    staleTime: 0,
  });
  return data && awaitsGateway(data) ? data : undefined;
}
