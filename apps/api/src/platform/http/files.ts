import type { Readable } from 'node:stream';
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

export function sendCsv(reply: FastifyReply, name: string, rows: Rows): FastifyReply {
  const content = streamOf(csvParts(rows));
  return sendDownload(reply, { name, type: 'text/csv; charset=utf-8', content });
}
