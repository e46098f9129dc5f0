import type { Aisle, Category } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The shop's categories. */
export class Categories extends Resource {
  /** The categories and open collections as shoppers see them: each with a title, a picture and a count. */
  aisles(options?: CallOptions): Promise<Aisle[]> {
    return this.http.json('get', '/api/aisles', { ...options });
  }

  /** All of them, oldest first. */
  list(options?: CallOptions): Promise<Category[]> {
    return this.http.json('get', '/api/categories', { ...options });
  }
}
