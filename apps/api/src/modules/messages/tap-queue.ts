import { msg } from '@pallu/messages';
import { may, type Powers } from '@pallu/rules';
import { sql } from 'kysely';
import {
  fromJson,
  selectPage,
  toJson,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../platform/db';
import { notFound } from '../../platform/errors';
import { shopUrlIn } from '../orders';
import type { EventType } from './events';
import { findMessage, moveMessage } from './outbox';
import { presentMessage, type ShopperMessage } from './schemas';
import type { MessageRow } from './tables';

const FOR_PACKERS: EventType = 'order-dispatched';

/** An order's link would let a packer act as its shopper, so theirs leads to "Track my order". */
export function presentQueued(message: MessageRow, role: Powers, shopUrl: string): ShopperMessage {
  if (may(role, 'orders') || !message.words) return presentMessage(message);
  const action = { label: '', url: `${shopUrlIn(shopUrl, message.locale)}/track` };
  const { subject, brief = `${subject}.` } = fromJson(message.words);
  return presentMessage({ ...message, words: toJson({ subject, paragraphs: [brief], action }) });
}

/** Oldest first. */
export function listWaiting(db: Reader, role: Powers, paging: Paging): Promise<Page<MessageRow>> {
  const query = db
    .selectFrom('messages')
    .selectAll()
    .where('status', '=', sql.lit('waiting'))
    .$if(!may(role, 'orders'), (all) => all.where('event', '=', FOR_PACKERS))
    .orderBy('id');
  return selectPage(query, paging);
}

/** `waiting` undoes the other two. A repeat changes nothing, and nor does one that has gone stale. */
export async function markTapped(
  tx: Tx,
  role: Powers,
  id: string,
  outcome: 'opened' | 'skipped' | 'waiting',
): Promise<MessageRow> {
  const message = await findMessage(tx, id);
  if (message?.channel !== 'tap' || !(may(role, 'orders') || message.event === FOR_PACKERS))
    throw notFound(msg('This message is no longer in the queue.'));
  const moved = {
    opened: () => moveMessage(tx, id, ['waiting'], { status: 'opened', reason: '' }),
    skipped: () => moveMessage(tx, id, ['waiting'], { status: 'dropped', reason: '' }),
    waiting: () =>
      moveMessage(
        tx,
        id,
        message.status === 'dropped' && !message.reason ? ['dropped'] : ['opened'],
        {
          status: 'waiting',
          reason: '',
        },
      ),
  };
  return (await moved[outcome]()) ?? message;
}

/** Skips those up to one that was seen, and none that has come since. */
export async function skipWaiting(tx: Tx, upTo: string): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable('messages')
    .set({ status: 'dropped', reason: '' })
    .where('status', '=', 'waiting')
    .where('id', '<=', upTo)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
