import type { Body, Query } from '../contract';
import type { Lot, LotPhoto, LotSheet, LotSummary, Message } from '../generated/models';
import type { CallOptions, UploadOptions } from '../options';
import type { Page } from '../pages';
import { Lots } from '../shopper/lots';
import { multipart } from '../upload';

/** Many one-off pieces, listed at once from their photos. */
export class StaffLots extends Lots {
  /** Newest first. */
  list(query: Query<'listLots'> = {}, options?: CallOptions): Promise<Page<LotSummary>> {
    return this.http.page('/api/lots', { ...options, query });
  }

  /** Starts an empty lot. */
  create(options?: CallOptions): Promise<Lot> {
    return this.http.json('post', '/api/lots', { ...options });
  }

  /** A lot by its id, with its sheet and the photos that have arrived. */
  open(id: string, options?: CallOptions): Promise<Lot> {
    return this.http.json('get', '/api/lots/{id}', { ...options, path: { id } });
  }

  /** Replaces its details and pieces, until it is published. */
  save(id: string, body: Body<'saveLot'>, options?: CallOptions): Promise<LotSheet> {
    return this.http.json('put', '/api/lots/{id}', { ...options, path: { id }, body });
  }

  /** Stores a photo under the key by which the sheet knows it. Sending it again adds nothing. */
  uploadPhoto(id: string, key: string, file: Blob, options?: UploadOptions): Promise<LotPhoto> {
    return this.http.json('put', '/api/lots/{id}/photos/{key}', {
      ...multipart({ file }, options),
      path: { id, key },
      repeatable: true,
    });
  }

  /** Makes a product of each piece, on sale now or from `at`. Again, it only moves that time. */
  publish(id: string, body: Body<'publishLot'> = {}, options?: CallOptions): Promise<Lot> {
    return this.http.json('post', '/api/lots/{id}/publish', {
      ...options,
      path: { id },
      body,
      repeatable: true,
    });
  }

  /** Changes its title or note, even once it is published. Its link stays. */
  rename(id: string, body: Body<'renameLot'>, options?: CallOptions): Promise<Lot> {
    return this.http.json('patch', '/api/lots/{id}', { ...options, path: { id }, body });
  }

  /** Takes it and its pieces off sale, until it is published again. */
  withdraw(id: string, options?: CallOptions): Promise<Lot> {
    return this.http.json('post', '/api/lots/{id}/withdraw', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Discards a lot that has not been published. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/lots/{id}', { ...options, path: { id } });
  }
}
