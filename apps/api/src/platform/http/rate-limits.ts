import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import { sql } from 'kysely';
import { holdsNoPersonalData, type Database } from '../db';
import { ShopError } from '../errors';
import { sha256 } from '../ids';

declare module '../db/tables' {
  interface Tables {
    rateLimits: { bucket: string; hits: number; resetsAt: number };
  }
}
holdsNoPersonalData('rateLimits');

export interface RateLimit {
  name: string;
  max: number;
  /** In milliseconds. */
  window: number;
}

function bucketOf(limit: RateLimit, subject: string): string {
  return `${limit.name}:${sha256(subject)}`;
}

function tooMany(wait: number): ShopError {
  const minutes = Math.ceil(wait / MINUTE);
  const words = msg(
    '{minutes, plural, one {Too many attempts. Please try again in a minute.} other {Too many attempts. Please try again in # minutes.}}',
    { minutes },
  );
  return new ShopError(429, 'rate_limited', words, {
    retryAfter: Math.ceil(wait / 1000),
  });
}

/** Counts in the database, so that every process sees the same attempts. */
export class RateLimiter {
  readonly #db: Database;
  readonly #enabled: boolean;

  constructor(db: Database, enabled: boolean) {
    this.#db = db;
    this.#enabled = enabled;
  }

  /** Counts one attempt. If it is one too many, gives the refusal that says how long to wait. */
  async tryCount(limit: RateLimit, subject: string): Promise<ShopError | undefined> {
    if (!this.#enabled) return undefined;
    return this.#db.transact(async (tx) => {
      const lapsed = sql`rate_limits.resets_at <= ${tx.now}`;
      const { hits, resetsAt } = await tx
        .insertInto('rateLimits')
        .values({ bucket: bucketOf(limit, subject), hits: 1, resetsAt: tx.now + limit.window })
        .onConflict((row) =>
          row.column('bucket').doUpdateSet({
            hits: sql`case when ${lapsed} then 1 else rate_limits.hits + 1 end`,
            resetsAt: sql`case when ${lapsed} then excluded.resets_at else rate_limits.resets_at end`,
          }),
        )
        .returning(['hits', 'resetsAt'])
        .executeTakeFirstOrThrow();
      return hits > limit.max ? tooMany(resetsAt - tx.now) : undefined;
    });
  }

  /** Counts one attempt, and refuses it if it is one too many. */
  async count(limit: RateLimit, subject: string): Promise<void> {
    const refusal = await this.tryCount(limit, subject);
    if (refusal) throw refusal;
  }

  /** Takes one attempt back, as for a guess that was right. */
  async uncount(limit: RateLimit, subject: string): Promise<void> {
    if (!this.#enabled) return;
    await this.#db.transact((tx) =>
      tx
        .updateTable('rateLimits')
        .set((eb) => ({ hits: eb('hits', '-', 1) }))
        .where('bucket', '=', bucketOf(limit, subject))
        .where('hits', '>', 0)
        .execute(),
    );
  }

  async forgetAll(): Promise<void> {
    await this.#db.transact((tx) => tx.deleteFrom('rateLimits').execute());
  }

  async sweep(): Promise<void> {
    await this.#db.transact((tx) =>
      tx.deleteFrom('rateLimits').where('resetsAt', '<', tx.now).execute(),
    );
  }
}
