import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { PICTURE_WIDTHS } from '@pallu/rules';
import { sha256 } from '../../../platform/ids';

const PICTURE = '[0-9a-f]{20}-\\d{1,5}x\\d{1,5}-[0-9a-f]{6}';
const ORIGINAL = `${PICTURE}\\.webp|[0-9a-f]{20}\\.(?:mp4|webm|private\\.webp)`;

/** How the name of a shopper's own photo ends. */
export const PRIVATE_SUFFIX = '.private.webp';

export const ORIGINAL_NAME = new RegExp(`^(?:${ORIGINAL})$`);
export const VERSION_NAME = new RegExp(
  `^(${PICTURE})\\.(?:w(${PICTURE_WIDTHS.join('|')})\\.webp|(preview|feed)\\.jpg)$`,
);

/** The versions of a picture at these widths, where it is wider, and for these uses. A video has none. */
export function versionNames(original: string, sizes: (number | 'preview' | 'feed')[]): string[] {
  const [, base, ownWidth] = /^(\w+-(\d+)x.*)\.webp$/.exec(original) ?? [];
  if (!base) return [];
  return sizes.flatMap((size) => {
    if (typeof size === 'string') return `${base}.${size}.jpg`;
    return size < Number(ownWidth) ? `${base}.w${size}.webp` : [];
  });
}

/** Finds any mention of a file or of one of its versions, in a stored value or in the seller's own text. */
export const MENTION = /(?:^|.)\/media\/[0-9a-f]{20}[\w.-]*/gs;

/** What a file, its versions and a mention of either have in common. */
export function stemIn(nameOrMention: string): string {
  return /[0-9a-f]{20}/.exec(nameOrMention)?.[0] ?? '';
}

/** How the name of a file with this content begins. */
export function stemOf(content: Buffer): string {
  return sha256(content).slice(0, 20);
}

/** Whether a stored file is there, with the content that it was named for. */
export function isWhole(file: string): Promise<boolean> {
  return readFile(file).then(
    (content) => basename(file).startsWith(stemOf(content)),
    () => false,
  );
}

/** The shop's own files that a stored value names, alone or inside JSON. */
export function mediaNamesIn(stored: string): string[] {
  return stored.match(new RegExp(`(?<=(?:^|")/media/)(?:${ORIGINAL})`, 'g')) ?? [];
}
