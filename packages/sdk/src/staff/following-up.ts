import type { Body, Query, Reply } from '../contract';
import type { Flood, Message, UnfinishedOrder, WaitingList } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Waiters } from '../shopper/waiters';
import { Resource } from '../transport';

/** Who waits for what. */
export class StaffWaiters extends Waiters {
  /** The most wanted first. */
  list(query: Query<'listWaiters'> = {}, options?: CallOptions): Promise<Page<WaitingList>> {
    return this.http.page('/api/waiters', { ...options, query });
  }

  /** Takes one person off one list. */
  remove(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/waiters/{id}', { ...options, path: { id } });
  }
}

/** Checkouts that lapsed unpaid. */
export class UnfinishedOrders extends Resource {
  /** Those of the last fortnight whose shoppers have not ordered since. */
  list(
    query: Query<'listUnfinishedOrders'> = {},
    options?: CallOptions,
  ): Promise<Page<UnfinishedOrder>> {
    return this.http.page('/api/orders/unfinished', { ...options, query });
  }

  /** Sends, once, the message that restores the cart. */
  remind(
    id: string,
    body: Body<'remindShopper'> = {},
    options?: CallOptions,
  ): Promise<UnfinishedOrder> {
    return this.http.json('post', '/api/orders/{id}/remind', {
      ...options,
      path: { id },
      body,
      repeatable: true,
    });
  }
}

/** Networks whose unproven buyers have reached the limit of unpaid pieces. */
export class Floods extends Resource {
  /** Each with its unpaid orders. */
  list(options?: CallOptions): Promise<Flood[]> {
    return this.http.json('get', '/api/floods', { ...options });
  }

  /** Cancels those orders, blocks their phones, and has the network pay online for a day. */
  clear(id: string, orderIds: string[], options?: CallOptions): Promise<Reply<'clearFlood'>> {
    return this.http.json('post', '/api/floods/{id}/clear', {
      ...options,
      path: { id },
      body: { orderIds },
    });
  }

  /** Leaves its orders standing. */
  dismiss(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/floods/{id}', { ...options, path: { id } });
  }
}
