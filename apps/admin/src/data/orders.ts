import type { Body, Order, OrderSummary, Page, Query, StaffOrder } from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, findListed, queryClient, showing } from './client';
import { editing } from './edits';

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

/** What a list has said of an order, to show while the rest is fetched. */
export function listedOrder(id: string): Order | undefined {
  return findListed('orders', id)?.item as Order | undefined;
}

/** Shows the order as a write answered. Only a read has its customer's tags. */
export function changing(change: Promise<StaffOrder>): Promise<StaffOrder> {
  const show = (order: StaffOrder): void =>
    void queryClient.setQueryData<StaffOrder>(orderQuery(order._id).queryKey, (shown) => ({
      ...order,
      tags: shown?.tags,
    }));
  return showing(change, show, 'orders', 'products');
}

/** Like every change to the goods or the money, it names the revision that was on the screen. */
export function takeStep(
  { _id, revision }: Order,
  step: Body<'takeOrderStep'>,
  idempotencyKey?: string,
): Promise<StaffOrder> {
  return changing(api.orders.step(_id, { ...step, revision }, { idempotencyKey }));
}

export function amendmentPreviewQuery(
  { _id, revision }: Order,
  change: Body<'amendOrder'>,
): UseQueryOptions<StaffOrder> {
  return {
    queryKey: ['amendment', _id, change],
    queryFn: () => api.orders.previewAmendment(_id, { ...change, revision }),
    gcTime: 0,
  };
}

export function amendOrder(
  { _id, revision }: Order,
  change: Body<'amendOrder'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.amend(_id, { ...change, revision }, { idempotencyKey }));
}

export function withdrawExchange({ _id }: Order, amendmentId: string): Promise<StaffOrder> {
  return changing(api.orders.withdrawExchange(_id, amendmentId));
}

export function answerRequest(
  { _id }: Order,
  requestId: string,
  answer: Body<'answerReturnRequest'>,
): Promise<StaffOrder> {
  return changing(api.orders.answerRequest(_id, requestId, answer));
}

export function reissueInvoices({ _id }: Order): Promise<StaffOrder> {
  return changing(api.orders.reissue(_id));
}

export function removePayment({ _id }: Order, paymentId: string): Promise<StaffOrder> {
  return changing(api.orders.removePayment(_id, paymentId));
}

export function correctOrder({ _id }: Order, changes: Body<'updateOrder'>): Promise<StaffOrder> {
  return changing(editing((keep) => api.orders.update(_id, { ...changes, keep }), changes.keep));
}

export function addNote({ _id }: Order, note: Body<'addOrderNote'>): Promise<StaffOrder> {
  return changing(api.orders.addNote(_id, note));
}

export function recordPayment(
  { _id, revision }: Order,
  payment: Body<'recordPayment'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.recordPayment(_id, { ...payment, revision }, { idempotencyKey }));
}

export function confirmCod({ _id }: Order): Promise<StaffOrder> {
  return changing(api.orders.confirmCod(_id));
}

export function rejectClaim(
  { _id }: Order,
  { reference, screenshotId }: StaffOrder['claims'][number],
): Promise<StaffOrder> {
  return changing(api.orders.rejectUpiReference(_id, reference ? { reference } : { screenshotId }));
}

export function stateParcelCash(
  { _id, revision }: Order,
  shipmentId: string,
  cash: Body<'stateParcelCash'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(
    api.orders.stateParcelCash(_id, shipmentId, { ...cash, revision }, { idempotencyKey }),
  );
}

export function returnLines(
  { _id, revision }: Order,
  taken: Body<'returnOrderLines'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.returnLines(_id, { ...taken, revision }, { idempotencyKey }));
}

export function refundOrder(
  { _id, revision }: Order,
  refund: Body<'refundOrder'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.orders.refund(_id, { ...refund, revision }, { idempotencyKey }));
}

export function previewCorrection(
  { _id }: Order,
  changes: Body<'updateOrder'>,
): Promise<StaffOrder> {
  return editing((keep) => api.orders.previewUpdate(_id, { ...changes, keep }), changes.keep);
}

export function fetchCustomsSheet({ _id }: Order): Promise<File> {
  return api.orders.customsSheet(_id);
}
