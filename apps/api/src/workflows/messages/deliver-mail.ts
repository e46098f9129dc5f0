import { msg, t } from '@pallu/messages';
import type { Config } from '../../config';
import type { Shop } from '../../context';
import {
  findMessage,
  isWorthResending,
  MAIL_ATTEMPTS,
  moveMessage,
  moveRecipient,
  renderMail,
  requireMailer,
  type MessageRow,
  type MessageWords,
} from '../../modules/messages';
import { readSettings, type Settings } from '../../modules/site/settings';
import { fromJson } from '../../platform/db';
import { conflict, messageOf } from '../../platform/errors';
import { backoff, type JobOutcome } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { admitBroadcast } from './broadcast-gate';
import { readLetterhead } from './letterhead';
import { withdrawPieceNews } from './withdraw-piece-news';

const UNSENT: MessageRow['status'][] = ['queued', 'failed'];

export function senderOf({ mailFrom, shopUrl }: Config, { contact }: Settings): string {
  return mailFrom ?? (contact.email || `shop@${new URL(shopUrl).hostname}`);
}

export async function sendMail(running: Shop, to: string, mail: MessageWords): Promise<void> {
  const { db, config, mailer } = running;
  const settings = await readSettings(db);
  const { shop, contact } = settings;
  await requireMailer(mailer).send({
    from: { name: shop.name, address: senderOf(config, settings) },
    to,
    replyTo: mail.replyTo ?? (contact.email || undefined),
    subject: mail.subject,
    headers: mail.unsubscribe && {
      'List-Unsubscribe': `<${mail.unsubscribe.oneClickUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    ...renderMail(mail, shop.name, await readLetterhead(running)),
  });
}

/** At once, so that a refusal can be shown: a server may take the sign-in, and still refuse the sender. */
export async function sendTestMail(shop: Shop, to: string): Promise<void> {
  requireMailer(shop.mailer);
  const mail = { subject: t('A test mail'), paragraphs: [t('Your shop can send mail.')] };
  await sendMail(shop, to, mail).catch(async (error: unknown) => {
    const sender = senderOf(shop.config, await readSettings(shop.db));
    const reason = messageOf(error).slice(0, 300);
    throw conflict(
      'mail_refused',
      msg('The mail from {sender} did not go: {reason}', { sender, reason }),
    );
  });
}

/**
 * A lost offer does less harm than a repeated one. So it is marked as sent beforehand, goes again only
 * after a plain refusal, and never joins the failed mail that waits for the seller.
 */
async function deliverOnce(
  shop: Shop,
  message: MessageRow,
  mail: MessageWords,
): Promise<JobOutcome> {
  const { db, clock, log } = shop;
  const { id, recipient } = message;
  const verdict = await db.transact(async (tx) => {
    const admitted = await admitBroadcast(shop.config, tx, message);
    if (admitted === 'go')
      await moveMessage(tx, id, ['queued'], { status: 'sent', mail: null, sentAt: tx.now });
    return admitted;
  });
  if (verdict !== 'go') return verdict;
  try {
    await sendMail(shop, recipient, mail);
    return undefined;
  } catch (error) {
    const attempts = message.attempts + 1;
    log.warn({ attempts, reason: messageOf(error) }, 'A mail was not sent');
    const again = isWorthResending(error) && attempts < MAIL_ATTEMPTS;
    const reason = again ? '' : storeWords(msg('The mail server refused it, or did not answer.'));
    await db.transact(async (tx) => {
      await moveRecipient(tx, message, 'sent', { state: again ? 'queued' : 'unsent', reason });
      await moveMessage(tx, id, ['sent'], {
        ...{ attempts, reason, sentAt: null },
        ...(again ? { status: 'queued', mail: message.mail } : { status: 'dropped' }),
      });
    });
    return again ? { runAgainAt: clock.now() + backoff(attempts) } : undefined;
  }
}

export async function deliverMail(shop: Shop, messageId: string): Promise<JobOutcome> {
  const { db, clock, log } = shop;
  const note = (changes: Partial<MessageRow>): Promise<unknown> =>
    db.transact((tx) => moveMessage(tx, messageId, UNSENT, changes));
  const message = await findMessage(db, messageId);
  // Its recipient has been erased, or it was sent just before a crash.
  if (!message?.mail) return undefined;
  if (message.broadcastId) return deliverOnce(shop, message, fromJson(message.mail));
  if (message.waiterId && (await withdrawPieceNews(shop, [message.waiterId]))) return undefined;
  try {
    await sendMail(shop, message.recipient, fromJson(message.mail));
  } catch (error) {
    const [attempts, reason] = [message.attempts + 1, messageOf(error).replaceAll('\0', '')];
    log.warn({ attempts, reason }, 'A mail was not sent');
    await note({ status: 'failed', reason, attempts });
    return attempts < MAIL_ATTEMPTS ? { runAgainAt: clock.now() + backoff(attempts) } : undefined;
  }
  await note({ status: 'sent', reason: '', mail: null, sentAt: clock.now() });
  return undefined;
}
