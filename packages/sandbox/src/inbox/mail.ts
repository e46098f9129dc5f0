import type { Readable } from 'node:stream';
import { randomUUID } from 'node:crypto';
import { simpleParser } from 'mailparser';

export interface Mail {
  id: string;
  receivedAt: string;
  /** As the From header gives it, with the name if there is one. */
  from: string;
  /** Every email that it was delivered to, blind copies included. */
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  attachments: { filename: string; contentType: string; base64: string }[];
}

export async function readMail(source: Readable, to: string[]): Promise<Mail> {
  const parsed = await simpleParser(source);
  const headers = parsed.headerLines.map(({ key, line }): [string, string] => [
    key,
    line
      .slice(key.length + 1)
      .replace(/\r?\n/g, '')
      .trim(),
  ]);
  return {
    id: randomUUID(),
    receivedAt: new Date().toISOString(),
    from: parsed.from?.text ?? '',
    to,
    subject: parsed.subject ?? '',
    text: parsed.text ?? '',
    html: parsed.html || '',
    headers: Object.fromEntries(headers),
    attachments: parsed.attachments.map(({ filename = 'attachment', contentType, content }) => ({
      filename,
      contentType,
      base64: content.toString('base64'),
    })),
  };
}
