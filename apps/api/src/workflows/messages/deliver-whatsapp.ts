import { ENGLISH, msg, type Phrase } from '@pallu/messages';
import { dayOf, HOUR, MINUTE, startOfDay } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  addMessage,
  consentNeededFor,
  consentOf,
  countSentSince,
  fillTemplate,
  findMessage,
  approvedLanguage,
  MessengerFailure,
  moveMessage,
  moveRecipient,
  obeyPhone,
  queueMail,
  STOPPED,
  templateFor,
  type ChatContent,
  type MessageRow,
} from '../../modules/messages';
import { readOrders } from '../../modules/orders';
import { readSettings } from '../../modules/site/settings';
import { fromJson, type Reader, type Tx } from '../../platform/db';
import type { JobOutcome } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { admitBroadcast } from './broadcast-gate';
import { followOrder } from './follow-order';
import { reportTrouble, syncTemplatesSoon } from './whatsapp-account';
import { withdrawPieceNews } from './withdraw-piece-news';

/** How long a receipt may take to show that a message with no answer did go. */
const WAIT_FOR_RECEIPT = 15 * MINUTE;
const KEEP_TRYING = { code: 3 * MINUTE, other: HOUR };

/** Mails a message that WhatsApp did not take, unless it was mailed, and leaves it for a tap where that can help. */
export async function fallBack(
  shop: Shop,
  tx: Tx,
  { id, event }: MessageRow,
  { kind, words: reason }: MessengerFailure,
): Promise<void> {
  // A code, or an answer to what the shopper wrote, is of no use later or by another way.
  // A broadcast would bury the orders' messages in the tap queue.
  const canWait = consentNeededFor(event) !== undefined && event !== 'broadcast';
  const byHand = canWait && kind !== 'unreachable' && kind !== 'no-marketing';
  const failed = await moveMessage(tx, id, ['queued', 'sending', 'sent'], {
    reason: storeWords(reason),
    ...(byHand ? { channel: 'tap', status: 'waiting' } : { status: 'failed' }),
    ...(kind !== 'unanswered' && { sentAt: null }),
  });
  if (!failed) return;
  if (kind !== 'unanswered')
    await moveRecipient(tx, failed, 'sent', { state: 'unsent', reason: failed.reason });
  const { recipient, fallbackEmail: to, words, orderId, waiterId, subject, hearer } = failed;
  if (shop.mailer && to && words) {
    const mail = { event, hearer, orderId, waiterId, subject, recipient: to, mail: words };
    const messageId = await addMessage(tx, { ...mail, channel: 'mail', status: 'queued' });
    await queueMail(tx, event, messageId);
  }
  if (kind === 'no-marketing') await obeyPhone(tx, recipient, { marketing: 'stopped' }, tx.now);
  if (kind === 'template') await syncTemplatesSoon(tx);
  if (kind === 'template' || kind === 'account') await reportTrouble(shop, tx, reason);
  await followOrder(shop, tx, orderId);
}

/** Codes are counted apart, so that a flood of either kind cannot stop the other. */
export async function isCapReached(db: Reader, now: number, codes: boolean): Promise<boolean> {
  const { dailyCap } = (await readSettings(db)).messages;
  return (await countSentSince(db, startOfDay(dayOf(now)), { codes })) >= dailyCap;
}

async function obstacleTo(
  shop: Shop,
  tx: Tx,
  { event, locale }: MessageRow,
): Promise<Phrase | undefined> {
  if (!shop.messenger) return msg('WhatsApp is no longer set up.');
  if (!(await approvedLanguage(tx, event, locale)))
    return msg('WhatsApp has not approved its template.');
  await tx.lock('whatsapp-cap');
  if (await isCapReached(tx, tx.now, event === 'sign-in-code'))
    return msg("Today's limit of automatic messages was reached.");
  return undefined;
}

