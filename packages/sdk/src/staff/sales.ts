import type { Body } from '../contract';
import type { Message, NewSale, Sale } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Scheduled cuts in price. */
export class Sales extends Resource {
  /** Scheduled, running and ended sales, latest first. */
  list(options?: CallOptions): Promise<Sale[]> {
    return this.http.json('get', '/api/sales', { ...options });
  }

  /** Schedules a sale, by India's days. */
  create(body: NewSale, options?: CallOptions): Promise<Sale> {
    return this.http.json('post', '/api/sales', { ...options, body });
  }

  /** Changes a sale from now on. */
  replace(id: string, body: Body<'replaceSale'>, options?: CallOptions): Promise<Sale> {
    return this.http.json('put', '/api/sales/{id}', { ...options, path: { id }, body });
  }

  /** Ends a sale now, or removes one that has not begun. */
  end(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/sales/{id}', { ...options, path: { id } });
  }
}
