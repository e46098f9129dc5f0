import { get as httpGet, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import { msg, type Words } from '@pallu/messages';
import { MAX_PICTURE_BYTES } from '@pallu/rules';
import type { FetchPicture } from '../modules/imports/products';
import { codeOf } from '../platform/db';
import { ShopError } from '../platform/errors';
import { checkedLookup, isPublicIp } from './public-network';

const MAX_REDIRECTS = 4;

export interface FetchPolicy {
  allows(ip: string): boolean;
  /** For the whole download, redirects included, in milliseconds. */
  timeLimit: number;
  maxBytes: number;
}

const PUBLIC_ONLY: FetchPolicy = {
  allows: isPublicIp,
  timeLimit: 20_000,
  maxBytes: MAX_PICTURE_BYTES,
};

function unfetched(words: Words): ShopError {
  return new ShopError(502, 'picture_link', words);
}

async function open(url: URL, policy: FetchPolicy, signal: AbortSignal): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol)) throw unfetched(msg('The link does not lead to a website.'));
  const lookup = await checkedLookup(url, signal, (ip) => policy.allows(ip));
  if (!lookup) throw unfetched(msg('The link does not lead to a public address.'));

  const get = url.protocol === 'https:' ? httpsGet : httpGet;
  const headers = {
    accept: 'image/webp,image/jpeg,image/png,image/*;q=0.5',
    // eslint-disable-next-line pallu/words -- a name
    'user-agent': 'Pallu',
  };
  return new Promise((resolve, reject) =>
    get(url, { lookup, agent: false, headers, signal }, resolve).on('error', reject),
  );
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of response as AsyncIterable<Buffer>) {
    size += part.length;
    if (size > maxBytes)
      throw unfetched(
        msg('The picture is larger than {megabytes} MB.', { megabytes: maxBytes / 1024 / 1024 }),
      );
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function download(link: string, policy: FetchPolicy, signal: AbortSignal): Promise<Buffer> {
  let url = new URL(link);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await open(url, policy, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return readBody(response, policy.maxBytes);
    response.destroy();
    if (statusCode >= 400 || !headers.location)
      throw unfetched(msg('The site answered {status}.', { status: statusCode }));
    url = new URL(headers.location, url);
  }
  throw unfetched(msg('The link redirects too often.'));
}

/** Fetches what a file links to, which may be anything: so never from the shop's own network. */
export function webPictures(overrides: Partial<FetchPolicy> = {}): FetchPicture {
  const policy = { ...PUBLIC_ONLY, ...overrides };
  return async (link) => {
    const signal = AbortSignal.timeout(policy.timeLimit);
    try {
      return await download(link, policy, signal);
    } catch (cause) {
      if (signal.aborted) throw unfetched(msg('The site took too long to answer.'));
      if (cause instanceof ShopError || !codeOf(cause)) throw cause;
      throw unfetched(msg('The site could not be reached ({reason}).', { reason: codeOf(cause) }));
    }
  };
}
