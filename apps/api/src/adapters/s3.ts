import { msg } from '@pallu/messages';
import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { isOutageStatus, ShopError } from '../platform/errors';
import { BucketFailure, BucketOutage, type Bucket } from '../platform/storage';
import { guardedFetch } from './guarded-fetch';
import type { AddressPolicy } from './public-network';

const TIMEOUT = 15_000;
/** The slowest line that a large object is given time for, in bytes a millisecond. */
const SLOWEST = 100;
const LONGEST_DOWNLOAD = 60 * 60_000;

const xml = new XMLParser({ parseTagValue: false, isArray: (name) => name === 'Contents' });

/* eslint-disable pallu/words -- as S3 spells them */
const listingSchema = z.object({
  ListBucketResult: z.object({
    Contents: z.array(z.object({ Key: z.string() })).default([]),
    IsTruncated: z.string().optional(),
    NextContinuationToken: z.string().optional(),
  }),
});
/* eslint-enable pallu/words */

const REFUSALS = new Map([
  ['SignatureDoesNotMatch', msg('The storage bucket refused the secret. Check it and the region.')],
  ['InvalidAccessKeyId', msg('The storage bucket does not know that access key.')],
  [
    'AccessDenied',
    msg('The storage bucket does not allow that key to read, write, list and delete.'),
  ],
  ['NoSuchBucket', msg('The storage bucket does not exist. Create it first.')],
  ['RequestTimeTooSkewed', msg('The storage bucket says that this machine’s clock is wrong.')],
]);

/** `url` is https://key:secret@host/bucket/folder, with `?region=` unless it is us-east-1. */
export function s3Bucket(url: string, policy?: AddressPolicy): Bucket {
  const { origin, username, password, pathname, searchParams } = new URL(url);
  const [name = '', ...folders] = pathname.split('/').filter(Boolean);
  const base = folders.map((folder) => `${folder}/`).join('');
  const client = new AwsClient({
    accessKeyId: decodeURIComponent(username),
    secretAccessKey: decodeURIComponent(password),
    region: searchParams.get('region') ?? 'us-east-1',
    service: 's3',
  });

  /** Gives nothing for a missing key. Whoever calls tries again later, so this does not. */
  async function call(method: string, path: string, body?: Blob): Promise<Response | undefined> {
    const signed = await client.sign(`${origin}/${name}/${path}`, { method });
    const abort = new AbortController();
    const waiting = setTimeout(() => abort.abort(), TIMEOUT + (body?.size ?? 0) / SLOWEST);
    const signal = AbortSignal.any([abort.signal, AbortSignal.timeout(LONGEST_DOWNLOAD)]);
    const send = policy ? guardedFetch.bind(null, policy) : fetch;
    const response = await send(signed.url, { method, headers: signed.headers, body, signal })
      .catch((error: unknown) => {
        if (error instanceof ShopError) throw new BucketFailure(error.words);
        throw new BucketOutage(
          msg('The storage bucket did not answer. Try again in a few minutes.'),
        );
      })
      .finally(() => clearTimeout(waiting));
    if (response.ok) return response;
    const code = /<Code>(\w+)/.exec(await response.text().catch(() => ''))?.[1] ?? '';
    if (code === 'NoSuchKey') return undefined;
    const Failure = isOutageStatus(response.status) ? BucketOutage : BucketFailure;
    throw new Failure(
      REFUSALS.get(code) ??
        msg('The storage bucket answered {status}.', {
          status: `${response.status} ${code}`.trim(),
        }),
    );
  }

  return {
    async put(key, content) {
      const body = content instanceof Blob ? content : new Blob([new Uint8Array(content)]);
      await (await call('PUT', base + key, body))?.arrayBuffer();
    },

    get: (key) => call('GET', base + key),

    async list(folder) {
      const prefix = decodeURIComponent(`${base}${folder}/`);
      const keys: string[] = [];
      for (let token: string | undefined = ''; token !== undefined;) {
        const from: string = token && `&continuation-token=${encodeURIComponent(token)}`;
        const answer = await call(
          'GET',
          `?list-type=2&prefix=${encodeURIComponent(prefix)}${from}`,
        );
        const page = listingSchema.safeParse(xml.parse((await answer?.text()) ?? '')).data
          ?.ListBucketResult;
        if (!page)
          throw new BucketFailure(msg('The storage bucket did not answer as an S3 server does.'));
        keys.push(...page.Contents.map(({ Key }) => Key.slice(prefix.length)));
        token = page.IsTruncated === 'true' ? page.NextContinuationToken : undefined;
      }
      return keys;
    },

    async delete(key) {
      const answer = await call('DELETE', base + key);
      await answer?.arrayBuffer();
      return { isOnlyHidden: answer?.headers.get('x-amz-delete-marker') === 'true' };
    },
  };
}
