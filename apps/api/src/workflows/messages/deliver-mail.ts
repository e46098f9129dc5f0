import type { Shop } from '../../context';
import {
  findMessage,
  MAIL_ATTEMPTS,
  moveMessage,
  renderMail,
  requireMailer,
  type MessageRow,
  type MessageWords,
} from '../../modules/messages';
import { readSettings } from '../../modules/site/settings';
import { fromJson } from '../../platform/db';
import { messageOf } from '../../platform/errors';
import { backoff, type JobOutcome } from '../../platform/jobs';
import { readLetterhead } from './letterhead';
import { withdrawPieceNews } from './withdraw-piece-news';

const UNSENT: MessageRow['status'][] = ['queued', 'failed'];

async function send(running: Shop, to: string, mail: MessageWords): Promise<void> {
  const { db, config, mailer } = running;
  const { shop, contact } = await readSettings(db);
  const sender = config.mailFrom ?? (contact.email || `shop@${new URL(config.shopUrl).hostname}`);
  await requireMailer(mailer).send({
    from: { name: shop.name, address: sender },
    to,
    replyTo: mail.replyTo ?? (contact.email || undefined),
    subject: mail.subject,
    ...renderMail(mail, shop.name, await readLetterhead(running)),
  });
}

export async function deliverMail(shop: Shop, messageId: string): Promise<JobOutcome> {
  const { db, clock, log } = shop;
  const note = (changes: Partial<MessageRow>): Promise<unknown> =>
    db.transact((tx) => moveMessage(tx, messageId, UNSENT, changes));
  const message = await findMessage(db, messageId);
  // Its recipient has been erased, or it was sent just before a crash.
  if (!message?.mail) return undefined;
  if (message.waiterId && (await withdrawPieceNews(shop, [message.waiterId]))) return undefined;
  try {
    await send(shop, message.recipient, fromJson(message.mail));
  } catch (error) {
    const [attempts, reason] = [message.attempts + 1, messageOf(error).replaceAll('\0', '')];
    log.warn({ attempts, reason }, 'A mail was not sent');
    await note({ status: 'failed', reason, attempts });
    return attempts < MAIL_ATTEMPTS ? { runAgainAt: clock.now() + backoff(attempts) } : undefined;
  }
  await note({ status: 'sent', reason: '', mail: null, sentAt: clock.now() });
  return undefined;
}
