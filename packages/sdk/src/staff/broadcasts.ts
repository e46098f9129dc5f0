import type { Body, Query } from '../contract';
import type {
  Broadcast,
  BroadcastChoices,
  BroadcastList,
  BroadcastPreview,
} from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** Telling a group of customers of a live, a lot, a collection or an offer. */
export class Broadcasts extends Resource {
  /** Newest first, each with the orders that it brought. */
  list(query: Query<'listBroadcasts'> = {}, options?: CallOptions): Promise<Page<Broadcast>> {
    return this.http.page('/api/broadcasts', { ...options, query });
  }

  /** What customers can be told of, and by which channels. */
  choices(options?: CallOptions): Promise<BroadcastChoices> {
    return this.http.json('get', '/api/broadcasts/choices', { ...options });
  }

  /** How many would get it, its words and its cost. It sends nothing. */
  preview(body: Body<'previewBroadcast'>, options?: CallOptions): Promise<BroadcastPreview> {
    return this.http.json('post', '/api/broadcasts/preview', {
      ...options,
      body,
      repeatable: true,
    });
  }

  /** Sends it now or at `sendAt`, or makes the seller's own list. */
  create(body: Body<'createBroadcast'>, options?: KeyedOptions): Promise<Broadcast> {
    return this.http.json('post', '/api/broadcasts', { ...keyed(options), body });
  }

  /** Ends it for those who have not been sent it. */
  cancel(id: string, options?: CallOptions): Promise<Broadcast> {
    return this.http.json('post', '/api/broadcasts/{id}/cancel', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** The message and the people of one that the seller sends herself, by language. */
  people(id: string, options?: CallOptions): Promise<BroadcastList> {
    return this.http.json('get', '/api/broadcasts/{id}/list', { ...options, path: { id } });
  }

  /** Those people as CSV. */
  export(id: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/broadcasts/{id}/export', { ...options, path: { id } });
  }
}
