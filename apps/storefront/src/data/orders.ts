import {
  type Body,
  newIdempotencyKey,
  type Order,
  type OrderDetail,
  type OrderProgress,
  type Page,
} from '@pallu/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from './client';
import { noteIfUnpaid } from './own-hold';
import { followPendingOrder } from './pending-order';
import { queryClient, refreshStock } from './query-client';
import { MINE, useSession } from './session';

export const ORDERS_PER_PAGE = 10;
const WHILE_UNPAID = 5000;
const LONGEST_DEPARTURE = 15_000;

function keyOf(token: string): unknown[] {
  return ['orders', 'one', token];
}

export function useMyOrders(page: number): UseQueryResult<Page<Order>> {
  const { user } = useSession();
  return useQuery({
    queryKey: [MINE, user?._id, 'orders', page],
    queryFn: ({ signal }) => api().orders.mine({ page, limit: ORDERS_PER_PAGE }, { signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

/** An unpaid order is watched, since the money may arrive from another app at any moment. */
export function useOrder(token: string): UseQueryResult<OrderDetail> {
  return useQuery({
    queryKey: keyOf(token),
    queryFn: async ({ signal }) =>
      followPendingOrder(await api().orders.byToken(token, { signal }), token),
    enabled: token !== '',
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'pending' && WHILE_UNPAID,
  });
}

export async function rememberOrder(order: OrderDetail): Promise<void> {
  // A look that was taken before this change must not arrive after it.
  await queryClient.cancelQueries({ queryKey: keyOf(order.token) });
  queryClient.setQueryData(keyOf(order.token), noteIfUnpaid(order));
}

/** A refusal means that the order has moved on, so the page is brought up to date either way. */
async function change(token: string, call: Promise<OrderDetail>): Promise<void> {
  try {
    const order = followPendingOrder(await call, token);
    await rememberOrder(order);
    // It has been merged meanwhile, and the page moves on to the order that it joined.
    if (order.token !== token) queryClient.setQueryData(keyOf(token), order);
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey: keyOf(token) });
    throw error;
  }
}

/** Goes to another site. It settles only if the shopper is back, or never left, so a button stays busy till then. */
export function leaveFor(url: string): Promise<unknown> {
  location.assign(url);
  return new Promise((resolve) => {
    addEventListener('pageshow', resolve, { once: true });
    setTimeout(resolve, LONGEST_DEPARTURE);
  });
}

export async function payOrder(token: string, payment: Body<'payOrder'>): Promise<void> {
  const reply = api().orders.pay(token, payment);
  await change(
    token,
    reply.then(({ order }) => order),
  );
  const { paymentLink } = await reply;
  if (paymentLink) await leaveFor(paymentLink.short_url);
}

/** Leaves for the gateway, or gives where to send a UPI payment. */
export async function payBalance(
  token: string,
  payment: Body<'payBalance'>,
): Promise<OrderDetail['upi']> {
  const reply = api().orders.payBalance(token, payment);
  await change(
    token,
    reply.then(({ order }) => order),
  );
  const { order, paymentLink } = await reply;
  if (paymentLink) await leaveFor(paymentLink.short_url);
  return order.upi;
}

export function payByCredit(token: string, use: Body<'payByCredit'>): Promise<void> {
  return change(token, api().orders.payByCredit(token, use));
}

export async function uploadReturnPhoto(token: string, file: File): Promise<string> {
  return (await api().orders.uploadPhoto(token, file)).url;
}

/** One key for as long as a form is open, so that trying again after a lost answer cannot ask twice. */
export function useReturnRequest(token: string): (request: Body<'askForReturn'>) => Promise<void> {
  const [idempotencyKey] = useState(newIdempotencyKey);
  return (request) => change(token, api().orders.askForReturn(token, request, { idempotencyKey }));
}

export function withdrawRequest(token: string, requestId: string): Promise<void> {
  return change(token, api().orders.withdrawRequest(token, requestId));
}

export function giveAddress(token: string, recipient: Body<'giveOrderAddress'>): Promise<void> {
  return change(token, api().orders.giveAddress(token, recipient));
}

export function giveUpiReference(token: string, claim: Body<'giveUpiReference'>): Promise<void> {
  return change(token, api().orders.giveUpiReference(token, claim));
}

export function giveUpiScreenshot(
  token: string,
  file: File,
  claim: Partial<Body<'giveUpiReference'>>,
): Promise<void> {
  return change(token, api().orders.giveUpiScreenshot(token, file, claim));
}

export function confirmOrder(token: string): Promise<void> {
  return change(token, api().orders.confirm(token));
}

export function setWaiting(token: string, waits: boolean): Promise<void> {
  return change(token, api().orders.setWaiting(token, waits));
}

export function trackOrder(request: Body<'trackOrder'>): Promise<OrderProgress> {
  return api().orders.track(request);
}

export async function cancelOrder(token: string): Promise<void> {
  await change(token, api().orders.cancel(token));
  refreshStock();
}

export async function writeReview(token: string, review: Body<'writeReview'>): Promise<string> {
  const { message } = await api().orders.review(token, review);
  await Promise.all([
    queryClient.invalidateQueries({ queryKey: keyOf(token) }),
    queryClient.invalidateQueries({ queryKey: ['products'] }),
  ]);
  return message;
}

export function documentUrl(token: string, documentId: string): string {
  return api().orders.documentUrl(token, documentId);
}
