import type { Query } from '../contract';
import type { AddOn, Facets, Message, Product, Review } from '../generated/models';
import type { CallOptions } from '../options';
import { paginate, type Page } from '../pages';
import { Resource } from '../transport';

/** The catalogue. A shopper's reads send no cookie. */
export class Products extends Resource {
  protected readonly anonymous: boolean = true;

  /** Newest first, with sold pieces last. Without `page` or `limit`, all of them. */
  list(query: Query<'listProducts'> = {}, options?: CallOptions): Promise<Page<Product>> {
    return this.http.page('/api/products', { ...options, query, anonymous: this.anonymous });
  }

  /** Every matching product, fetched a page at a time. */
  iterate(query: Query<'listProducts'> = {}, options?: CallOptions): AsyncIterable<Product> {
    return paginate((paging) => this.list({ ...query, ...paging }, options));
  }

  /** Products that match every word of `q` in any of the trade's spellings, best first. */
  search(query: Query<'searchProducts'>, options?: CallOptions): Promise<Page<Product>> {
    return this.http.page('/api/products/search', { ...options, query, anonymous: this.anonymous });
  }

  /** What a list or a search can be narrowed by, with counts. */
  facets(query: Query<'listFacets'> = {}, options?: CallOptions): Promise<Facets> {
    return this.http.json('get', '/api/products/facets', { ...options, query, anonymous: true });
  }

  /** Tells the seller that a search found nothing. */
  reportMissedSearch(q: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/missed-searches', {
      ...options,
      body: { q },
      anonymous: true,
    });
  }

  /** A product by its id, slug, former slug or exact name. */
  get(id: string, options?: CallOptions): Promise<Product> {
    return this.http.json('get', '/api/products/{id}', {
      ...options,
      path: { id },
      anonymous: this.anonymous,
    });
  }

  /** The add-ons offered with a product, such as fall and pico. */
  addOns(id: string, options?: CallOptions): Promise<AddOn[]> {
    return this.http.json('get', '/api/products/{id}/add-ons', { ...options, path: { id } });
  }

  /** A product's reviews, newest first. */
  reviews(
    id: string,
    query: Query<'listProductReviews'> = {},
    options?: CallOptions,
  ): Promise<Page<Review>> {
    return this.http.page('/api/products/{id}/reviews', { ...options, path: { id }, query });
  }

  /** A link to the product that carries its preview even when the storefront is on static hosting. */
  shareUrl(slug: string): string {
    return this.http.url('/share/{slug}', { path: { slug } });
  }
}
