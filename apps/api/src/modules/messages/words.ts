import { inLanguage } from '@pallu/messages/server';
import { ENGLISH, t } from '@pallu/messages';

export interface Urls {
  shopUrl: string;
  adminUrl: string;
}

/** What is said of an event, on any channel. */
export interface MessageWords {
  subject: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  replyTo?: string;
  /** For a mail's foot. A mail program posts to `oneClickUrl` from its own button. */
  unsubscribe?: { label: string; url: string; oneClickUrl: string };
  /** All that a packer may read of it, where the subject does not serve: on a lock screen, or in the tap queue. */
  brief?: string;
}

/** As the seller would type it in a chat. Every WhatsApp text that is sent by hand is made here. */
export function chatText(
  { paragraphs, action }: Pick<MessageWords, 'paragraphs' | 'action'>,
  name: string,
): string {
  return [name ? t('Hello {name},', { name }) : t('Hello,'), ...paragraphs, action?.url]
    .filter(Boolean)
    .join('\n\n');
}

/** Words `work` for a shopper with this `locale`. */
export function forShopper<Result>(locale: string, work: () => Result): Result {
  return inLanguage(locale || ENGLISH, work);
}
