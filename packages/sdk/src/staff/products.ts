import type { Message, NewProduct, Product, ProductChanges } from '../generated/models';
import type { CallOptions } from '../options';
import { Products } from '../shopper/products';

/** The catalogue, drafts included. */
export class StaffProducts extends Products {
  protected override readonly anonymous = false;

  /** Adds a product. */
  create(body: NewProduct, options?: CallOptions): Promise<Product> {
    return this.http.json('post', '/api/products', { ...options, body });
  }

  /** Changes the given fields. Send `expectedStock` with `stock`, to learn of a sale made meanwhile. */
  update(id: string, body: ProductChanges, options?: CallOptions): Promise<Product> {
    return this.http.json('put', '/api/products/{id}', { ...options, path: { id }, body });
  }

  /** Archives a product. An update with a `status` restores it. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/products/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }
}
