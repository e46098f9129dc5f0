import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '@pallu/rules';
import { LRUCache } from 'lru-cache';
import { sha256 } from '../../../platform/ids';
import type { Job } from '../../../platform/jobs';
import { loadSharp } from '../../../platform/sharp';
import { WorkerThread } from '../../../platform/worker';
import { readPixels, writeWhole } from '../../site/media';
import type readPicture from './marks.worker.js';

type Request = Parameters<typeof readPicture>[0];

export const markPicturesJob: Job<null> = { kind: 'mark-pictures', maxAttempts: Infinity };

/** A screenshot has more sizes, and closer ones, since its picture may be of any size. */
const STORED = { pixels: 110_000, sizes: 3, step: 2 ** (1 / 2), most: 100 };
const SCREENSHOT = { pixels: 320_000, sizes: 7, step: 2 ** (1 / 3), most: 1200 };
const BLUR = 1.6;
/** Raise it when a mark changes its meaning, and every picture is read again. */
const VERSION = 1;

async function requestFor(
  picture: Buffer,
  { pixels, sizes, step, most }: typeof STORED,
): Promise<Omit<Request, 'among'>> {
  const { data: whole, info: raw } = await readPixels(picture, pixels);
  const sharp = await loadSharp();
  const levels: Request['levels'] = [];
  for (let size = 0; size < sizes; size++) {
    const scale = step ** size;
    const [width, height] = [Math.ceil(raw.width / scale), Math.ceil(raw.height / scale)];
    const level = sharp(whole, { raw }).resize(width, height, { fit: 'fill' }).blur(BLUR);
    levels.push({ data: await level.raw().toBuffer(), width, height, scale });
  }
  return { levels, most };
}

function nameOf(url: string): string {
  return sha256(`${VERSION} ${url}`).slice(0, 20);
}

/** What pictures are recognised by: a small file for each, which can always be made again. They go by their stored URLs. */
export class PictureMarks {
  readonly #folder: string;
  readonly #thread = new WorkerThread<typeof readPicture>(
    new URL('./marks.worker.js', import.meta.url),
  );
  readonly #unreadable = new LRUCache<string, true>({ max: 10_000, ttl: HOUR });

  constructor(folder: string) {
    this.#folder = folder;
  }

  async unmarked(urls: string[]): Promise<string[]> {
    const marked = new Set(await this.#list());
    return urls.filter((url) => !marked.has(nameOf(url)) && !this.#unreadable.has(url));
  }

  /** A picture that is lost or damaged is passed over for an hour, so that it holds no other up. */
  async mark(url: string, content: Promise<Buffer>): Promise<void> {
    const request = await content.then((picture) => requestFor(picture, STORED)).catch(() => null);
    if (!request) return void this.#unreadable.set(url, true);
    const { marks } = await this.#thread.run({ ...request, among: [] });
    await writeWhole(join(this.#folder, nameOf(url)), Buffer.from(marks.buffer));
  }

  async keepOnly(urls: string[]): Promise<void> {
    const wanted = new Set(urls.map(nameOf));
    for (const name of await this.#list())
      if (!wanted.has(name)) await rm(join(this.#folder, name), { force: true });
  }

  /** Those that the screenshot may show, the likeliest first. */
  async findIn(screenshot: Buffer, urls: string[]): Promise<string[]> {
    const among = urls.map((url) => join(this.#folder, nameOf(url)));
    const request = await requestFor(screenshot, SCREENSHOT);
    const { scores } = await this.#thread.run({ ...request, among });
    return urls
      .map((url, index) => ({ url, score: scores[index] ?? 0 }))
      .filter(({ score }) => score > 0)
      .sort((left, right) => right.score - left.score)
      .map(({ url }) => url);
  }

  close(): Promise<void> {
    return this.#thread.end();
  }

  /** Without those that are still being written. */
  async #list(): Promise<string[]> {
    const names = await readdir(this.#folder).catch(() => []);
    return names.filter((name) => !name.includes('.'));
  }
}
