import type { Body } from '../contract';
import type { Message } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Asks to be told, once, by phone or email. */
export class Waiters extends Resource {
  /** When a sold-out piece is back. */
  forProduct(id: string, body: Body<'waitForProduct'>, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/products/{id}/waiters', {
      ...options,
      path: { id },
      body,
      repeatable: true,
    });
  }

  /** When a lot opens. */
  forLot(slug: string, body: Body<'waitForLot'>, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/lot-pages/{slug}/waiters', {
      ...options,
      path: { slug },
      body,
      repeatable: true,
    });
  }
}
