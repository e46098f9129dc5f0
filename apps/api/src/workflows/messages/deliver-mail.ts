import type { Shop } from '../../context';
import {
  findMessage,
  moveMessage,
  renderMail,
  requireMailer,
  type Mail,
  type MessageRow,
} from '../../modules/messages';
import { readSettings } from '../../modules/site/settings';
import { readLetterhead } from './letterhead';
import { withdrawPieceNews } from './withdraw-piece-news';

const UNSENT: MessageRow['status'][] = ['queued', 'failed'];

async function send(running: Shop, mail: Mail): Promise<void> {
  const { db, config, mailer } = running;
  const { shop, contact } = await readSettings(db);
  const sender = config.mailFrom ?? (contact.email || `shop@${new URL(config.shopUrl).hostname}`);
  await requireMailer(mailer).send({
    from: { name: shop.name, address: sender },
    to: mail.to,
    replyTo: mail.replyTo ?? (contact.email || undefined),
    subject: mail.subject,
    ...renderMail(mail, shop.name, await readLetterhead(running)),
  });
}

export async function deliverMail(shop: Shop, mail: Mail): Promise<void> {
  const { db } = shop;
  const { messageId } = mail;
  if (!messageId) return send(shop, mail);
  const message = await findMessage(db, messageId);
  // Its recipient has been erased, or it was sent just before a crash.
  if (!message || !UNSENT.includes(message.status)) return;
  if (message.waiterId && (await withdrawPieceNews(shop, [message.waiterId]))) return;
  await send(shop, mail).catch(async (error: unknown) => {
    const reason = 'The mail server did not take it. See Failed mail.';
    await db.transact((tx) => moveMessage(tx, messageId, UNSENT, { status: 'failed', reason }));
    throw error;
  });
  await db.transact((tx) =>
    moveMessage(tx, messageId, UNSENT, { status: 'sent', reason: '', sentAt: tx.now }),
  );
}
