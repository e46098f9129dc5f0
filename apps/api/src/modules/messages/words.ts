export interface Urls {
  shopUrl: string;
  adminUrl: string;
}

/** What is said of an event, on any channel. */
export interface Words {
  subject: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  replyTo?: string;
  /** All that a packer may read of it, where the subject does not serve: on a lock screen, or in the tap queue. */
  brief?: string;
}

/** As the seller would type it in a chat. */
export function chatText({ paragraphs, action }: Words, name: string): string {
  return [name ? `Hello ${name},` : 'Hello,', ...paragraphs, action?.url]
    .filter(Boolean)
    .join('\n\n');
}
