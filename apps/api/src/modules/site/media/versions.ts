import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PICTURE_WIDTHS } from '@pallu/rules';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Job } from '../../../platform/jobs';
import { readObject, type Bucket } from '../../../platform/storage';
import { writeWhole } from './files';
import { VERSION_NAME, versionNames } from './names';
import { makeJpeg, resizePicture } from './pictures';

/** Versions can always be made again, so they live apart and a backup leaves them out. */
const FOLDER = 'versions';
/** Enough for every card of several lots. */
const KEPT_BYTES = 12 * 1024 * 1024;

export const makeVersionsJob: Job<{ names: string[] }> = { kind: 'make-versions', maxAttempts: 3 };

interface Making {
  result: Promise<Buffer | undefined>;
  /** Whether each who asked is still waiting. */
  askers: (() => boolean)[];
}

/** The smaller sizes and the JPEGs of each picture. One that has not been made ahead is made when asked for. */
export class Versions {
  readonly #root: string;
  readonly #bucket: Bucket | undefined;
  readonly #locateOriginal: (name: string) => Promise<string | undefined>;
  readonly #kept = new LRUCache<string, Buffer>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ length }) => length || 1,
  });
  readonly #making = new Map<string, Making>();
  // An original is read only when its turn comes, so a queue of any length takes no memory.
  readonly #inTurn = pLimit(2);

  constructor(
    root: string,
    bucket: Bucket | undefined,
    locateOriginal: (name: string) => Promise<string | undefined>,
  ) {
    this.#root = root;
    this.#bucket = bucket;
    this.#locateOriginal = locateOriginal;
  }

  get isBusy(): boolean {
    return this.#inTurn.activeCount > 0;
  }

  /** Nothing if there is no such picture, or if all who wanted it left before its turn. */
  async read(name: string, isWaiting = () => true): Promise<Buffer | undefined> {
    const kept = this.#kept.get(name);
    if (kept) return kept;
    const content = await this.obtain(name, isWaiting);
    if (content) this.#kept.set(name, content);
    return content;
  }

  /** As `read`, without taking room in memory. */
  obtain(name: string, isWaiting = () => true): Promise<Buffer | undefined> {
    const askers: Making['askers'] = [];
    const making = this.#making.get(name) ?? {
      askers,
      result: this.#find(name, askers).finally(() => this.#making.delete(name)),
    };
    making.askers.push(isWaiting);
    this.#making.set(name, making);
    return making.result;
  }

  async removeOf(original: string): Promise<void> {
    for (const name of versionNames(original, [...PICTURE_WIDTHS, 'preview', 'feed'])) {
      this.#kept.delete(name);
      await this.#bucket?.delete(`${FOLDER}/${name}`);
      await rm(join(this.#root, FOLDER, name), { force: true });
    }
  }

  async #find(name: string, askers: Making['askers']): Promise<Buffer | undefined> {
    const [, base, width, use] = VERSION_NAME.exec(name) ?? [];
    if (!base) return undefined;
    const [file, key] = [join(this.#root, FOLDER, name), `${FOLDER}/${name}`];
    const here = await readFile(file).catch(() => undefined);
    if (here) return here;

    // It can be made here too, so a bucket that is down is no failure yet.
    const shared = this.#bucket && (await readObject(this.#bucket, key).catch(() => undefined));
    const original = shared ? undefined : await this.#locateOriginal(`${base}.webp`);
    const made =
      original === undefined
        ? undefined
        : await this.#inTurn(async () => {
            if (!askers.some((isWaiting) => isWaiting())) return undefined;
            const content = await readFile(original);
            if (width) return resizePicture(content, Number(width));
            return makeJpeg(content, use === 'feed' ? 'feed' : 'preview');
          });
    if (made) void this.#bucket?.put(key, made).catch(() => undefined);
    const content = made ?? shared;
    if (content) await writeWhole(file, content);
    return content;
  }
}
