import type { Database } from './db';
import { newToken, sha256 } from './ids';

/** Settings from the environment change with a restart. It also keeps the count of writes from the public. */
const THIS_START = newToken();

/**
 * While this stays the same, so does every answer. Prices, lots and collections turn with the clock
 * too, and so an edition lasts for a second at most.
 */
export async function editionOf(db: Database): Promise<string> {
  const second = Math.floor(db.clock.now() / 1000);
  return sha256(`${THIS_START} ${second} ${await db.writeMark()}`);
}
