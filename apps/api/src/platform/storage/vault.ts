import {
  createCipheriv,
  createDecipheriv,
  randomBytes,
  scrypt,
  type DecipherGCM,
} from 'node:crypto';
import { createReadStream, createWriteStream, openAsBlob } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';
import { msg } from '@pallu/messages';
import { ShopError } from '../errors';
import { BucketFailure, type Bucket } from './bucket';

const CIPHER = 'aes-256-gcm';
const NONCE_LENGTH = 12;
const TAG_LENGTH = 16;
// eslint-disable-next-line pallu/words -- a key is derived from it
const SALT = 'pallu backup 1';

type Chunks = AsyncIterable<Uint8Array>;

class SealBroken extends ShopError {
  constructor(key: string) {
    super(
      502,
      'bucket',
      msg(
        'The bucket’s file “{key}” cannot be opened: BACKUP_KEY is wrong, or the file is damaged.',
        { key },
      ),
    );
  }
}

/**
 * A bucket whose objects are encrypted: a nonce, the AES-256-GCM text, and its tag. The object's key is
 * authenticated too, so one cannot be passed off as another.
 */
export class Vault {
  readonly bucket: Bucket;
  readonly #secret: Promise<Buffer>;

  constructor(bucket: Bucket, passphrase: string) {
    this.bucket = bucket;
    this.#secret = promisify<string, string, number, Buffer>(scrypt)(passphrase, SALT, 32);
  }

  async put(key: string, content: Buffer | string): Promise<void> {
    await this.bucket.put(key, await buffer(this.#seal(key, Readable.from(Buffer.from(content)))));
  }

  async get(key: string): Promise<Buffer | undefined> {
    const sealed = (await this.bucket.get(key))?.body;
    return sealed ? buffer(this.#open(key, sealed)) : undefined;
  }

  /** Compressed, and through a file beside it, since a bucket must be told the length first. */
  async putFile(key: string, file: string): Promise<void> {
    const sealed = `${file}.sealed`;
    try {
      await pipeline(
        createReadStream(file),
        createGzip(),
        (chunks: Chunks) => this.#seal(key, chunks),
        createWriteStream(sealed),
      );
      await this.bucket.put(key, await openAsBlob(sealed));
    } finally {
      await rm(sealed, { force: true });
    }
  }

  async getFile(key: string, file: string): Promise<void> {
    const sealed = (await this.bucket.get(key))?.body;
    if (!sealed) throw new BucketFailure(msg('The storage bucket has no {file}.', { file: key }));
    await pipeline(this.#open(key, sealed), createGunzip(), createWriteStream(file)).catch(
      (error: unknown) => {
        // Damage shows as a broken gzip stream before the tag is reached.
        throw error instanceof Error && 'code' in error && String(error.code).startsWith('Z_')
          ? new SealBroken(key)
          : error;
      },
    );
  }

  async *#seal(key: string, chunks: Chunks): AsyncGenerator<Buffer> {
    const nonce = randomBytes(NONCE_LENGTH);
    const cipher = createCipheriv(CIPHER, await this.#secret, nonce).setAAD(Buffer.from(key));
    yield nonce;
    for await (const chunk of chunks) yield cipher.update(chunk);
    yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
  }

  async *#open(key: string, chunks: Chunks): AsyncGenerator<Buffer> {
    const secret = await this.#secret;
    const begin = (nonce: Buffer): DecipherGCM =>
      createDecipheriv(CIPHER, secret, nonce).setAAD(Buffer.from(key));
    let decipher: DecipherGCM | undefined;
    // The last bytes are held back, as they may be the tag.
    let held = Buffer.of();
    for await (const chunk of chunks) {
      held = Buffer.concat([held, chunk]);
      if (held.length < NONCE_LENGTH + TAG_LENGTH) continue;
      const start = decipher ? 0 : NONCE_LENGTH;
      decipher ??= begin(held.subarray(0, start));
      yield decipher.update(held.subarray(start, -TAG_LENGTH));
      held = held.subarray(-TAG_LENGTH);
    }
    if (!decipher) throw new SealBroken(key);
    try {
      const rest = decipher.update(held.subarray(0, -TAG_LENGTH));
      yield Buffer.concat([rest, decipher.setAuthTag(held.subarray(-TAG_LENGTH)).final()]);
    } catch {
      throw new SealBroken(key);
    }
  }
}
