import type { Body } from '../contract';
import type { LookDraft, PastLook } from '../generated/models';
import type { CallOptions } from '../options';
import { ShopLook } from '../shopper/look';

/** The look's draft. Publishing and discarding name the version that was shown. Each call is safe to repeat. */
export class StaffLook extends ShopLook {
  /** The draft, or else what is published. */
  draft(options?: CallOptions): Promise<LookDraft> {
    return this.http.json('get', '/api/look/draft', { ...options });
  }

  /** Replaces the draft. Shoppers see nothing of it. */
  save(body: Body<'saveLookDraft'>, options?: CallOptions): Promise<LookDraft> {
    return this.http.json('put', '/api/look/draft', {
      ...options,
      body,
      repeatable: true,
    });
  }

  /** Shows the draft to shoppers. */
  publish(version: number, options?: CallOptions): Promise<LookDraft> {
    return this.http.json('post', '/api/look/publish', {
      ...options,
      body: { version },
      repeatable: true,
    });
  }

  /** Throws the draft away. */
  discard(version: number, options?: CallOptions): Promise<LookDraft> {
    return this.http.json('post', '/api/look/discard', {
      ...options,
      body: { version },
      repeatable: true,
    });
  }

  /** What was published, newest first. To go back, save one as the draft and publish it. */
  history(options?: CallOptions): Promise<PastLook[]> {
    return this.http.json('get', '/api/look/history', { ...options });
  }
}
