import type { Readable } from 'node:stream';
import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import type { FastifyReply } from 'fastify';
import { csvParts, type Rows } from '../csv';
import { streamOf } from './streams';

export interface Download {
  /** Letters, digits, dots and dashes only: it goes into a header. */
  name: string;
  type: string;
  content: string | Buffer | Readable;
}

export function sendDownload(reply: FastifyReply, { name, type, content }: Download): FastifyReply {
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename="${name}"`)
    .header('cache-control', 'no-store')
    .send(content);
}

/** Parts are made only as they are read, and so would be in the reader's language. */
async function* inEnglish(parts: AsyncGenerator<string>): AsyncGenerator<string> {
  const next = (): Promise<IteratorResult<string>> => inLanguage(ENGLISH, () => parts.next());
  for (let part = await next(); !part.done; part = await next()) yield part.value;
}

export function sendCsv(reply: FastifyReply, name: string, rows: Rows): FastifyReply {
  const content = streamOf(inEnglish(csvParts(rows)));
  return sendDownload(reply, { name, type: 'text/csv; charset=utf-8', content });
}
