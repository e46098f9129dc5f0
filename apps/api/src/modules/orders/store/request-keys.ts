import { msg } from '@pallu/messages';
import { RequestKey } from '../../../platform/idempotency';

export function newOrderKey(key: string | undefined, request: object): RequestKey {
  return new RequestKey({
    scope: 'order',
    key,
    // These may differ between a first try and its repeat.
    request: {
      ...request,
      pendingOrder: undefined,
      cameFrom: undefined,
      locale: undefined,
      expectedTotal: undefined,
    },
    reused: () => msg('This Idempotency-Key was used for a different order.'),
  });
}

/** For one kind of change, such as a `refund`, to one order. */
export function changeKey(
  kind: string,
  orderId: string,
  key: string | undefined,
  request: object,
): RequestKey {
  return new RequestKey({
    scope: `${kind}:${orderId}`,
    key,
    // What the screen showed has moved on by the time of a repeat.
    request: { ...request, revision: undefined, expectedTotal: undefined },
    reused: (summary) =>
      summary
        ? msg('An earlier try went through ({summary}), so this one was not made.', { summary })
        : msg('This Idempotency-Key was used for a different request.'),
  });
}
