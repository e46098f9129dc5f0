import type { Body, Query, Reply } from '../contract';
import type { ChatSale, Order, StaffOrder } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import { paginate, type Page } from '../pages';
import { Orders } from '../shopper/orders';

/** Every order. A change returns the order with its history and next `steps`. */
export class StaffOrders extends Orders {
  /** Newest first. Without `page` or `limit`, all of them. */
  list(query: Query<'listOrders'> = {}, options?: CallOptions): Promise<Page<Order>> {
    return this.http.page('/api/orders', { ...options, query });
  }

  /** Every matching order, fetched a page at a time. */
  iterate(query: Query<'listOrders'> = {}, options?: CallOptions): AsyncIterable<Order> {
    return paginate((paging) => this.list({ ...query, ...paging }, options));
  }

  /** The same list as CSV. */
  export(query: Query<'exportOrders'> = {}, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/orders/export', { ...options, query });
  }

  /** How many confirmed orders staff have not yet seen. */
  count(options?: CallOptions): Promise<Reply<'countNewOrders'>> {
    return this.http.json('get', '/api/orders/count', { ...options });
  }

  /** Sets that count to nothing. */
  markSeen(options?: CallOptions): Promise<Reply<'markOrdersSeen'>> {
    return this.http.json('post', '/api/orders/seen', { ...options });
  }

  /** One order. */
  get(id: string, options?: CallOptions): Promise<StaffOrder> {
    return this.http.json('get', '/api/orders/{id}', { ...options, path: { id } });
  }

  /** Corrects the recipient, the address or the tracking details, or lengthens a hold. */
  update(id: string, body: Body<'updateOrder'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('patch', '/api/orders/{id}', { ...keyed(options), path: { id }, body });
  }

  /** The order as `update` would leave it, with any new shipping and balance. Nothing is saved. */
  previewUpdate(id: string, body: Body<'updateOrder'>, options?: CallOptions): Promise<StaffOrder> {
    return this.http.json('patch', '/api/orders/{id}', {
      ...options,
      path: { id },
      query: { dryRun: true },
      body,
    });
  }

  /** The facts for an export's customs declaration, as a PDF. */
  customsSheet(id: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/orders/{id}/customs', { ...options, path: { id } });
  }

