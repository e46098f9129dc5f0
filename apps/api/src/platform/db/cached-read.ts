import { EVERYTHING_CHANGED } from './changes';
import type { Reader } from './database';

/**
 * A copy of something that is read often and changed seldom. Every read asks the database whether
 * its topics have changed, so it is never stale, except to a transaction that is changing them.
 */
export class CachedRead<Value> {
  readonly #topics: string[];
  readonly #load: (db: Reader) => Promise<Value>;
  #copy: { revision: number; value: Value } | undefined;

  constructor(topics: string[], load: (db: Reader) => Promise<Value>) {
    this.#topics = [...topics, EVERYTHING_CHANGED];
    this.#load = load;
  }

  async read(db: Reader): Promise<Value> {
    // Not SQL's max(), for which PostgreSQL would walk back through every product's revision.
    const changes = await db
      .selectFrom('changes')
      .select('revision')
      .where('topic', 'in', this.#topics)
      .execute();
    const revision = Math.max(0, ...changes.map((change) => change.revision));
    if (this.#copy?.revision === revision) return this.#copy.value;
    const value = await this.#load(db);
    this.#copy = { revision, value };
    return value;
  }
}
