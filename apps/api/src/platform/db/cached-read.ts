import { EVERYTHING_CHANGED } from './changes';
import { compiledOnce } from './compiled-once';
import type { Reader, Tx } from './database';

// Not SQL's max(), for which PostgreSQL would walk back through every product's revision.
const revisionsOf = compiledOnce((db, topics: string[]) =>
  db.selectFrom('changes').select('revision').where('topic', 'in', topics),
);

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

  async read(db: Reader | Tx): Promise<Value> {
    const changes = await revisionsOf(db, this.#topics);
    const revision = Math.max(0, ...changes.map((change) => change.revision));
    if (this.#copy?.revision === revision) return this.#copy.value;
    const value = await this.#load(db);
    const keep = (): void => void (this.#copy = { revision, value });
    // A transaction also sees those that share its commit, and that commit may fail.
    if ('afterCommit' in db) db.afterCommit(keep);
    else keep();
    return value;
  }
}
