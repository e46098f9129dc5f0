import type { Query } from '../contract';
import { PalluError } from '../error';
import type { FeedEvent } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

export interface FollowOptions extends CallOptions {
  /** The id of the last event that you have dealt with. Without one, the oldest that is kept comes first. */
  after?: string;
  /** Milliseconds between looks while nothing happens. 2,000 by default. */
  interval?: number;
  /** Ends once there is nothing more, as a script that runs now and then wants. */
  untilCaughtUp?: boolean;
}

function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
    signal?.addEventListener('abort', end);
  });
}

/** The event feed. A 410 means that events were missed, and that everything must be read again. */
export class Events extends Resource {
  list(query: Query<'listEvents'> = {}, options?: CallOptions): Promise<FeedEvent[]> {
    return this.http.json('get', '/api/events', { ...options, query });
  }

  /** Take it before reading everything, and follow from it afterwards. */
  async cursor(options?: CallOptions): Promise<string> {
    return (await this.http.json('get', '/api/events/cursor', { ...options })).cursor;
  }

  /** Gives each event once, in order, until `signal` ends it. It waits out an outage, unless `untilCaughtUp`. */
  async *follow({
    after,
    interval = 2000,
    untilCaughtUp = false,
    ...options
  }: FollowOptions = {}): AsyncGenerator<FeedEvent, void, undefined> {
    const { signal } = options;
    const hasEnded = (): boolean => signal?.aborted ?? false;
    while (!hasEnded()) {
      const events = await this.list({ after }, options).catch((error: unknown) => {
        const isOutage = error instanceof PalluError && (error.status === 0 || error.status >= 500);
        if (hasEnded() || (isOutage && !untilCaughtUp)) return [];
        throw error;
      });
      for (const event of events) {
        if (hasEnded()) return;
        after = event.id;
        yield event;
      }
      if (events.length > 0) continue;
      if (untilCaughtUp) return;
      await pause(interval, signal);
    }
  }
}
