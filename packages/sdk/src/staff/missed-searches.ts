import type { Query } from '../contract';
import type { Message, MissedSearch } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** What shoppers searched for and did not find. */
export class MissedSearches extends Resource {
  /** The commonest first. One that a product now matches is left out. */
  list(
    query: Query<'listMissedSearches'> = {},
    options?: CallOptions,
  ): Promise<Page<MissedSearch>> {
    return this.http.page('/api/missed-searches', { ...options, query });
  }

  /** Takes one off the list. */
  forget(words: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/missed-searches/{words}', {
      ...options,
      path: { words },
      repeatable: true,
    });
  }
}
