import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  addMessage,
  allowanceFor,
  causeOf,
  hasCausedEnough,
  isSpent,
  orderOf,
  queueMail,
  type Recipient,
  type NewMessage,
  type ShopEvent,
  type MessageWords,
} from '../../modules/messages';
import { toJson, type Tx } from '../../platform/db';
import { storeWords } from '../../platform/stored-words';

/** One event, on its way to one kind of hearer. */
export interface Notification {
  shop: Shop;
  tx: Tx;
  event: ShopEvent;
  hearer: Recipient;
  words: MessageWords;
  locale?: string;
}

/** Gives the message's id, or nothing if its recipient has had enough for now, or its cause has caused enough. */
export async function writeMessage(
  { shop, tx, event, hearer, words, locale = '' }: Notification,
  fields: Pick<NewMessage, 'channel' | 'recipient'> & Partial<NewMessage>,
): Promise<string | undefined> {
  const orderId = orderOf(event)?.id;
  const waiterId = event.type === 'piece-back' ? event.waiterId : undefined;
  const message = {
    event: event.type,
    hearer,
    orderId,
    waiterId,
    broadcastId: event.type === 'broadcast' ? event.broadcastId : undefined,
    locale,
    subject: words.subject,
    ...fields,
  };
  const allowance = shop.config.rateLimits ? allowanceFor(event, message) : undefined;
  const cause = allowance && causeOf(event, message);
  const hasHadEnough = allowance && (await isSpent(tx, allowance));
  const isOver = hasHadEnough || (cause && (await hasCausedEnough(tx, cause, message.channel)));
  const counted = { ...message, allowance: allowance?.key };
  if (!isOver) return addMessage(tx, { status: 'queued', ...counted, cause });
  // She is told only once, and may be one of an honest crowd, so the seller can still send it by hand.
  if (!hasHadEnough && !orderId && message.channel === 'whatsapp' && !message.status)
    await addMessage(tx, { ...counted, channel: 'tap', status: 'waiting' });
  if (hearer === 'shopper' && orderId) {
    const reason = storeWords(
      msg('Not sent: there were too many messages about unpaid orders today.'),
    );
    await addMessage(tx, { ...message, status: 'dropped', reason, mail: null });
  }
  return undefined;
}

/** False if its recipient has had enough for now. */
export async function writeMail(notification: Notification, to: string): Promise<boolean> {
  const { tx, event, words } = notification;
  const messageId = await writeMessage(notification, {
    channel: 'mail',
    recipient: to,
    mail: toJson(words),
  });
  if (messageId) await queueMail(tx, event.type, messageId);
  return messageId !== undefined;
}
