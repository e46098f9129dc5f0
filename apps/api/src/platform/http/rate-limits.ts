import { MINUTE } from '@pallu/rules';
import { sql } from 'kysely';
import type { Database } from '../db';
import { ShopError } from '../errors';
import { sha256 } from '../ids';

declare module '../db/tables' {
  interface Tables {
    rateLimits: { bucket: string; hits: number; resetsAt: number };
  }
}

export interface RateLimit {
  name: string;
  max: number;
  /** In milliseconds. */
  window: number;
}

function bucketOf(limit: RateLimit, subject: string): string {
  return `${limit.name}:${sha256(subject)}`;
}

/** Counts in the database, so that every process sees the same attempts. */
export class RateLimiter {
  readonly #db: Database;
  readonly #enabled: boolean;

  constructor(db: Database, enabled: boolean) {
    this.#db = db;
    this.#enabled = enabled;
  }

  /** Counts one attempt by an IP or an account, and refuses it if it is one too many. */
  async count(limit: RateLimit, subject: string): Promise<void> {
    if (!this.#enabled) return;
    const now = this.#db.clock.now();
    const lapsed = sql`rate_limits.resets_at <= ${now}`;
    const { hits, resetsAt } = await this.#db
      .insertInto('rateLimits')
      .values({ bucket: bucketOf(limit, subject), hits: 1, resetsAt: now + limit.window })
      .onConflict((row) =>
        row.column('bucket').doUpdateSet({
          hits: sql`case when ${lapsed} then 1 else rate_limits.hits + 1 end`,
          resetsAt: sql`case when ${lapsed} then excluded.resets_at else rate_limits.resets_at end`,
        }),
      )
      .returning(['hits', 'resetsAt'])
      .executeTakeFirstOrThrow();
    if (hits <= limit.max) return;
    const minutes = Math.ceil((resetsAt - now) / MINUTE);
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    throw new ShopError(429, 'rate_limited', `Too many attempts. Please try again in ${wait}.`, {
      retryAfter: Math.ceil((resetsAt - now) / 1000),
    });
  }

  async forget(limit: RateLimit, subject: string): Promise<void> {
    await this.#db
      .deleteFrom('rateLimits')
      .where('bucket', '=', bucketOf(limit, subject))
      .execute();
  }

  async forgetAll(): Promise<void> {
    await this.#db.deleteFrom('rateLimits').execute();
  }

  async sweep(): Promise<void> {
    await this.#db.deleteFrom('rateLimits').where('resetsAt', '<', this.#db.clock.now()).execute();
  }
}
