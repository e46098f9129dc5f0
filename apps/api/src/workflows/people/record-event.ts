import type { Shop } from '../../context';
import { listStaff } from '../../modules/people/accounts';
import {
  addMessage,
  allowanceFor,
  audienceOf,
  contactOf,
  isSpent,
  orderOf,
  PRIORITIES,
  sendMailJob,
  wordEvent,
  type Hearer,
  type NewMessage,
  type ShopEvent,
  type Words,
} from '../../modules/people/notices';
import { toJson, type Tx } from '../../platform/db';
import { enqueue } from '../../platform/jobs';
import { toE164 } from '../../platform/phones';
import { sellerEmail } from './seller-email';

interface Telling {
  shop: Shop;
  tx: Tx;
  event: ShopEvent;
  hearer: Hearer;
  words: Words;
}

/** Gives the message's id, or nothing if its recipient has had enough for now. */
async function write(
  { shop, tx, event, hearer, words }: Telling,
  fields: Pick<NewMessage, 'channel' | 'recipient'> & Partial<NewMessage>,
): Promise<string | undefined> {
  const orderId = orderOf(event)?.id;
  const message = { event: event.type, hearer, orderId, subject: words.subject, ...fields };
  const allowance = shop.config.rateLimits ? allowanceFor(event, message) : undefined;
  if (!allowance || !(await isSpent(tx, allowance)))
    return addMessage(tx, { status: 'queued', ...message, allowance: allowance?.key });
  if (hearer === 'shopper' && orderId) {
    const reason = 'This shopper has had many messages about unpaid orders today.';
    await addMessage(tx, { ...message, status: 'dropped', reason });
  }
  return undefined;
}

async function mail(telling: Telling, to: string): Promise<boolean> {
  const { shop, tx, event, words } = telling;
  if (!shop.mailer || !to) return false;
  const messageId = await write(telling, { channel: 'mail', recipient: to });
  if (!messageId) return false;
  const priority = PRIORITIES[audienceOf(event.type).priority];
  await enqueue(tx, sendMailJob, { ...words, to, messageId }, { priority });
  return true;
}

async function tellShopper(telling: Telling, channels: readonly string[]): Promise<boolean> {
  const { name, email, phone } = contactOf(telling.event);
  const mailed = channels.includes('mail') && (await mail(telling, email));
  const recipient = toE164(phone);
  if (recipient && channels.some((channel) => channel !== 'mail')) {
    const words = toJson(telling.words);
    await write(telling, { channel: 'tap', recipient, name, words, status: 'waiting' });
  }
  return mailed;
}

async function tellStaff(telling: Telling, channels: readonly string[]): Promise<void> {
  const { shop, tx, event, hearer, words } = telling;
  const order = orderOf(event);
  if (order && channels.includes('screen')) {
    const text = words.brief ?? words.subject;
    tx.afterCommit(() => shop.realtime.tellStaff('orderWaits', { _id: order.id, text }));
  }
  if (!shop.mailer || !channels.includes('mail')) return;
  const emails =
    hearer === 'owner'
      ? (await listStaff(tx)).flatMap(({ role, email }) => (role === 'superadmin' ? email : []))
      : [await sellerEmail(tx)];
  for (const to of emails.filter(Boolean)) {
    if ((await mail(telling, to)) || event.type === 'too-much-to-tell') continue;
    await recordEvent(shop, tx, { type: 'too-much-to-tell' });
  }
}

/**
 * Writes a message for everyone who hears of the event, to be sent once the transaction commits.
 * `mailed` is whether the shopper gets a mail.
 */
export async function recordEvent(
  shop: Shop,
  tx: Tx,
  event: ShopEvent,
): Promise<{ mailed: boolean }> {
  const { shopper, staff, owner } = audienceOf(event.type);
  const to = (hearer: Hearer): Telling => {
    return { shop, tx, event, hearer, words: wordEvent(event, hearer, shop.config) };
  };
  const mailed = shopper !== undefined && (await tellShopper(to('shopper'), shopper));
  if (staff && !('byStaff' in event && event.byStaff)) await tellStaff(to('staff'), staff);
  if (owner) await tellStaff(to('owner'), owner);
  return { mailed };
}
