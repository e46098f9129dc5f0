import type { Body } from '../contract';
import type { Feature, Message, Settings } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The shop's settings. */
export class ShopSettings extends Resource {
  /** All of them. */
  get(options?: CallOptions): Promise<Settings> {
    return this.http.json('get', '/api/settings', { ...options });
  }

  /** Changes the given fields and keeps the others. */
  update(body: Body<'updateSettings'>, options?: CallOptions): Promise<Settings> {
    return this.http.json('patch', '/api/settings', { ...options, body, repeatable: true });
  }

  /** The optional features that the shop has used. */
  inUse(options?: CallOptions): Promise<Feature[]> {
    return this.http.json('get', '/api/settings/in-use', { ...options });
  }

  /** Asks every open storefront to reload. */
  refreshStorefronts(options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/refresh', { ...options });
  }
}
