import { type Words } from '@pallu/messages';
import { recordActivity } from '../../modules/people/activity';
import type { Database, Tx } from '../../platform/db';

/** One transaction that changes what shoppers pay, with its line in the activity log. */
export function changePrices<Result>(
  db: Database,
  actorId: string,
  work: (tx: Tx) => Promise<Result>,
  word: (result: Result) => Words | Words[],
): Promise<Result> {
  return db.transact(async (tx) => {
    const result = await work(tx);
    await recordActivity(tx, actorId, 'price', word(result));
    return result;
  });
}