/** Marks it as handed over before it is, so that neither a crash nor another process sends it again. */
async function claim(shop: Shop, tx: Tx, message: MessageRow): Promise<MessageRow | undefined> {
  const purpose = consentNeededFor(message.event);
  if (purpose && (await consentOf(tx, message.recipient))[purpose] !== 'granted') {
    await moveMessage(tx, message.id, ['queued'], { status: 'dropped', reason: STOPPED });
    return undefined;
  }
  const obstacle = await obstacleTo(shop, tx, message);
  if (!obstacle)
    return moveMessage(tx, message.id, ['queued'], { status: 'sending', sentAt: tx.now });
  await fallBack(shop, tx, message, new MessengerFailure('refused', obstacle));
  return undefined;
}

async function contentOf(db: Reader, message: MessageRow, code = ''): Promise<ChatContent> {
  const template = templateFor(message.event);
  const language = (await approvedLanguage(db, message.event, message.locale)) ?? ENGLISH;
  if (!message.words) return { kind: 'code', template: template?.name ?? '', language, code };
  const shopName = (await readSettings(db)).shop.name;
  const [order] = message.orderId ? await readOrders(db, [message.orderId]) : [];
  return fillTemplate(template, fromJson(message.words), {
    shopName,
    orderNumber: order?.number,
    messageId: message.id,
    language,
  });
}

async function afterFailure(
  shop: Shop,
  message: MessageRow,
  failure: MessengerFailure,
): Promise<JobOutcome> {
  const now = shop.clock.now();
  if (failure.kind === 'unanswered') return { runAgainAt: now + WAIT_FOR_RECEIPT };
  const age = now - message.createdAt;
  const isWorthRetrying =
    failure.kind === 'busy' && age < KEEP_TRYING[message.words ? 'other' : 'code'];
  await shop.db.transact(async (tx) => {
    if (!isWorthRetrying) return fallBack(shop, tx, message, failure);
    if (await moveMessage(tx, message.id, ['sending'], { status: 'queued', sentAt: null }))
      await moveRecipient(tx, message, 'sent', { state: 'queued' });
    await followOrder(shop, tx, message.orderId);
  });
  return isWorthRetrying ? { runAgainAt: now + Math.max(15_000, age) } : undefined;
}

async function awaitReceipt(shop: Shop, message: MessageRow): Promise<JobOutcome> {
  const runAgainAt = (message.sentAt ?? 0) + WAIT_FOR_RECEIPT;
  if (shop.clock.now() < runAgainAt) return { runAgainAt };
  const reason = msg('WhatsApp did not say whether it went, so the shopper may have it already.');
  await shop.db.transact(async (tx) => {
    if (await moveMessage(tx, message.id, ['sending'], { reason: storeWords(reason) }))
      await fallBack(shop, tx, message, new MessengerFailure('unanswered', reason));
  });
  return undefined;
}

/** WhatsApp has no idempotency key, so a message goes again only after a plain refusal. */
export async function deliverWhatsApp(
  shop: Shop,
  { messageId, code }: { messageId: string; code?: string },
): Promise<JobOutcome> {
  const { db, messenger } = shop;
  const seen = await findMessage(db, messageId);
  if (seen?.status === 'sending') return awaitReceipt(shop, seen);
  if (seen?.status !== 'queued') return undefined;
  if (seen.waiterId && (await withdrawPieceNews(shop, [seen.waiterId]))) return undefined;
  const { message, outcome } = await db.transact(async (tx) => {
    const verdict = seen.broadcastId ? await admitBroadcast(shop.config, tx, seen) : 'go';
    return verdict === 'go' ? { message: await claim(shop, tx, seen) } : { outcome: verdict };
  });
  if (!message || !messenger) return outcome;
  try {
    const content = await contentOf(db, message, code);
    const providerId = await messenger.send(message.recipient, content, messageId);
    await db.transact((tx) =>
      moveMessage(tx, messageId, ['sending'], { status: 'sent', providerId }),
    );
    return undefined;
  } catch (error) {
    if (error instanceof MessengerFailure) return afterFailure(shop, message, error);
    throw error;
  }
}
