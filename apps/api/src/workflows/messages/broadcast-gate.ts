import { msg, type Phrase } from '@pallu/messages';
import { DAY, dayOf, HOUR, startOfDay } from '@pallu/rules';
import {
  countSentSince,
  findBroadcast,
  moveMessage,
  moveRecipient,
  offersOf,
  toldOf,
  type BroadcastRow,
  type MessageRow,
} from '../../modules/messages';
import { findSubscriber } from '../../modules/people/newsletter';
import { readSettings, type Settings } from '../../modules/site/settings';
import type { Reader, Tx } from '../../platform/db';
import type { JobOutcome } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { readNews } from './broadcast-subjects';

export const SUBJECT_GONE = msg('The lot, collection or offer was no longer in the shop.');
export const CANCELLED = msg('You cancelled it.');

/** When a broadcast that met the daily limit goes on. */
const MORNING = 10 * HOUR;

/** A broadcast pauses once the day's messages of any kind reach this. The rest is kept for orders. */
export function broadcastCap({ messages }: Settings): number {
  return Math.floor((messages.dailyCap * 3) / 4);
}

/** Why this person may not be sent it now. */
export async function refusalOf(
  db: Reader,
  { channel, subjectKind: kind, subjectId: id }: BroadcastRow,
  recipient: string,
  now: number,
): Promise<Phrase | undefined> {
  const agrees =
    channel === 'mail'
      ? await findSubscriber(db, recipient)
      : (await offersOf(db, recipient)) === 'granted';
  if (!agrees) return msg('They asked for no more offers.');
  const told = await toldOf(db, { kind, id }, { at: now, within: DAY, only: recipient });
  return told.size > 0 ? msg('Another broadcast had just told them.') : undefined;
}

async function obstacleTo(tx: Tx, message: MessageRow): Promise<Phrase | undefined> {
  const broadcast = await findBroadcast(tx, message.broadcastId ?? '');
  if (!broadcast || broadcast.stopped) return CANCELLED;
  const subject = { kind: broadcast.subjectKind, id: broadcast.subjectId };
  if (!(await readNews(tx, subject, tx.now))) return SUBJECT_GONE;
  return refusalOf(tx, broadcast, message.recipient, tx.now);
}

async function isOutOfRoom(tx: Tx): Promise<boolean> {
  await tx.lock('whatsapp-cap');
  const sent = await countSentSince(tx, startOfDay(dayOf(tx.now)), { codes: false });
  return sent >= broadcastCap(await readSettings(tx));
}

/**
 * The last check of a broadcast's message, just before it is handed over. `go` is given once for each
 * person, and notes her as told. Otherwise it gives what the message's job is to do.
 */
export async function admitBroadcast(tx: Tx, message: MessageRow): Promise<'go' | JobOutcome> {
  const obstacle = await obstacleTo(tx, message);
  const reason = obstacle ? storeWords(obstacle) : '';
  if (obstacle) await moveRecipient(tx, message, 'queued', { state: 'unsent', reason });
  else if (message.channel === 'whatsapp' && (await isOutOfRoom(tx))) {
    const dueAt = startOfDay(dayOf(tx.now)) + DAY + MORNING;
    await moveRecipient(tx, message, 'queued', { dueAt });
    // A message's age decides how long it is tried and kept, and this one's starts then.
    await moveMessage(tx, message.id, ['queued'], { createdAt: dueAt });
    return { runAgainAt: dueAt };
  } else if (await moveRecipient(tx, message, 'queued', { state: 'sent', dueAt: tx.now }))
    return 'go';
  await moveMessage(tx, message.id, ['queued'], { status: 'dropped', reason, mail: null });
  return undefined;
}
