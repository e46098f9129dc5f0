import { type CheckoutReply, newIdempotencyKey, type OrderRequest, PalluError } from '@pallu/sdk';
import { cameFrom } from './came-from';
import { api, isGatewayFailure, isRefusal } from './client';
import { orderAttempt, type OrderTry } from './personal';
import { refreshStock } from './query-client';
import { refreshQuote } from './quote';

// Until an order is answered it may or may not stand. Every further try for any of its pieces goes
// under the same key, even with other details, so that the shop makes one order at most.

interface Answer extends CheckoutReply {
  /** The try that made the order. */
  made: OrderTry;
}

export function isSameOrder(left: OrderRequest, right: OrderRequest): boolean {
  const essence = (request: OrderRequest): string =>
    JSON.stringify({ ...request, expectedTotal: undefined, pendingOrder: undefined });
  return essence(left) === essence(right);
}

function overlaps(left: OrderRequest, right: OrderRequest): boolean {
  return left.cartItems.some(({ id }) => right.cartItems.some((item) => item.id === id));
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

/** Gives the order that stands, which an earlier try may have made. */
export async function sendOrder(wanted: OrderTry): Promise<Answer> {
  const kept = orderAttempt.get();
  const earlier = kept?.tries.some(({ request }) => overlaps(request, wanted.request))
    ? kept
    : null;
  const key = earlier?.key ?? newIdempotencyKey();
  const others =
    earlier?.tries.filter(({ request }) => !isSameOrder(request, wanted.request)) ?? [];
  orderAttempt.set({ key, tries: [wanted, ...others] });

  const answer = await ask(key, wanted, others).catch((error: unknown) => {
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
  const { status, paid } = answer.order;
  const cameToNothing = (status === 'expired' || status === 'cancelled') && paid === 0;
  return earlier && cameToNothing ? sendOrder(wanted) : answer;
}
