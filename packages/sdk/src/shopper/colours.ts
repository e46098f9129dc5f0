import type { Query } from '../contract';
import type { Colour } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The colours that products can be filtered by. */
export class Colours extends Resource {
  /** Those of live products, each with its swatch and count. */
  list(query: Query<'listColours'> = {}, options?: CallOptions): Promise<Colour[]> {
    return this.http.json('get', '/api/products/colours', { ...options, query, anonymous: true });
  }
}
