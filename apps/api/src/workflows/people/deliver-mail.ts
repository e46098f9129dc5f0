import type { Shop } from '../../context';
import { renderMail, requireMailer, type Mail } from '../../modules/people/notices';
import { readSettings } from '../../modules/site/settings';

export async function deliverMail({ db, config, mailer }: Shop, mail: Mail): Promise<void> {
  const { shop, contact } = await readSettings(db);
  const sender = config.mailFrom ?? (contact.email || `shop@${new URL(config.shopUrl).hostname}`);
  await requireMailer(mailer).send({
    from: { name: shop.name, address: sender },
    to: mail.to,
    replyTo: mail.replyTo ?? (contact.email || undefined),
    subject: mail.subject,
    ...renderMail(mail, shop.name),
  });
}
