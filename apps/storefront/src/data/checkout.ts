import {
  type CheckoutReply,
  newIdempotencyKey,
  type OrderDetail,
  type OrderRequest,
  PalluError,
} from '@pallu/sdk';
import { type Item, keyOf, toRequest } from './cart-items';
import { api, isRefusal } from './client';
import { leaveFor, rememberOrder } from './orders';
import { awaitsGateway, clearBought, followPendingOrder } from './pending-order';
import { orderAttempt, pendingOrder } from './personal';
import { refreshStock } from './query-client';
import { refreshQuote } from './quote';
import { useStored } from './stored';

export type OrderDetails = Omit<OrderRequest, 'cartItems' | 'pendingOrder'>;

function isSameOrder(left: OrderRequest, right: OrderRequest): boolean {
  const essence = (request: OrderRequest): string =>
    JSON.stringify({ ...request, expectedTotal: undefined, pendingOrder: undefined });
  return essence(left) === essence(right);
}

/** The same order keeps its key until it is answered, so no lost answer or reload can place it twice. */
async function send(request: OrderRequest): Promise<CheckoutReply> {
  const earlier = orderAttempt.get();
  const idempotencyKey =
    earlier && isSameOrder(earlier.request, request) ? earlier.key : newIdempotencyKey();
  orderAttempt.set({ request, key: idempotencyKey });
  const { paymentMethod, ...rest } = request;
  try {
    const reply = await (paymentMethod === 'razorpay'
      ? api().checkout.paymentLink(rest, { idempotencyKey })
      : api().checkout.placeOrder(request, { idempotencyKey }));
    orderAttempt.clear();
    return reply;
  } catch (error) {
    // After any other failure the order may stand, and its own hold would read as a shortage.
    if (isRefusal(error) || (error instanceof PalluError && error.code === 'gateway_failed')) {
      orderAttempt.clear();
      refreshStock();
      refreshQuote();
    }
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

/** An order for this very cart that was sent and never answered. Placing it again is safe. */
export function useUnansweredOrder(items: Item[]): OrderDetails | undefined {
  const request = useStored(orderAttempt)?.request;
  return request && isSameOrder(request, { ...request, cartItems: items.map(toRequest) })
    ? request
    : undefined;
}
