import type { Body } from '../contract';
import type { LivePage, LiveVisit } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

const REPEATABLE = { anonymous: true, repeatable: true };

/** A live's page. A visitor is known by a `key`: a random secret that her device makes and keeps. */
export class Lives extends Resource {
  /** The socket's `watchLive` keeps it up to date. */
  page(slug: string, options?: CallOptions): Promise<LivePage> {
    return this.http.json('get', '/api/live-pages/{slug}', {
      ...options,
      ...REPEATABLE,
      path: { slug },
    });
  }

  /** Her claims and bills. */
  visit(slug: string, key: string, options?: CallOptions): Promise<LiveVisit> {
    return this.http.json('get', '/api/live-pages/{slug}/visitors/{key}', {
      ...options,
      ...REPEATABLE,
      path: { slug, key },
    });
  }

  /** Books a piece for her, or queues her for it. */
  book(
    slug: string,
    key: string,
    body: Body<'claimInLive'>,
    options?: CallOptions,
  ): Promise<LiveVisit> {
    return this.http.json('post', '/api/live-pages/{slug}/visitors/{key}/claims', {
      ...options,
      ...REPEATABLE,
      path: { slug, key },
      body,
    });
  }

  /** Leaves a queue, or gives up a piece that is not paid for. */
  giveUp(slug: string, key: string, claimId: string, options?: CallOptions): Promise<LiveVisit> {
    return this.http.json('delete', '/api/live-pages/{slug}/visitors/{key}/claims/{claimId}', {
      ...options,
      ...REPEATABLE,
      path: { slug, key, claimId },
    });
  }
}
