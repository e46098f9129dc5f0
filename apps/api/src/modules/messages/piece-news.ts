import { msg } from '@pallu/messages';
import { sql } from 'kysely';
import type { Reader, Tx } from '../../platform/db';
import { storeWords } from '../../platform/stored-words';

/** The waiters whose "it is back" is in the tap queue. */
export async function waitersInTapQueue(db: Reader): Promise<string[]> {
  const rows = await db
    .selectFrom('messages')
    .select('waiterId')
    .where('status', '=', sql.lit('waiting'))
    .where('waiterId', 'is not', null)
    .execute();
  return rows.flatMap(({ waiterId }) => waiterId ?? []);
}

/** Drops a waiter's unsent messages. True if that leaves the waiter having heard nothing. */
export async function dropPieceNews(tx: Tx, waiterId: string): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('messages')
    .set({
      status: 'dropped',
      reason: storeWords(msg('The piece sold again before it was sent.')),
      mail: null,
    })
    .where('waiterId', '=', waiterId)
    // A failed mail is still being retried.
    .where('status', 'in', ['queued', 'waiting', 'failed'])
    .executeTakeFirst();
  const heard = await tx
    .selectFrom('messages')
    .select('id')
    .where('waiterId', '=', waiterId)
    .where('status', '<>', 'dropped')
    .executeTakeFirst();
  return numUpdatedRows > 0 && !heard;
}
