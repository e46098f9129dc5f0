import { msg } from '@pallu/messages';
import { selectPage, type Page, type Paging, type Reader, type Tx } from '../../platform/db';
import { notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import type { ReplyRow } from './tables';

export async function wasHeard(db: Reader, providerId: string): Promise<boolean> {
  const query = db.selectFrom('replies').select('id').where('providerId', '=', providerId);
  return (await query.executeTakeFirst()) !== undefined;
}

/** False if it is there already. */
export async function addReply(tx: Tx, reply: Omit<ReplyRow, 'id'>): Promise<boolean> {
  const added = await tx
    .insertInto('replies')
    .values({ ...reply, id: newId() })
    .onConflict((row) => row.column('providerId').doNothing())
    .returning('id')
    .executeTakeFirst();
  return added !== undefined;
}

export function repliesAbout(db: Reader, orderId: string): Promise<ReplyRow[]> {
  return db
    .selectFrom('replies')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

/** Those that nobody has dealt with, oldest first. */
export function listOpenReplies(db: Reader, paging: Paging): Promise<Page<ReplyRow>> {
  const query = db.selectFrom('replies').selectAll().where('doneAt', 'is', null);
  return selectPage(query.orderBy('createdAt').orderBy('id'), paging);
}

export async function markReply(tx: Tx, id: string, done: boolean): Promise<ReplyRow> {
  const reply = await tx
    .updateTable('replies')
    .set({ doneAt: done ? tx.now : null })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!reply) throw notFound(msg('Reply not found'));
  return reply;
}
