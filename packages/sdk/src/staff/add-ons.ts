import type { Body } from '../contract';
import type { AddOn, Message, NewAddOn } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Priced extras, such as fall and pico or blouse stitching. */
export class AddOns extends Resource {
  /** All that are on offer. */
  list(options?: CallOptions): Promise<AddOn[]> {
    return this.http.json('get', '/api/add-ons', { ...options });
  }

  /** Defines one, for categories or chosen products. */
  create(body: NewAddOn, options?: CallOptions): Promise<AddOn> {
    return this.http.json('post', '/api/add-ons', { ...options, body });
  }

  /** Replaces one. */
  update(id: string, body: Body<'updateAddOn'>, options?: CallOptions): Promise<AddOn> {
    return this.http.json('put', '/api/add-ons/{id}', { ...options, path: { id }, body });
  }

  /** Stops offering one. Orders keep their copy. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/add-ons/{id}', { ...options, path: { id } });
  }
}
