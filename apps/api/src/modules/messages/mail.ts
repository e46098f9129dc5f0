import { escapeHtml } from '@pallu/rules';
import type { Tx } from '../../platform/db';
import { ShopError } from '../../platform/errors';
import { enqueue, type Job } from '../../platform/jobs';
import { priorityOf } from './audiences';
import type { EventType } from './events';
import type { Words } from './words';

export interface Mail extends Words {
  to: string;
  /** Missing from mail that an earlier release queued. */
  messageId?: string;
}

export interface Mailer {
  /** Signs in, and sends nothing. */
  check(): Promise<void>;
  send(message: {
    from: { name: string; address: string };
    to: string;
    replyTo?: string;
    subject: string;
    text: string;
    html: string;
  }): Promise<void>;
}

/** About five hours of retries. */
export const sendMailJob: Job<Mail> = { kind: 'send-mail', maxAttempts: 12 };

export function queueMail(tx: Tx, event: EventType, mail: Mail): Promise<void> {
  return enqueue(tx, sendMailJob, mail, { priority: priorityOf(event) });
}

/** For calls that exist only to send mail, and so must not pretend to. */
export function requireMailer(mailer: Mailer | undefined): Mailer {
  if (mailer) return mailer;
  const message = 'This shop is not set up to send email yet. Please contact the seller.';
  throw new ShopError(503, 'mail_not_configured', message);
}

export function renderMail(
  { paragraphs, action }: Mail,
  shopName: string,
  { accent, logoUrl }: { accent: string; logoUrl: string },
): { text: string; html: string } {
  const link = action ? [`${action.label}: ${action.url}`] : [];
  const button = action
    ? `<p><a href="${escapeHtml(action.url)}" style="display:inline-block;padding:12px 24px;background:${accent};color:#fff;text-decoration:none">${escapeHtml(action.label)}</a></p>`
    : '';
  const name = escapeHtml(shopName);
  const heading = logoUrl
    ? `<img src="${escapeHtml(logoUrl)}" alt="${name}" height="56" style="max-width:100%;object-fit:contain">`
    : name;
  const body = paragraphs.map((each) => `<p>${escapeHtml(each).replaceAll('\n', '<br>')}</p>`);
  return {
    text: [...paragraphs, ...link, shopName].join('\n\n'),
    html: `<div style="max-width:560px;margin:auto;padding:24px;background:#fff;color:#2A211C;font:16px/1.55 sans-serif"><h1 style="font:500 28px Georgia,serif;color:${accent}">${heading}</h1>${body.join('')}${button}</div>`,
  };
}
