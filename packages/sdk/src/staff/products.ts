import type { Body, Query, Reply } from '../contract';
import type { BulkChanges, Message, NewProduct, Product, StockMovement } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions, type UploadOptions } from '../options';
import type { Page } from '../pages';
import { Products } from '../shopper/products';
import { multipart } from '../upload';

/** The catalogue, drafts included. */
export class StaffProducts extends Products {
  protected override readonly anonymous = false;

  /** Adds a product. */
  create(body: NewProduct, options?: KeyedOptions): Promise<Product> {
    return this.http.json('post', '/api/products', { ...keyed(options), body });
  }

  /** Changes the given fields. With `seen`, it undoes no sale or edit that was made meanwhile. */
  update(id: string, body: Body<'updateProduct'>, options?: CallOptions): Promise<Product> {
    return this.http.json('put', '/api/products/{id}', { ...options, path: { id }, body });
  }

  /** Makes one change to up to 500 products: to all of them, or to none. */
  bulkEdit(
    ids: string[],
    changes: BulkChanges,
    options?: CallOptions,
  ): Promise<Reply<'bulkEditProducts'>> {
    return this.http.json('post', '/api/products/bulk', { ...options, body: { ids, changes } });
  }

  /** At most three products whose pictures a screenshot may show, the likeliest first. */
  match(file: Blob, options?: UploadOptions): Promise<Product[]> {
    return this.http.json('post', '/api/products/match', {
      ...multipart({ file }, options),
      repeatable: true,
    });
  }

  /** How many pictures `match` compares, and how many of them have yet to be read. */
  matchProgress(options?: CallOptions): Promise<Reply<'getMatchProgress'>> {
    return this.http.json('get', '/api/products/match/progress', { ...options });
  }

  /** Every change of a product's stock, newest first. */
  stockHistory(
    id: string,
    query: Query<'listStockMovements'> = {},
    options?: CallOptions,
  ): Promise<Page<StockMovement>> {
    return this.http.page('/api/products/{id}/stock-history', { ...options, path: { id }, query });
  }

  /** Archives a product. An update with a `status` restores it. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/products/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** By SKU, allowing for what is ordered and not yet sent. All of the items are applied, or none. */
  setStock(body: Body<'setStock'>, options?: KeyedOptions): Promise<Reply<'setStock'>> {
    return this.http.json('post', '/api/stock', { ...keyed(options), body });
  }
}
