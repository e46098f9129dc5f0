import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { toCsv, type Cell } from '../csv';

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

export function sendCsv(reply: FastifyReply, name: string, rows: Cell[][]): FastifyReply {
  return sendDownload(reply, { name, type: 'text/csv; charset=utf-8', content: toCsv(rows) });
}
