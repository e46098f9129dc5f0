import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { lookupWithin, type AddressPolicy } from './public-network';

interface Call {
  method: string;
  headers: Headers;
  body?: Blob;
  signal: AbortSignal;
}

/** As `fetch`, which cannot be held to the IPs that were checked. A redirect is not followed. */
export async function guardedFetch(
  policy: AddressPolicy,
  link: string,
  { method, headers, body, signal }: Call,
): Promise<Response> {
  const url = new URL(link);
  const lookup = await lookupWithin(policy, url, signal);
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const all = { ...Object.fromEntries(headers), ...(body && { 'content-length': body.size }) };
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = send(url, { method, headers: all, lookup, signal, agent: false }, resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('Closed')));
    pipeline(Readable.from(body?.stream() ?? []), request).catch(reject);
  });
  const { statusCode: status = 0 } = answer;
  const isEmpty = [204, 205, 304].includes(status);
  if (isEmpty) answer.resume();
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- the command is checked with the browser's types, whose body is no async iterable
  return new Response(isEmpty ? null : (answer as unknown as ReadableStream), {
    status,
    headers: Object.entries(answer.headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
  });
}
