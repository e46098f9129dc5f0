import type { Body } from '../contract';
import type { CartItem, CartReply } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The signed-in user's cart. Every call returns the whole cart. */
export class Cart extends Resource {
  /** The cart, with today's prices and stock. */
  get(options?: CallOptions): Promise<CartReply> {
    return this.http.json('get', '/api/users/cart', { ...options });
  }

  /** Adds to a line, or makes one. It is never retried, since that would add twice. */
  add(body: Body<'addToCart'>, options?: CallOptions): Promise<CartReply> {
    return this.http.json('post', '/api/users/cart', { ...options, body });
  }

  /** Sets a line's quantity, making the line if need be. 0 removes it. */
  set(body: Body<'setCartQuantity'>, options?: CallOptions): Promise<CartReply> {
    return this.http.json('put', '/api/users/cart', { ...options, body, repeatable: true });
  }

  /** Merges a guest's cart: the larger quantity of each line, capped at stock. */
  merge(cartItems: CartItem[], options?: CallOptions): Promise<CartReply> {
    return this.http.json('post', '/api/users/cart/merge', {
      ...options,
      body: { cartItems },
      repeatable: true,
    });
  }

  /** Removes a line, by its `lineId` or its product's id. */
  remove(id: string, options?: CallOptions): Promise<CartReply> {
    return this.http.json('delete', '/api/users/cart/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Empties the cart. */
  clear(options?: CallOptions): Promise<CartReply> {
    return this.http.json('delete', '/api/users/cart', { ...options, repeatable: true });
  }
}
