import { crc32, deflateSync } from 'node:zlib';
import type { Metadata } from 'sharp';
import { loadSharp } from '../../../platform/sharp';
import { runInWorker } from '../../../platform/worker';
import type decodeHeic from './heic.worker.js';

// sharp can describe an iPhone's photo but has no licence to decode it. This decoder turns it upright.
const DECODE = new URL('./heic.worker.js', import.meta.url);

const PNG_HEADER_LENGTH = 33;
/** The box by which a file without a profile says that its colours are Display P3's. */
const P3_TAG = Buffer.from('colrnclx\x00\x0c', 'latin1');

async function profileOf(file: Buffer, { icc }: Metadata): Promise<Buffer | undefined> {
  if (icc || !file.subarray(0, 64 * 1024).includes(P3_TAG)) return icc;
  const sharp = await loadSharp();
  const sample = sharp({ create: { width: 1, height: 1, channels: 3, background: '#000' } });
  return (await sharp(await sample.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** Labels a PNG's pixels with a profile. Asking sharp to attach one would convert them instead. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPphoto\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([
    png.subarray(0, PNG_HEADER_LENGTH),
    chunk,
    png.subarray(PNG_HEADER_LENGTH),
  ]);
}

/** A HEIC photo as a PNG of at most `maxSide` pixels a side, with its colour profile. */
export async function heicToPng(file: Buffer, about: Metadata, maxSide: number): Promise<Buffer> {
  const { width, height, data } = await runInWorker<typeof decodeHeic>(DECODE, {
    file,
    side: maxSide,
  });
  const sharp = await loadSharp();
  const png = await sharp(data, { raw: { width, height, channels: 3 } })
    .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const profile = await profileOf(file, about);
  return profile ? withProfile(png, profile) : png;
}
