import { inLanguage } from '@pallu/messages/server';
import { msg, say, type Words } from '@pallu/messages';
import { MAX_PICTURE_BYTES, UNEXPLAINED } from '@pallu/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { codeOf } from '../db';
import type { ErrorCode } from '../error-codes';
import { ShopError } from '../errors';
import { languageOf } from './language';

export const MAX_BODY_BYTES = 1024 * 1024;

const KNOWN_FAILURES: [pattern: RegExp, status: number, code: ErrorCode, words: Words][] = [
  [/^FST_ERR_CTP_BODY_TOO_LARGE$/, 413, 'too_large', msg('The request is larger than 1 MB.')],
  [
    /^FST_REQ_FILE_TOO_LARGE$/,
    413,
    'too_large',
    msg('The file is larger than {megabytes} MB.', { megabytes: MAX_PICTURE_BYTES / 1024 / 1024 }),
  ],
  [/^FST_ERR_CTP_INVALID_JSON_BODY$/, 400, 'invalid', msg('The request is not valid JSON.')],
  [
    /^FST_ERR_CTP_INVALID_MEDIA_TYPE$/,
    415,
    'invalid',
    msg('Send the request as application/json.'),
  ],
  [/^FST_ERR_BAD_URL$/, 400, 'invalid', msg('The address is not encoded properly.')],
  [
    /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)$/,
    507,
    'disk_full',
    msg("The shop's disk is full, so nothing was saved. Please try again later."),
  ],
  [
    /^DATABASE_HELD$/,
    503,
    'paused',
    msg('The shop is paused for maintenance, so nothing was saved. Please try again in a minute.'),
  ],
  [
    /^(SQLITE_BUSY.*|ECONNREFUSED|ECONNRESET|EPIPE|08...|57P0.|53300|40P01)$/,
    503,
    'unavailable',
    msg('The shop cannot reach its database just now. Please try again in a moment.'),
  ],
];

function toShopError(error: unknown): ShopError {
  if (error instanceof ShopError) return error;
  const known = KNOWN_FAILURES.find(([pattern]) => pattern.test(codeOf(error)));
  if (known) return new ShopError(known[1], known[2], known[3]);
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500) {
    return new ShopError(Number(error.statusCode), 'invalid', error.message);
  }
  return new ShopError(500, 'internal', UNEXPLAINED);
}

export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, words, detail } = toShopError(error);
  const fields = Object.entries(detail.fields ?? {});
  // A form words these again, with its own label for the field.
  const phrases = fields.filter(([, each]) => typeof each === 'object' && each.params?.field);
  const worded = inLanguage(languageOf(request), () => ({
    message: say(words),
    fields: detail.fields && Object.fromEntries(fields.map(([path, each]) => [path, say(each)])),
    phrases: request.headers.origin && phrases.length > 0 ? Object.fromEntries(phrases) : undefined,
  }));
  if (status >= 500) request.log.error({ err: error }, 'The request failed');
  if (typeof detail.retryAfter === 'number') reply.header('retry-after', detail.retryAfter);
  void reply
    .code(status)
    .header('cache-control', 'no-store')
    .type('application/json')
    .send(JSON.stringify({ code, ...detail, ...worded }));
}
