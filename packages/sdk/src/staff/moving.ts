import type { Body, Query } from '../contract';
import type {
  Message,
  MissedLink,
  Move,
  MoveSummary,
  PastOrder,
  Redirect,
} from '../generated/models';
import { FILE_TIMEOUT, type CallOptions, type UploadOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';
import { multipart } from '../upload';

/** Files of any kind that are previewed, imported as a job, and perhaps undone, together. */
export class Moves extends Resource {
  /** The latest, newest first. */
  list(options?: CallOptions): Promise<MoveSummary[]> {
    return this.http.json('get', '/api/moves', { ...options });
  }

  /** Sends sheets or zips, and gives the preview. Nothing in the shop changes yet. */
  create(files: Blob[], options?: UploadOptions): Promise<Move> {
    return this.http.json('post', '/api/moves', multipart({ file: files }, options));
  }

  /** Its preview, progress or report. */
  get(id: string, options?: CallOptions): Promise<Move> {
    return this.http.json('get', '/api/moves/{id}', { ...options, path: { id } });
  }

  /** Changes the given choices, and gives the new preview. */
  update(id: string, body: Body<'updateMove'>, options?: CallOptions): Promise<Move> {
    return this.http.json('patch', '/api/moves/{id}', {
      timeout: FILE_TIMEOUT,
      ...options,
      path: { id },
      body,
    });
  }

  /** Adds files, and gives the new preview. */
  addFiles(id: string, files: Blob[], options?: UploadOptions): Promise<Move> {
    return this.http.json('post', '/api/moves/{id}/files', {
      ...multipart({ file: files }, options),
      path: { id },
    });
  }

  /** Takes a file out, and gives the new preview. */
  removeFile(id: string, fileId: string, options?: CallOptions): Promise<Move> {
    return this.http.json('delete', '/api/moves/{id}/files/{fileId}', {
      timeout: FILE_TIMEOUT,
      ...options,
      path: { id, fileId },
    });
  }

  /** Starts the job. Follow it with `get`. */
  start(id: string, body: Body<'startMove'> = {}, options?: CallOptions): Promise<Move> {
    return this.http.json('post', '/api/moves/{id}/start', {
      ...options,
      path: { id },
      body,
      repeatable: true,
    });
  }

  /** Takes it back as a job, except what has sold or been edited since. */
  undo(id: string, options?: CallOptions): Promise<Move> {
    return this.http.json('post', '/api/moves/{id}/undo', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Discards one that has not been started. */
  discard(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/moves/{id}', { ...options, path: { id } });
  }
}

/** The orders of the seller's former shop. */
export class PastOrders extends Resource {
  /** Newest first. */
  list(query: Query<'listPastOrders'> = {}, options?: CallOptions): Promise<Page<PastOrder>> {
    return this.http.page('/api/past-orders', { ...options, query });
  }
}

/** Where links that have no page lead. */
export class Redirects extends Resource {
  /** A page of them, by their old links. */
  list(query: Query<'listRedirects'> = {}, options?: CallOptions): Promise<Page<Redirect>> {
    return this.http.page('/api/redirects', { ...options, query });
  }

  /** Adds or changes one. A loop is refused. */
  save(body: Body<'saveRedirect'>, options?: CallOptions): Promise<Redirect> {
    return this.http.json('put', '/api/redirects', { ...options, body, repeatable: true });
  }

  /** Removes one. */
  delete(from: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/redirects', {
      ...options,
      query: { from },
      repeatable: true,
    });
  }

  /** Paths that visitors asked for and that still lead nowhere, the commonest first. */
  missed(query: Query<'listMissedLinks'> = {}, options?: CallOptions): Promise<Page<MissedLink>> {
    return this.http.page('/api/missed-links', { ...options, query });
  }

  /** Takes one off that list. */
  forgetMissed(path: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/missed-links', {
      ...options,
      query: { path },
      repeatable: true,
    });
  }
}
