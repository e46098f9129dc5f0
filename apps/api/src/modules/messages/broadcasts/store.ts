import { msg, type Words } from '@pallu/messages';
import { insertAll, type Reader, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { enqueue, type Job } from '../../../platform/jobs';
import { storeWords } from '../../../platform/stored-words';
import type { MessageRow } from '../tables';
import type { Subject } from './schemas';
import type { BroadcastRow, RecipientRow } from './tables';

export const broadcastJob: Job<{ broadcastId: string }> = { kind: 'broadcast', maxAttempts: 12 };

export type Addressee = Pick<RecipientRow, 'recipient' | 'name' | 'locale'>;
type State = RecipientRow['state'];

const PENDING: State[] = ['waiting', 'queued'];

export async function addBroadcast(
  tx: Tx,
  broadcast: BroadcastRow,
  people: Addressee[],
): Promise<void> {
  const { id: broadcastId, channel, sendAt: dueAt } = broadcast;
  const state: State = channel === 'list' ? 'listed' : 'waiting';
  await tx.insertInto('broadcasts').values(broadcast).execute();
  await insertAll(
    tx,
    'broadcastRecipients',
    people.map((person) => ({ ...person, id: newId(), broadcastId, state, reason: '', dueAt })),
  );
  if (channel !== 'list') await enqueue(tx, broadcastJob, { broadcastId }, { runAt: dueAt });
}

export function findBroadcast(db: Reader, id: string): Promise<BroadcastRow | undefined> {
  return db.selectFrom('broadcasts').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function getBroadcast(db: Reader, id: string): Promise<BroadcastRow> {
  const broadcast = await findBroadcast(db, id);
  if (!broadcast) throw notFound(msg('Broadcast not found'));
  return broadcast;
}

export function recipientsOf(
  db: Reader,
  broadcastId: string,
  state: State,
  limit?: number,
): Promise<RecipientRow[]> {
  const query = db
    .selectFrom('broadcastRecipients')
    .selectAll()
    .where((eb) => eb.and({ broadcastId, state }))
    .where('recipient', '<>', '')
    .orderBy('id');
  return (limit ? query.limit(limit) : query).execute();
}

/** Changes a recipient only from one state. True if it did, so that only one caller acts. */
export async function moveRecipient(
  tx: Tx,
  { broadcastId, recipient }: Pick<MessageRow, 'broadcastId' | 'recipient'>,
  state: State,
  changes: Partial<RecipientRow>,
): Promise<boolean> {
  if (!broadcastId) return false;
  const { numUpdatedRows } = await tx
    .updateTable('broadcastRecipients')
    .set(changes)
    .where((eb) => eb.and({ recipient, broadcastId, state }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Whether the outbox took this recipient's message, which a limit or a switch may have kept out. */
export async function isInOutbox(
  db: Reader,
  { broadcastId, recipient }: RecipientRow,
): Promise<boolean> {
  const message = await db
    .selectFrom('messages')
    .select('id')
    .where((eb) => eb.and({ broadcastId, recipient, status: 'queued' }))
    .executeTakeFirst();
  return message !== undefined;
}

/** Those who are told of a subject, or are to be, less than `within` before or after a time. */
export async function toldOf(
  db: Reader,
  { kind, id }: Subject,
  { at, within, only }: { at: number; within: number; only?: string[] },
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('broadcastRecipients')
    .innerJoin('broadcasts', 'broadcasts.id', 'broadcastId')
    .select('recipient')
    .where('subjectKind', '=', kind)
    .where('subjectId', '=', id)
    .where('dueAt', '>', at - within)
    .where('dueAt', '<', at + within)
    .where('state', 'in', only ? ['sent'] : [...PENDING, 'sent', 'unsure'])
    .$if(only !== undefined, (query) => query.where('recipient', 'in', only ?? []))
    .execute();
  return new Set(rows.map(({ recipient }) => recipient));
}

/** Ends it for those who have not been sent it. Their messages are dropped when their turn comes. */
export async function stopBroadcast(tx: Tx, id: string, why: Words): Promise<void> {
  const reason = storeWords(why);
  await tx.lock('broadcasts');
  const { numUpdatedRows } = await tx
    .updateTable('broadcastRecipients')
    .set({ state: 'unsent', reason })
    .where('broadcastId', '=', id)
    .where('state', 'in', PENDING)
    .executeTakeFirst();
  if (numUpdatedRows > 0)
    await tx.updateTable('broadcasts').set({ stopped: reason }).where('id', '=', id).execute();
}

/**
 * After a restore, since any may have been sent or cancelled after the backup. Unless the rows are
 * `upToDate`, whoever was due may have been told.
 */
export async function stopRestoredBroadcasts(tx: Tx, upToDate: boolean): Promise<void> {
  const unfinished = await tx
    .selectFrom('broadcastRecipients')
    .select('broadcastId')
    .distinct()
    .where('state', 'in', PENDING)
    .execute();
  const reason = storeWords(msg('A backup was restored. They may have got it before that.'));
  if (!upToDate)
    await tx
      .updateTable('broadcastRecipients')
      .set({ state: 'unsure', reason, dueAt: tx.now })
      .where('state', 'in', PENDING)
      .where('dueAt', '<=', tx.now)
      .execute();
  for (const { broadcastId: id } of unfinished) {
    await stopBroadcast(tx, id, msg('A backup was restored.'));
    await tx.updateTable('broadcasts').set({ stopped: reason }).where('id', '=', id).execute();
  }
}
