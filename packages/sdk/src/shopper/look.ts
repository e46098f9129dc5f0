import type { Reply } from '../contract';
import type { OwnPage, Review, ShownLook } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** How the storefront looks, and what its home page shows. */
export class ShopLook extends Resource {
  /** The published theme, sections, menu, benefits and size charts. */
  get(options?: CallOptions): Promise<ShownLook> {
    return this.http.json('get', '/api/look', { ...options });
  }

  /** A page of the seller's own. */
  page(slug: string, options?: CallOptions): Promise<OwnPage> {
    return this.http.json('get', '/api/look/pages/{slug}', { ...options, path: { slug } });
  }

  /** The lot that opened last, if there is one. */
  latestLot(options?: CallOptions): Promise<Reply<'getLatestLot'>> {
    return this.http.json('get', '/api/home/lot', { ...options });
  }

  /** The newest written reviews, whatever their rating. */
  latestReviews(options?: CallOptions): Promise<Review[]> {
    return this.http.json('get', '/api/home/reviews', { ...options });
  }
}
