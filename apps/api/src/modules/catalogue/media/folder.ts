import { access, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../../../platform/ids';
import { isWhole, ORIGINAL_NAME, stemOf, VERSION_NAME } from './names';
import { makeJpeg, resizePicture, type Picture, type PictureHost } from './pictures';
import { mediaPath } from './urls';

/** Versions can always be made again, so they live apart and a backup leaves them out. */
const VERSIONS_FOLDER = 'versions';

function exists(file: string): Promise<boolean> {
  return access(file).then(
    () => true,
    () => false,
  );
}

async function writeWhole(file: string, content: Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.${newId()}.partial`;
  try {
    await writeFile(partial, content, { flush: true });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Pictures and videos on disk. Each is named by its content, so it can be cached for ever. */
export class MediaFolder implements PictureHost {
  readonly root: string;
  readonly #beingMade = new Map<string, Promise<void>>();

  constructor(root: string) {
    this.root = root;
  }

  savePicture({ content, width, height, colour }: Picture): Promise<string> {
    return this.#save(content, `-${width}x${height}-${colour}.webp`);
  }

  saveVideo(content: Buffer, extension: 'mp4' | 'webm'): Promise<string> {
    return this.#save(content, `.${extension}`);
  }

  /** A file's path below `root`, or nothing. A resized version is made when first asked for. */
  async locate(name: string): Promise<string | undefined> {
    if (ORIGINAL_NAME.test(name)) return (await exists(join(this.root, name))) ? name : undefined;
    const [, base, width, use] = VERSION_NAME.exec(name) ?? [];
    if (!base) return undefined;
    const path = join(VERSIONS_FOLDER, name);
    if (await exists(join(this.root, path))) return path;
    const original = join(this.root, `${base}.webp`);
    if (!(await exists(original))) return undefined;

    const making =
      this.#beingMade.get(name) ??
      readFile(original)
        .then((content) =>
          width
            ? resizePicture(content, Number(width))
            : makeJpeg(content, use === 'feed' ? 'feed' : 'preview'),
        )
        .then((version) => writeWhole(join(this.root, path), version))
        .finally(() => this.#beingMade.delete(name));
    this.#beingMade.set(name, making);
    await making;
    return path;
  }

  async #save(content: Buffer, suffix: string): Promise<string> {
    const name = stemOf(content) + suffix;
    const file = join(this.root, name);
    if (!(await isWhole(file))) await writeWhole(file, content);
    return mediaPath(name);
  }
}
