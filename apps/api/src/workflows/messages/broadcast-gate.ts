import { msg, type Phrase } from '@pallu/messages';
import { DAY, dayOf, HOUR, startOfDay } from '@pallu/rules';
import type { Config } from '../../config';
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
import { whoIsAt } from '../../modules/people/customers';
import { findSubscriber, hasLeftSince } from '../../modules/people/newsletter';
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
export function broadcastCap(channel: string, { messages }: Settings, config: Config): number {
  return Math.floor(((channel === 'mail' ? config.mailsPerDay : messages.dailyCap) * 3) / 4);
}

/** Why this person may not be sent it now. */
export async function refusalOf(
  db: Reader,
  { channel, subjectKind: kind, subjectId: id }: BroadcastRow,
  recipient: string,
  now: number,
): Promise<Phrase | undefined> {
  const { addresses, blocked } = await whoIsAt(db, recipient);
  if (blocked) return msg('You had blocked them.');
  const offers = [];
  if (channel !== 'mail') for (const phone of addresses) offers.push(await offersOf(db, phone));
  const agrees =
    channel === 'mail'
      ? (await findSubscriber(db, recipient)) && !(await hasLeftSince(db, recipient, addresses))
      : offers[0] === 'granted' && !offers.includes('stopped');
  if (!agrees) return msg('They asked for no more offers.');
  const told = await toldOf(db, { kind, id }, { at: now, within: DAY, only: addresses });
  return told.size > 0 ? msg('They had just been told about it.') : undefined;
}

async function obstacleTo(tx: Tx, message: MessageRow): Promise<Phrase | undefined> {
  const broadcast = await findBroadcast(tx, message.broadcastId ?? '');
  if (!broadcast || broadcast.stopped) return CANCELLED;
  const subject = { kind: broadcast.subjectKind, id: broadcast.subjectId };
  if (!(await readNews(tx, subject, tx.now))) return SUBJECT_GONE;
  return refusalOf(tx, broadcast, message.recipient, tx.now);
}

async function isOutOfRoom(config: Config, tx: Tx, { channel }: MessageRow): Promise<boolean> {
  const sent = await countSentSince(tx, startOfDay(dayOf(tx.now)), { codes: false, channel });
  return sent >= broadcastCap(channel, await readSettings(tx), config);
}

/**
 * The last check of a broadcast's message, just before it is handed over. `go` is given once for each
 * person, and notes her as told. Otherwise it gives what the message's job is to do.
 */
export async function admitBroadcast(
  config: Config,
  tx: Tx,
  message: MessageRow,
): Promise<'go' | JobOutcome> {
  await tx.lock(`${message.channel}-cap`);
  const obstacle = await obstacleTo(tx, message);
  const reason = obstacle ? storeWords(obstacle) : '';
  if (obstacle) await moveRecipient(tx, message, 'queued', { state: 'unsent', reason });
  else if (await isOutOfRoom(config, tx, message)) {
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
