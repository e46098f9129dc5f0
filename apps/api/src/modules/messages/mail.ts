import { msg } from '@pallu/messages';
import { escapeHtml } from '@pallu/rules';
import type { Reader, Tx } from '../../platform/db';
import { ShopError } from '../../platform/errors';
import { dequeue, enqueue, type Job } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { priorityOf } from './audiences';
import type { EventType } from './events';
import type { MessageRow } from './tables';
import type { MessageWords } from './words';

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
    headers?: Record<string, string>;
  }): Promise<void>;
}

/** About five hours of retries. */
export const MAIL_ATTEMPTS = 12;

/** Only a nudge: the words, the tries and the failure are all on the message. */
export const sendMailJob: Job<{ messageId: string }> = { kind: 'send-mail', maxAttempts: Infinity };

export function queueMail(tx: Tx, event: EventType, messageId: string): Promise<void> {
  const options = { priority: priorityOf(event), dedupeKey: messageId };
  return enqueue(tx, sendMailJob, { messageId }, options);
}

/** Newest first. */
export function listFailedMail(db: Reader, limit: number): Promise<MessageRow[]> {
  return db
    .selectFrom('messages')
    .selectAll()
    .where('mail', 'is not', null)
    .where('status', '=', 'failed')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
}

async function changeFailedMail(
  tx: Tx,
  id: string,
  changes: Partial<MessageRow>,
): Promise<MessageRow | undefined> {
  const changed = await tx
    .updateTable('messages')
    .set(changes)
    .where('id', '=', id)
    .where('mail', 'is not', null)
    .where('status', '=', 'failed')
    .returningAll()
    .executeTakeFirst();
  if (changed) await dequeue(tx, sendMailJob, id);
  return changed;
}

/** False if it has been sent or dropped. */
export async function retryMail(tx: Tx, id: string): Promise<boolean> {
  const message = await changeFailedMail(tx, id, { status: 'queued', reason: '', attempts: 0 });
  if (message) await queueMail(tx, message.event, id);
  return message !== undefined;
}

/** False if it has been sent or dropped. */
export async function dropMail(tx: Tx, id: string): Promise<boolean> {
  const reason = storeWords(msg('It could not be sent, and was removed.'));
  return (await changeFailedMail(tx, id, { status: 'dropped', reason, mail: null })) !== undefined;
}

/** For calls that exist only to send mail, and so must not pretend to. */
export function requireMailer(mailer: Mailer | undefined): Mailer {
  if (mailer) return mailer;
  const message = msg('This shop is not set up to send email yet. Please contact the seller.');
  throw new ShopError(503, 'mail_not_configured', message);
}

/** Whether a failure shows that the server has not taken the mail, and may take it later. */
export function isWorthResending(error: unknown): boolean {
  const { responseCode, syscall = '' } = Object(error) as {
    responseCode?: number;
    syscall?: string;
  };
  return responseCode ? responseCode < 500 : ['connect', 'getaddrinfo'].includes(syscall);
}

export function renderMail(
  { paragraphs, action, unsubscribe }: MessageWords,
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
  const wayOut = unsubscribe ? [`${unsubscribe.label}: ${unsubscribe.url}`] : [];
  const foot = unsubscribe
    ? `<p style="font-size:14px"><a href="${escapeHtml(unsubscribe.url)}" style="color:#6B5E54">${escapeHtml(unsubscribe.label)}</a></p>`
    : '';
  return {
    text: [...paragraphs, ...link, shopName, ...wayOut].join('\n\n'),
    html: `<div style="max-width:560px;margin:auto;padding:24px;background:#fff;color:#2A211C;font:16px/1.55 sans-serif"><h1 style="font:500 28px Georgia,serif;color:${accent}">${heading}</h1>${body.join('')}${button}${foot}</div>`,
  };
}
