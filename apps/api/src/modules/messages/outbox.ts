import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import { sql } from 'kysely';
import { insertAll, selectAmong, type Reader, type Tx } from '../../platform/db';
import { newId } from '../../platform/ids';
import { storeWords } from '../../platform/stored-words';
import { BILL_EVENTS } from './audiences';
import type { MessageRow } from './tables';

export type NewMessage = Pick<
  MessageRow,
  'event' | 'hearer' | 'channel' | 'recipient' | 'subject' | 'status'
> &
  Partial<MessageRow>;

const KEPT_WITHOUT_ORDER = 30 * DAY;
const LONGEST_WAIT_FOR_TAP = 7 * DAY;

export async function addMessage(tx: Tx, message: NewMessage): Promise<string> {
  const id = newId();
  const blanks = { name: '', locale: '', fallbackEmail: '', reason: '', attempts: 0 };
  await insertAll(tx, 'messages', [{ ...blanks, ...message, id, createdAt: tx.now }]);
  return id;
}

export function findMessage(db: Reader, id: string): Promise<MessageRow | undefined> {
  return db.selectFrom('messages').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findChatMessage(
  db: Reader,
  key: { providerId: string } | { providerUserId: string },
): Promise<MessageRow | undefined> {
  const query = db
    .selectFrom('messages')
    .selectAll()
    .where((eb) => eb.and(key));
  return query.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

/** The shopper's, oldest first. */
export function messagesAbout(db: Reader, orderId: string): Promise<MessageRow[]> {
  return db
    .selectFrom('messages')
    .selectAll()
    .where('orderId', '=', orderId)
    .where('hearer', '=', 'shopper')
    .orderBy('id')
    .execute();
}

/** The chat messages that were these orders' bills, each order's oldest first. */
export function billsAbout(db: Reader, orderIds: string[]): Promise<MessageRow[]> {
  return selectAmong(orderIds, (batch) =>
    db
      .selectFrom('messages')
      .selectAll()
      .where('orderId', 'in', batch)
      .where('event', 'in', BILL_EVENTS)
      .where('channel', '<>', 'mail')
      .orderBy('id'),
  );
}

/** Those that WhatsApp has taken, and will charge for. */
export async function countSentSince(
  db: Reader,
  since: number,
  { codes, channel = 'whatsapp' }: { codes: boolean; channel?: MessageRow['channel'] },
): Promise<number> {
  const { count } = await db
    .selectFrom('messages')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('channel', '=', sql.lit(channel))
    .where('sentAt', '>=', since)
    .where('event', codes ? '=' : '<>', 'sign-in-code')
    .executeTakeFirstOrThrow();
  return count;
}

/** Changes a message only from one of these states. Gives it if it did, so that only one caller acts. */
export function moveMessage(
  tx: Tx,
  id: string,
  from: MessageRow['status'][],
  changes: Partial<MessageRow>,
): Promise<MessageRow | undefined> {
  return tx
    .updateTable('messages')
    .set(changes)
    .where('id', '=', id)
    .where('status', 'in', from)
    .returningAll()
    .executeTakeFirst();
}

export async function sweepMessages(tx: Tx): Promise<void> {
  await tx
    .updateTable('messages')
    .set({ status: 'dropped', reason: storeWords(msg('Nobody sent it within a week.')) })
    .where('status', '=', 'waiting')
    .where('createdAt', '<', tx.now - LONGEST_WAIT_FOR_TAP)
    .execute();
  await tx
    .deleteFrom('messages')
    .where((eb) => eb('orderId', 'is', null).or('hearer', '<>', 'shopper'))
    // A mail that has failed waits for the seller.
    .where('mail', 'is', null)
    .where('createdAt', '<', tx.now - KEPT_WITHOUT_ORDER)
    .execute();
  await tx
    .deleteFrom('replies')
    .where('orderId', 'is', null)
    .where('doneAt', '<', tx.now - KEPT_WITHOUT_ORDER)
    .execute();
}