  /** Packs, dispatches or delivers all or part of it, notes a refused parcel, undoes any of these, or cancels it. */
  step(id: string, body: Body<'takeOrderStep'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/steps', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Confirms a cash-on-delivery order that waits for its shopper, or for an advance. */
  confirmCod(id: string, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/confirm', {
      ...keyed(options),
      path: { id },
    });
  }

  /** Edits what has not left, or exchanges what has. */
  amend(id: string, body: Body<'amendOrder'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/amendments', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** The order as that change would leave it. Nothing is saved. */
  previewAmendment(
    id: string,
    body: Body<'amendOrder'>,
    options?: CallOptions,
  ): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/amendments', {
      ...options,
      path: { id },
      query: { dryRun: true },
      body,
      repeatable: true,
    });
  }

  /** Its customer's other orders that have not left, each with what stops a merge, if anything does. */
  mergeable(id: string, options?: CallOptions): Promise<Reply<'listMergeableOrders'>> {
    return this.http.json('get', '/api/orders/{id}/mergeable', { ...options, path: { id } });
  }

  /** Makes other orders of its customer part of it, with shipping charged once. */
  merge(id: string, body: Body<'mergeOrders'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/merge', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** The order as `merge` would leave it. Nothing is saved. */
  previewMerge(id: string, body: Body<'mergeOrders'>, options?: CallOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/merge', {
      ...options,
      path: { id },
      query: { dryRun: true },
      body,
      repeatable: true,
    });
  }

  /** The orders that a buyer's next booking can join, newest first. */
  joinable(query: Query<'listJoinableOrders'>, options?: CallOptions): Promise<Order[]> {
    return this.http.json('get', '/api/orders/joinable', { ...options, query });
  }

  /** Books more pieces onto an order that has not left. */
  join(id: string, body: Body<'joinOrder'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/join', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** The order as `join` would leave it. Nothing is saved. */
  previewJoin(id: string, body: Body<'joinOrder'>, options?: CallOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/join', {
      ...options,
      path: { id },
      query: { dryRun: true },
      body,
      repeatable: true,
    });
  }

  /** Keeps its parcel for the shopper's next order, or lets it go. */
  setParcelWaiting(id: string, waits: boolean, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('put', '/api/orders/{id}/wait', {
      ...keyed(options),
      path: { id },
      body: { waits },
    });
  }

  /** Calls off an exchange. A replacement that has left stays charged. */
  withdrawExchange(id: string, amendmentId: string, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('delete', '/api/orders/{id}/amendments/{amendmentId}', {
      ...keyed(options),
      path: { id, amendmentId },
    });
  }

  /** Accepts or declines a shopper's request to return or exchange. */
  answerRequest(
    id: string,
    requestId: string,
    body: Body<'answerReturnRequest'>,
    options?: KeyedOptions,
  ): Promise<StaffOrder> {
    return this.http.json('put', '/api/orders/{id}/return-requests/{requestId}', {
      ...keyed(options),
      path: { id, requestId },
      body,
    });
  }

  /** Credits its invoices and issues them again, with today's names, addresses and HSN codes. */
  reissue(id: string, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/reissue', { ...keyed(options), path: { id } });
  }

  /** Adds a note that only staff see. */
  addNote(id: string, body: Body<'addOrderNote'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/notes', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Records that all or part of the amount due has reached the seller: UPI, cash or collected COD. */
  recordPayment(
    id: string,
    body: Body<'recordPayment'>,
    options?: KeyedOptions,
  ): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/payments', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Removes a payment that was recorded in error. */
  removePayment(id: string, paymentId: string, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('delete', '/api/orders/{id}/payments/{paymentId}', {
      ...keyed(options),
      path: { id, paymentId },
    });
  }

  /** Says that no payment with the shopper's UPI reference has arrived. Name the `reference` if she gave several. */
  rejectUpiReference(
    id: string,
    { reference, screenshotId, ...options }: KeyedOptions & Query<'rejectUpiReference'> = {},
  ): Promise<StaffOrder> {
    return this.http.json('delete', '/api/orders/{id}/upi-reference', {
      ...keyed(options),
      path: { id },
      query: { reference, screenshotId },
    });
  }

  /** The picture that a claim's or payment's `screenshotId` names. */
  screenshot(id: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/payments/screenshots/{id}', { ...options, path: { id } });
  }

  /** Corrects what a parcel that has left collects, or writes off what its courier owes. */
  stateParcelCash(
    id: string,
    shipmentId: string,
    body: Body<'stateParcelCash'>,
    options?: KeyedOptions,
  ): Promise<StaffOrder> {
    return this.http.json('put', '/api/orders/{id}/shipments/{shipmentId}/cash', {
      ...keyed(options),
      path: { id, shipmentId },
      body,
    });
  }

  /** Takes goods back, to stock or as damaged. It raises `refundDue`, and sends no money. */
  returnLines(
    id: string,
    body: Body<'returnOrderLines'>,
    options?: KeyedOptions,
  ): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/returns', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Refunds through the gateway, or records a refund made by hand. A failure shows in `problem`. */
  refund(id: string, body: Body<'refundOrder'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders/{id}/refunds', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Prices a sale made in chat. */
  quoteChatSale(
    body: Body<'quoteChatSale'>,
    options?: CallOptions,
  ): Promise<Reply<'quoteChatSale'>> {
    return this.http.json('post', '/api/orders/quote', { ...options, body, repeatable: true });
  }

  /** Holds pieces for a customer to pay by link, or records a sale that is paid already. */
  sellInChat(body: ChatSale, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/orders', { ...keyed(options), body });
  }
}
