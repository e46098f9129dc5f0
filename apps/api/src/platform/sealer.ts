import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { msg } from '@pallu/messages';
import { conflict } from './errors';
import { newId, newToken } from './ids';

export const MIN_SECRETS_KEY_LENGTH = 32;

const CIPHER = 'aes-256-gcm';
const NONCE_LENGTH = 12;
const TAG = { authTagLength: 16 };

/**
 * Encrypts the secrets that the database holds, under a key that it does not: SECRETS_KEY, or a file
 * that is made at first need. The `owner`, such as a row's id, is authenticated too.
 */
export class Sealer {
  readonly #file: string;
  readonly #given: string | undefined;

  constructor({ dataDir, secretsKey }: { dataDir: string; secretsKey?: string }) {
    this.#file = join(dataDir, 'secrets.key');
    this.#given = secretsKey;
  }

  seal(owner: string, value: unknown): string {
    this.#ensureKey();
    const nonce = randomBytes(NONCE_LENGTH);
    const cipher = createCipheriv(CIPHER, this.#derive('seal'), nonce, TAG);
    const text = cipher.setAAD(Buffer.from(owner)).update(JSON.stringify(value));
    return Buffer.concat([nonce, text, cipher.final(), cipher.getAuthTag()]).toString('base64');
  }

  /** Nothing if the key is missing or another, as on a new machine. */
  open(owner: string, sealed: string): unknown {
    const bytes = Buffer.from(sealed, 'base64');
    const [nonce, tagAt] = [bytes.subarray(0, NONCE_LENGTH), -TAG.authTagLength];
    try {
      const decipher = createDecipheriv(CIPHER, this.#derive('seal'), nonce, TAG);
      decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(tagAt));
      const text = decipher.update(bytes.subarray(NONCE_LENGTH, tagAt));
      return JSON.parse(String(Buffer.concat([text, decipher.final()])));
    } catch {
      return undefined;
    }
  }

  /** A secret that nobody without the key can guess, and that is the same for the same occasion. */
  makeUp(occasion: string): string {
    this.#ensureKey();
    return this.#derive(`make-up:${occasion}`).toString('hex').slice(0, 32);
  }

  #derive(purpose: string): Buffer {
    const key = this.#given ?? this.#readKey();
    if (key.length < MIN_SECRETS_KEY_LENGTH)
      throw conflict(
        'unavailable',
        msg(
          'The file secrets.key is damaged or cannot be read. Please ask whoever runs your server.',
        ),
      );
    return createHmac('sha256', key).update(purpose).digest();
  }

  #readKey(): string {
    try {
      return readFileSync(this.#file, 'utf8').trim();
    } catch {
      return '';
    }
  }

  /** By a link, so that the file appears whole, and of two processes only one makes it. */
  #ensureKey(): void {
    if (this.#given ?? existsSync(this.#file)) return;
    const draft = `${this.#file}.${newId()}`;
    try {
      writeFileSync(draft, `${newToken()}${newToken()}\n`, { mode: 0o600, flush: true });
      linkSync(draft, this.#file);
    } catch (error) {
      if (!existsSync(this.#file)) throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
