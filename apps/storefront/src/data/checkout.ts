import {
  type CheckoutReply,
  newIdempotencyKey,
  type OrderDetail,
  type OrderRequest,
} from '@pallu/sdk';
import { type Item, keyOf, toRequest } from './cart-items';
import { api, isRefusal } from './client';
import { leaveFor, rememberOrder } from './orders';
import { awaitsGateway, clearBought, followPendingOrder } from './pending-order';
import { orderAttempt, pendingOrder } from './personal';
import { refreshStock } from './query-client';
import { refreshQuote } from './quote';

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
    // Without an answer the order may stand, and its own hold would read as a shortage.
    if (isRefusal(error)) {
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
