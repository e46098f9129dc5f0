import type { FastifyRequest } from 'fastify';
import { recordActivity } from '../modules/people/activity';
import type { Database, Tx } from '../platform/db';
import { signedIn } from '../platform/http';

/** One transaction that changes what shoppers pay, with its line in the activity log. */
export function changePrices<Result>(
  db: Database,
  request: Pick<FastifyRequest, 'visitor'>,
  work: (tx: Tx) => Promise<Result>,
  word: (result: Result) => string | string[],
): Promise<Result> {
  return db.transact(async (tx) => {
    const result = await work(tx);
    await recordActivity(tx, signedIn(request).userId, 'price', word(result));
    return result;
  });
}
