import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readObject, type Bucket } from '../../../platform/storage';
import { exists, writeWhole } from './files';
import { isWhole, ORIGINAL_NAME, PRIVATE_SUFFIX, stemOf } from './names';
import type { Picture, PictureHost } from './pictures';
import { mediaPath } from './urls';
import { Versions } from './versions';

const IN_BUCKET = 'media';

/**
 * Pictures and videos, each named by its content, so it can be cached for ever. With a bucket they live
 * there, and the folder keeps a copy of those that this machine has used.
 */
export class MediaFolder implements PictureHost {
  readonly root: string;
  readonly versions: Versions;
  readonly #bucket: Bucket | undefined;
  readonly #fetching = new Map<string, Promise<boolean>>();

  constructor(root: string, bucket?: Bucket) {
    this.root = root;
    this.#bucket = bucket;
    this.versions = new Versions(root, bucket, (name) => this.locate(name));
  }

  savePicture({ content, width, height, colour }: Picture): Promise<string> {
    return this.#save(content, `-${width}x${height}-${colour}.webp`);
  }

  /** It has no versions, and no cache may keep it. */
  savePrivatePicture({ content }: Picture): Promise<string> {
    return this.#save(content, PRIVATE_SUFFIX);
  }

  saveVideo(content: Buffer, extension: 'mp4' | 'webm'): Promise<string> {
    return this.#save(content, `.${extension}`);
  }

  /** An original's file, or nothing. */
  async locate(name: string): Promise<string | undefined> {
    if (!ORIGINAL_NAME.test(name)) return undefined;
    const file = join(this.root, name);
    if (await exists(file)) return file;
    const fetching =
      this.#fetching.get(name) ?? this.#fetch(name).finally(() => this.#fetching.delete(name));
    this.#fetching.set(name, fetching);
    return (await fetching) ? file : undefined;
  }

  /** The originals on this machine, and those in the bucket. */
  async list(): Promise<{ here: string[]; inBucket: string[] }> {
    await mkdir(this.root, { recursive: true });
    const originals = (names: string[] = []): string[] =>
      names.filter((name) => ORIGINAL_NAME.test(name));
    return {
      here: originals(await readdir(this.root)),
      inBucket: originals(await this.#bucket?.list(IN_BUCKET)),
    };
  }

  /** False if the file here is damaged, or the bucket does not give it back as it was sent. */
  async sendToBucket(name: string): Promise<boolean> {
    const [file, key] = [join(this.root, name), `${IN_BUCKET}/${name}`];
    if (!this.#bucket || !(await isWhole(file))) return false;
    const content = await readFile(file);
    await this.#bucket.put(key, content);
    return (await readObject(this.#bucket, key))?.equals(content) ?? false;
  }

  /** With its versions. */
  async remove(name: string): Promise<void> {
    await this.versions.removeOf(name);
    await this.#bucket?.delete(`${IN_BUCKET}/${name}`);
    await rm(join(this.root, name), { force: true });
  }

  async #fetch(name: string): Promise<boolean> {
    const content = this.#bucket && (await readObject(this.#bucket, `${IN_BUCKET}/${name}`));
    if (!content || !name.startsWith(stemOf(content))) return false;
    await writeWhole(join(this.root, name), content);
    return true;
  }

  async #save(content: Buffer, suffix: string): Promise<string> {
    const name = stemOf(content) + suffix;
    const file = join(this.root, name);
    // First, so that no other machine is given a name that it cannot fetch.
    await this.#bucket?.put(`${IN_BUCKET}/${name}`, content);
    if (!(await isWhole(file))) await writeWhole(file, content);
    return mediaPath(name);
  }
}
