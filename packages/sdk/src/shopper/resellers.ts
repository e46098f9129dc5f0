import type { Body, Query, Reply } from '../contract';
import type { OrderDetail, Quote, ResellerPiece } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** What a reseller does with the token of her private link. */
export class Resellers extends Resource {
  /** Her name and her statement. */
  get(token: string, options?: CallOptions): Promise<Reply<'getResellerPage'>> {
    return this.http.json('get', '/api/resellers/by-token/{token}', {
      ...options,
      path: { token },
    });
  }

  /** A page of what is in stock, at her prices. */
  pieces(
    token: string,
    query: Query<'listResellerPieces'> = {},
    options?: CallOptions,
  ): Promise<Page<ResellerPiece>> {
    return this.http.page('/api/resellers/by-token/{token}/pieces', {
      ...options,
      path: { token },
      query,
    });
  }

  /** Prices an order for her buyer. */
  quote(token: string, body: Body<'quoteResale'>, options?: CallOptions): Promise<Quote> {
    return this.http.json('post', '/api/resellers/by-token/{token}/quote', {
      ...options,
      path: { token },
      body,
      repeatable: true,
    });
  }

  /** Orders for her buyer. With nothing to collect, it is held for her to pay. */
  order(token: string, body: Body<'placeResale'>, options?: KeyedOptions): Promise<OrderDetail> {
    return this.http.json('post', '/api/resellers/by-token/{token}/orders', {
      ...keyed(options),
      path: { token },
      body,
    });
  }
}
