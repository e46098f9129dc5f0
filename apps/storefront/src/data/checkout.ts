import { t } from '@pallu/messages';
import type { OrderDetail, OrderRequest } from '@pallu/sdk';
import { toast } from '@pallu/ui';
import { type Item, keyOf, toRequest } from './cart-items';
import { READING_TIME } from './cart-store';
import { isSameOrder, sendOrder } from './order-attempt';
import { leaveFor, rememberOrder } from './orders';
import { awaitsGateway, markSeen, takeOver } from './pending-order';
import { orderAttempt, pendingOrder, storedCart } from './personal';
import { useStored } from './stored';

export type OrderDetails = Omit<OrderRequest, 'cartItems' | 'pendingOrder'>;

export function tellOfEarlierOrder(): void {
  toast(t('Your earlier try had gone through. This is that order, without your changes since.'), {
    duration: READING_TIME,
  });
}

function isAlsoInCart(item: Item): boolean {
  return storedCart
    .get()
    .some((line) => keyOf(line) === keyOf(item) && line.quantity === item.quantity);
}

/** Gives the order to show next; or nothing, if the shopper went to the gateway and has come back. */
export async function placeOrder(
  items: Item[],
  details: OrderDetails,
): Promise<OrderDetail | undefined> {
  const wanted = {
    request: {
      ...details,
      cartItems: items.map(toRequest),
      pendingOrder: pendingOrder.get()?.token,
    },
    lines: items.filter((item) => !item.alone || isAlsoInCart(item)).map(keyOf),
  };
  const { order, paymentLink, made } = await sendOrder(wanted);
  await rememberOrder(order);
  takeOver(order, made.lines);
  markSeen(order.token);
  if (made !== wanted) {
    tellOfEarlierOrder();
    return order;
  }
  if (!paymentLink || !awaitsGateway(order)) return order;
  await leaveFor(paymentLink.short_url);
  return undefined;
}

/** An order for this very cart that was sent and never answered. Placing it again is safe. */
export function useUnansweredOrder(items: Item[]): OrderDetails | undefined {
  const cartItems = items.map(toRequest);
  return useStored(orderAttempt)?.tries.find(({ request }) =>
    isSameOrder(request, { ...request, cartItems }),
  )?.request;
}
