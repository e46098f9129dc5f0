import type { LotPage, LotStock } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Pieces that the seller has published together, under one link. */
export class Lots extends Resource {
  /** A lot's page. It lists no products until it opens. */
  get(slug: string, options?: CallOptions): Promise<LotPage> {
    return this.http.json('get', '/api/lot-pages/{slug}', {
      ...options,
      path: { slug },
      anonymous: true,
    });
  }

  /** Whether it has opened, and what is left of it: small enough to ask for every few seconds. */
  stock(slug: string, options?: CallOptions): Promise<LotStock> {
    return this.http.json('get', '/api/lot-pages/{slug}/stock', {
      ...options,
      path: { slug },
      anonymous: true,
    });
  }

  /** A link to the lot that carries its preview even when the storefront is on static hosting. */
  shareUrl(slug: string): string {
    return this.http.url('/share/lot/{slug}', { path: { slug } });
  }
}
