import {
  type CheckoutReply,
  newIdempotencyKey,
  type OrderDetail,
  type OrderRequest,
  PalluError,
} from '@pallu/sdk';
import { cameFrom } from './came-from';
import { api, isGatewayFailure, isRefusal } from './client';
import { orderAttempt, type OrderTry } from './personal';
import { refreshQuote, refreshStock } from './query-client';

// Until an order is answered it may or may not stand. Every further try goes under the same key,
// even with other details or pieces, so that the shop makes one order at most.

interface Answer extends CheckoutReply {
  /** The try that made the order. */
  made: OrderTry;
}

/** Tries that are on their way, whose own answers will settle them. */
let sending = 0;

export function isSameOrder(left: OrderRequest, right: OrderRequest): boolean {
  const essence = (request: OrderRequest): string =>
    JSON.stringify({ ...request, expectedTotal: undefined, pendingOrder: undefined });
  return essence(left) === essence(right);
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof PalluError && error.code === code;
}

/** The shop takes the first try if the key is unused, and otherwise knows only the one that used it. */
async function ask(idempotencyKey: string, made: OrderTry, others: OrderTry[]): Promise<Answer> {
  const request = { ...made.request, cameFrom: cameFrom.get() };
  const { paymentMethod, ...rest } = request;
  try {
    const reply = await (paymentMethod === 'razorpay'
      ? api().checkout.paymentLink(rest, { idempotencyKey })
      : api().checkout.placeOrder(request, { idempotencyKey }));
    return { ...reply, made };
  } catch (error) {
    const [next, ...remaining] = others;
    if (!next || !hasCode(error, 'key_reused')) throw error;
    return ask(idempotencyKey, next, remaining);
  }
}

function cameToNothing({ status, paid }: OrderDetail): boolean {
  return (status === 'expired' || status === 'cancelled') && paid === 0;
}

/** The order that an unanswered try made, if it stands. */
export async function findUnanswered(): Promise<
  { order: OrderDetail; lines: string[] } | undefined
> {
  const { key: idempotencyKey, tries = [] } = (sending === 0 && orderAttempt.get()) || {};
  for (const { request, lines } of tries) {
    const { order } = await api()
      .checkout.findPlaced(request, { idempotencyKey })
      .catch(() => ({ order: null }));
    if (!order || sending > 0 || orderAttempt.get()?.key !== idempotencyKey) continue;
    orderAttempt.clear();
    return cameToNothing(order) ? undefined : { order, lines };
  }
  return undefined;
}

/** Gives the order that stands, which an earlier try may have made. */
export async function sendOrder(wanted: OrderTry): Promise<Answer> {
  const earlier = orderAttempt.get();
  const key = earlier?.key ?? newIdempotencyKey();
  const others =
    earlier?.tries.filter(({ request }) => !isSameOrder(request, wanted.request)) ?? [];
  orderAttempt.set({ key, tries: [wanted, ...others] });

  sending++;
  const answer = await ask(key, wanted, others)
    .finally(() => sending--)
    .catch((error: unknown) => {
      // After any other failure the order may stand, and its own hold would read as a shortage.
      if (isRefusal(error) || isGatewayFailure(error)) {
        // A rate limit or a bad field is refused before the key is looked at, so it settles nothing.
        const settled = !isRefusal(error) || error.status === 409;
        orderAttempt.set(settled ? null : earlier);
        refreshStock();
        refreshQuote();
      }
      throw error;
    });
  orderAttempt.clear();
  return earlier && cameToNothing(answer.order) ? sendOrder(wanted) : answer;
}
