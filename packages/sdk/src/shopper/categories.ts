import type { Category } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The shop's categories. */
export class Categories extends Resource {
  /** All of them, oldest first. */
  list(options?: CallOptions): Promise<Category[]> {
    return this.http.json('get', '/api/categories', { ...options });
  }
}
