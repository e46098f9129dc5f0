import type { Body } from '../contract';
import type { Coupon, Message, NewCoupon } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Codes that shoppers type at checkout. */
export class Coupons extends Resource {
  /** All of them with their uses, newest first. */
  list(options?: CallOptions): Promise<Coupon[]> {
    return this.http.json('get', '/api/coupons', { ...options });
  }

  /** Adds a coupon. */
  create(body: NewCoupon, options?: CallOptions): Promise<Coupon> {
    return this.http.json('post', '/api/coupons', { ...options, body });
  }

  /** Replaces a coupon. */
  update(id: string, body: Body<'updateCoupon'>, options?: CallOptions): Promise<Coupon> {
    return this.http.json('put', '/api/coupons/{id}', { ...options, path: { id }, body });
  }

  /** Deletes a coupon. Orders keep their discount. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/coupons/{id}', { ...options, path: { id } });
  }
}
