import type { Body } from '../contract';
import type { Collection, Message, NewCollection } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Categories that gather pieces from the others, by hand or by rule. */
export class Collections extends Resource {
  /** All of them, oldest first. */
  list(options?: CallOptions): Promise<Collection[]> {
    return this.http.json('get', '/api/collections', { ...options });
  }

  /** Adds one. */
  create(body: NewCollection, options?: CallOptions): Promise<Collection> {
    return this.http.json('post', '/api/collections', { ...options, body });
  }

  /** Changes the given fields, and picks or drops products. */
  update(id: string, body: Body<'updateCollection'>, options?: CallOptions): Promise<Collection> {
    return this.http.json('patch', '/api/collections/{id}', { ...options, path: { id }, body });
  }

  /** Deletes one. Its products stay in the shop. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/categories/{id}', { ...options, path: { id } });
  }
}
