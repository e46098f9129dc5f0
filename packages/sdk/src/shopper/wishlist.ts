import type { Reply } from '../contract';
import type { WishlistReply } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The signed-in user's wishlist, as product ids. */
export class Wishlist extends Resource {
  /** The wishlist. */
  get(options?: CallOptions): Promise<WishlistReply> {
    return this.http.json('get', '/api/users/wishlist', { ...options });
  }

  /** Adds a product, or removes it if it is there. It is never retried. */
  toggle(productId: string, options?: CallOptions): Promise<Reply<'toggleWishlist'>> {
    return this.http.json('post', '/api/users/wishlist', { ...options, body: { productId } });
  }

  /** Adds the products that are missing, and removes none. */
  merge(productIds: string[], options?: CallOptions): Promise<WishlistReply> {
    return this.http.json('post', '/api/users/wishlist/merge', {
      ...options,
      body: { productIds },
      repeatable: true,
    });
  }

  /** Removes one product. */
  remove(id: string, options?: CallOptions): Promise<WishlistReply> {
    return this.http.json('delete', '/api/users/wishlist/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Empties the wishlist. */
  clear(options?: CallOptions): Promise<WishlistReply> {
    return this.http.json('delete', '/api/users/wishlist', { ...options, repeatable: true });
  }
}
