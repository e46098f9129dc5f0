import { ENGLISH, say, type Words } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import type { ErrorCode } from './error-codes';

/** A refusal that is fit to show to a person. The edge words it; `message` is for the log. `detail` joins the response's body. */
export class ShopError extends Error {
  readonly status: number;
  readonly code: ErrorCode;
  readonly words: Words;
  readonly detail: { fields?: Record<string, Words> } & Record<string, unknown>;

  constructor(status: number, code: ErrorCode, words: Words, detail: ShopError['detail'] = {}) {
    super(inLanguage(ENGLISH, () => say(words)));
    this.name = 'ShopError';
    this.status = status;
    this.code = code;
    this.words = words;
    this.detail = detail;
  }
}

export function invalid(field: string, words: Words): ShopError {
  return new ShopError(400, 'invalid', words, { fields: { [field]: words } });
}

export function notFound(words: Words): ShopError {
  return new ShopError(404, 'not_found', words);
}

export function conflict(code: ErrorCode, words: Words, detail?: ShopError['detail']): ShopError {
  return new ShopError(409, code, words, detail);
}

/** For a person to read. */
export function wordsOf(error: unknown): Words {
  return error instanceof ShopError ? error.words : messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An outside service answered with an HTTP status that is no success. */
export class ServiceFailure extends Error {
  override name = 'ServiceFailure';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Whether an HTTP status says that a service is down or busy, whatever it was asked. */
export function isOutageStatus(status: number): boolean {
  return status === 429 || status >= 500;
}
