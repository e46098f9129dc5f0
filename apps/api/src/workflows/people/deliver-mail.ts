import type { Shop } from '../../context';
import {
  findMessage,
  moveMessage,
  renderMail,
  requireMailer,
  type Mail,
} from '../../modules/people/notices';
import { readSettings } from '../../modules/site/settings';

export async function deliverMail({ db, config, mailer }: Shop, mail: Mail): Promise<void> {
  const { messageId } = mail;
  // It was sent just before a crash, or its recipient has been erased.
  if (messageId && (await findMessage(db, messageId))?.status !== 'queued') return;
  const { shop, contact } = await readSettings(db);
  const sender = config.mailFrom ?? (contact.email || `shop@${new URL(config.shopUrl).hostname}`);
  await requireMailer(mailer).send({
    from: { name: shop.name, address: sender },
    to: mail.to,
    replyTo: mail.replyTo ?? (contact.email || undefined),
    subject: mail.subject,
    ...renderMail(mail, shop.name),
  });
  if (messageId)
    await db.transact((tx) =>
      moveMessage(tx, messageId, ['queued'], { status: 'sent', sentAt: tx.now }),
    );
}
