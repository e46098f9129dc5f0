import type { Body, Order, OrderSummary, Page, Query, StaffOrder } from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';

export type OrderFilter = Query<'exportOrders'>;

export const newOrderCountQuery = queryOptions({
  queryKey: ['orders', 'count'],
  queryFn: async () => (await api.orders.count()).count,
});

export function ordersQuery(query: Query<'listOrders'>): UseQueryOptions<Page<Order>> {
  return {
    queryKey: ['orders', 'list', query],
    queryFn: () => api.orders.list(query),
    placeholderData: keepPreviousData,
  };
}

export function orderSummaryQuery(filter: OrderFilter): UseQueryOptions<OrderSummary> {
  return {
    queryKey: ['orders', 'summary', filter],
    queryFn: () => api.reports.summary(filter),
    placeholderData: keepPreviousData,
  };
}

export function orderQuery(id: string): UseQueryOptions<StaffOrder> {
  return { queryKey: ['orders', 'one', id], queryFn: () => api.orders.get(id) };
}

export async function markOrdersSeen(): Promise<void> {
  await api.orders.markSeen();
  // Cancelled first, or an answer already on its way would bring the old count back.
  await queryClient.cancelQueries(newOrderCountQuery);
  await queryClient.invalidateQueries(newOrderCountQuery);
}

export function exportOrders(filter: OrderFilter): Promise<File> {
  return api.orders.export(filter);
}

export function fetchDocument({ token }: Order, id: string): Promise<File> {
  return api.orders.document(token, id);
}

function changing(change: Promise<StaffOrder>): Promise<StaffOrder> {
  return writing(change, 'orders', 'products');
}

export function takeStep({ _id }: Order, step: Body<'takeOrderStep'>): Promise<StaffOrder> {
  return changing(api.orders.step(_id, step));
}

export function correctOrder({ _id }: Order, changes: Body<'updateOrder'>): Promise<StaffOrder> {
  return changing(api.orders.update(_id, changes));
}

export function addNote({ _id }: Order, note: Body<'addOrderNote'>): Promise<StaffOrder> {
  return changing(api.orders.addNote(_id, note));
}

export function recordPayment({ _id }: Order, payment: Body<'recordPayment'>): Promise<StaffOrder> {
  return changing(api.orders.recordPayment(_id, payment));
}

export function rejectUpiReference({ _id }: Order): Promise<StaffOrder> {
  return changing(api.orders.rejectUpiReference(_id));
}

export function returnLines(
  { _id }: Order,
  lines: Body<'returnOrderLines'>['lines'],
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.returnLines(_id, { lines }, { idempotencyKey }));
}

export function refundOrder(
  { _id }: Order,
  refund: Body<'refundOrder'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.refund(_id, refund, { idempotencyKey }));
}
