import type { Body } from '../contract';
import type { Category, Message } from '../generated/models';
import type { CallOptions } from '../options';
import { Categories } from '../shopper/categories';

/** The shop's categories. */
export class StaffCategories extends Categories {
  /** Adds a category. */
  create(body: Body<'createCategory'>, options?: CallOptions): Promise<Category> {
    return this.http.json('post', '/api/categories', { ...options, body });
  }

  /** Changes its name or picture. */
  update(id: string, body: Body<'updateCategory'>, options?: CallOptions): Promise<Category> {
    return this.http.json('put', '/api/categories/{id}', { ...options, path: { id }, body });
  }

  /** Deletes a category that has no products. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/categories/{id}', { ...options, path: { id } });
  }
}
