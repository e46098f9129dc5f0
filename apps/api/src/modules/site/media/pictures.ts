import { msg, together } from '@pallu/messages';
import { MAX_PICTURE_SIDE } from '@pallu/rules';
import pLimit from 'p-limit';
import type { Metadata, OutputInfo } from 'sharp';
import { invalid, ShopError } from '../../../platform/errors';
import { sha256 } from '../../../platform/ids';
import { loadSharp } from '../../../platform/sharp';
import { heicToPng } from './heic';

/** An upright sRGB WebP with no metadata: the one form in which the shop keeps a picture. */
export interface Picture {
  content: Buffer;
  width: number;
  height: number;
  /** Its main colour, as six hex digits. */
  colour: string;
}

export interface PictureHost {
  /** Returns the URL to store. */
  savePicture(picture: Picture): Promise<string>;
  /** Throws unless an outside host takes the shop's keys. */
  check?(): Promise<void>;
}

/** Only a plain JPEG or PNG is read line by line. The rest are decoded whole, in six to eight bytes a pixel. */
const MAX_MEGAPIXELS = { streamed: 120, heic: 52, other: 30 };
const FORMATS = new Set(['jpeg', 'png', 'webp', 'heif', 'gif']);
const JPEG_SIZES = {
  preview: { width: 1200, height: 630 },
  feed: { width: 1000, height: 1000, fit: 'outside' },
} as const;
const WEBP_HEADERS = 20;
const UNREADABLE = msg(
  'This file is not a picture that the shop can read. Use JPEG, PNG, WebP or HEIC.',
);

// sharp shares Node's four worker threads with file reads and password hashing; leave them some.
const inTurn = pLimit(2);
// Decoding a picture whole can take some hundreds of megabytes.
const oneAtATime = pLimit(1);

/** A WebP that holds one plain picture, in a likely number of bytes, and nothing beside or after it. */
function isAlreadyClean(file: Buffer, { width, height }: Metadata): boolean {
  if (file.toString('latin1', 8, 16) !== 'WEBPVP8 ') return false;
  const isWholeFile = WEBP_HEADERS + file.readUInt32LE(16) === file.length;
  return (
    isWholeFile && file.length <= width * height && Math.max(width, height) <= MAX_PICTURE_SIDE
  );
}

function kindOf({ format, compression, isProgressive }: Metadata): keyof typeof MAX_MEGAPIXELS {
  if (compression === 'hevc') return 'heic';
  return ['jpeg', 'png'].includes(format) && !isProgressive ? 'streamed' : 'other';
}

async function toWebp(readable: Buffer, mark?: string): Promise<Buffer> {
  const sharp = await loadSharp();
  // Unless told otherwise, sharp converts to sRGB and drops all metadata, the location included.
  const webp = sharp(readable, { autoOrient: true, failOn: 'error' })
    .resize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 86, effort: 3 });
  if (mark) webp.withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="${mark}"/>`);
  return webp.toBuffer();
}

async function inspect(upload: Buffer): Promise<Metadata> {
  const sharp = await loadSharp();
  const about = await sharp(upload, { limitInputPixels: false }).metadata();
  if (!FORMATS.has(about.format)) throw invalid('file', UNREADABLE);
  const kind = kindOf(about);
  const most = MAX_MEGAPIXELS[kind];
  if (about.width * about.height > most * 1e6) {
    const advice = kind === 'other' && msg('Make it smaller, or save it as an ordinary JPEG.');
    throw invalid(
      'file',
      together([msg('This picture has more than {most} megapixels.', { most }), advice]),
    );
  }
  return about;
}

function decode<Result>(
  upload: Buffer,
  about: Metadata,
  read: (readable: Buffer) => Promise<Result>,
): Promise<Result> {
  const kind = kindOf(about);
  if (kind === 'streamed') return read(upload);
  return oneAtATime(async () =>
    read(kind === 'heic' ? await heicToPng(upload, about, MAX_PICTURE_SIDE) : upload),
  );
}

/** Refuses a file that is too large, or that `work` cannot read. */
async function withUpload<Result>(
  upload: Buffer,
  work: (about: Metadata) => Promise<Result>,
): Promise<Result> {
  // First, so that a broken installation is not blamed on the file.
  await loadSharp();
  return inTurn(async () => work(await inspect(upload))).catch((error: unknown) => {
    throw error instanceof ShopError ? error : invalid('file', UNREADABLE);
  });
}

async function describe(content: Buffer): Promise<Picture> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(content).metadata();
  const average = await sharp(content)
    .flatten({ background: '#fff' })
    .resize(1, 1, { fit: 'fill' })
    .raw()
    .toBuffer();
  return { content, width, height, colour: average.toString('hex', 0, 3) };
}

/**
 * A file is named by its content. With a `secret`, a mark made from it goes into the content, so that
 * nobody else can work the name out, even from the same photo.
 */
export function preparePicture(upload: Buffer, secret?: string): Promise<Picture> {
  const mark = secret && sha256(`picture ${secret}`);
  return withUpload(upload, async (about) => {
    if (!mark && isAlreadyClean(upload, about)) return describe(upload);
    return describe(await decode(upload, about, (readable) => toWebp(readable, mark)));
  });
}

/** Upright RGB, enlarged or shrunk to about so many pixels. */
export async function readPixels(
  upload: Buffer,
  pixels: number,
): Promise<{ data: Buffer; info: OutputInfo }> {
  const sharp = await loadSharp();
  return withUpload(upload, (about) => {
    const { width, height } = about;
    const longer = Math.sqrt((pixels * Math.max(width, height)) / Math.min(width, height));
    const side = Math.min(Math.round(longer), MAX_PICTURE_SIDE);
    return decode(upload, about, (readable) =>
      sharp(readable, { autoOrient: true, failOn: 'error' })
        .flatten({ background: '#fff' })
        .resize(side, side, { fit: 'inside' })
        .toColourspace('srgb')
        .raw()
        .toBuffer({ resolveWithObject: true }),
    );
  });
}

export async function resizePicture(content: Buffer, width: number): Promise<Buffer> {
  const sharp = await loadSharp();
  return inTurn(() =>
    sharp(content).resize({ width, withoutEnlargement: true }).webp({ quality: 72 }).toBuffer(),
  );
}

/** WhatsApp wants a wide JPEG of modest size for a link's preview, and Meta's catalogue takes no WebP. */
export async function makeJpeg(content: Buffer, use: keyof typeof JPEG_SIZES): Promise<Buffer> {
  const sharp = await loadSharp();
  return inTurn(() =>
    sharp(content)
      .flatten({ background: '#fff' })
      .resize(JPEG_SIZES[use])
      .jpeg({ quality: 72 })
      .toBuffer(),
  );
}
