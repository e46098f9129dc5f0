import { msg, type Words } from '@pallu/messages';
import { ShopError } from '../errors';

/** Keys are paths below the bucket's own folder. Every call may throw `BucketFailure`. */
export interface Bucket {
  put(key: string, content: Buffer | Blob): Promise<void>;
  /** Nothing if there is no such key. */
  get(key: string): Promise<Response | undefined>;
  /** The keys in a folder, without the folder. */
  list(folder: string): Promise<string[]>;
  /** A bucket that keeps versions only hides the file. */
  delete(key: string): Promise<{ isOnlyHidden: boolean }>;
}

export class BucketFailure extends ShopError {
  constructor(words: Words) {
    super(502, 'bucket', words);
  }
}

/** It is down, busy or out of reach, which says nothing of the keys. */
export class BucketOutage extends BucketFailure {}

export async function readObject(bucket: Bucket, key: string): Promise<Buffer | undefined> {
  const bytes = await (await bucket.get(key))?.arrayBuffer().catch(() => {
    throw new BucketOutage(msg('The storage bucket broke off its answer.'));
  });
  return bytes && Buffer.from(bytes);
}
