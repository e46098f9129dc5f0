import type { Body, Query, Reply } from '../contract';
import type {
  CheckoutReply,
  Message,
  Order,
  OrderDetail,
  OrderProgress,
} from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';
import { multipart } from '../upload';

/** A shopper's orders. An order's token is all that most of these need. */
export class Orders extends Resource {
  /** The signed-in user's orders, newest first. */
  mine(query: Query<'listMyOrders'> = {}, options?: CallOptions): Promise<Page<Order>> {
    return this.http.page('/api/users/orders', { ...options, query });
  }

  /** An order, with what its shopper can do next. */
  byToken(token: string, options?: CallOptions): Promise<OrderDetail> {
    return this.http.json('get', '/api/orders/by-token/{token}', { ...options, path: { token } });
  }

  /** How far an order has come, by its number and phone. */
  track(body: Body<'trackOrder'>, options?: CallOptions): Promise<OrderProgress> {
    return this.http.json('post', '/api/orders/track', { ...options, body });
  }

  /** Confirms a cash-on-delivery order that `awaits` confirmation. */
  confirm(token: string, options?: KeyedOptions): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/confirm', {
      ...keyed(options),
      path: { token },
    });
  }

  /** Gives an address that is missing, or changes it before paying. */
  giveAddress(
    token: string,
    body: Body<'giveOrderAddress'>,
    options?: KeyedOptions,
  ): Promise<OrderDetail> {
    return this.http.json('put', '/api/orders/by-token/{token}/address', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** Pays an unpaid order, in its own way or another. Online, it gives the one payable link. */
  pay(token: string, body: Body<'payOrder'> = {}, options?: KeyedOptions): Promise<CheckoutReply> {
    return this.http.json('post', '/api/orders/by-token/{token}/pay', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** Gives the one payable link, or the UPI details, for an advance or what is left on a confirmed order. */
  payBalance(
    token: string,
    body: Body<'payBalance'>,
    options?: KeyedOptions,
  ): Promise<CheckoutReply> {
    return this.http.json('post', '/api/orders/by-token/{token}/pay-balance', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** Pays all or part of it with her store credit. */
  payByCredit(
    token: string,
    body: Body<'payByCredit'>,
    options?: KeyedOptions,
  ): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/credit', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** Stores a photo, for `askForReturn` to name. */
  uploadPhoto(
    token: string,
    file: Blob,
    options?: KeyedOptions,
  ): Promise<Reply<'uploadReturnPhoto'>> {
    return this.http.json('post', '/api/orders/by-token/{token}/photos', {
      ...multipart({ file }, keyed(options)),
      path: { token },
    });
  }

  /** Asks to return or exchange what the order's `returnWindow` lists. */
  askForReturn(
    token: string,
    body: Body<'askForReturn'>,
    options?: KeyedOptions,
  ): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/return-requests', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** Withdraws such a request. */
  withdrawRequest(token: string, requestId: string, options?: KeyedOptions): Promise<OrderDetail> {
    return this.http.json('delete', '/api/orders/by-token/{token}/return-requests/{requestId}', {
      ...keyed(options),
      path: { token, requestId },
    });
  }

  /** Says that a direct UPI payment was made. The seller then confirms it. */
  giveUpiReference(
    token: string,
    claim: string | Body<'giveUpiReference'>,
    options?: KeyedOptions,
  ): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/upi-reference', {
      ...keyed(options),
      path: { token },
      body: typeof claim === 'string' ? { reference: claim } : claim,
    });
  }

  /** Says the same with a screenshot, which only staff can then open. */
  giveUpiScreenshot(
    token: string,
    file: Blob,
    { amount, ...claim }: Partial<Body<'giveUpiReference'>> = {},
    options?: KeyedOptions,
  ): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/upi-screenshot', {
      ...multipart({ ...claim, amount: amount?.toString(), file }, keyed(options)),
      path: { token },
    });
  }

  /** Cancels an order that has not been packed. */
  cancel(token: string, options?: KeyedOptions): Promise<OrderDetail> {
    return this.http.json('post', '/api/orders/by-token/{token}/cancel', {
      ...keyed(options),
      path: { token },
    });
  }

  /** Asks that its parcel wait for her next order, or no longer. */
  setWaiting(token: string, waits: boolean, options?: KeyedOptions): Promise<OrderDetail> {
    return this.http.json('put', '/api/orders/by-token/{token}/wait', {
      ...keyed(options),
      path: { token },
      body: { waits },
    });
  }

  /** Reviews a product of a delivered order, once. */
  review(token: string, body: Body<'writeReview'>, options?: KeyedOptions): Promise<Message> {
    return this.http.json('post', '/api/orders/by-token/{token}/reviews', {
      ...keyed(options),
      path: { token },
      body,
    });
  }

  /** One of the order's `documents`, as a PDF. */
  document(token: string, id: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/orders/by-token/{token}/documents/{id}', {
      ...options,
      path: { token, id },
    });
  }

  /** The URL of that PDF, for a link. */
  documentUrl(token: string, id: string): string {
    return this.http.url('/api/orders/by-token/{token}/documents/{id}', { path: { token, id } });
  }
}
