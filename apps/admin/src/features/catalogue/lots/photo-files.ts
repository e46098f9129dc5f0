import { MAX_PICTURE_SIDE } from '@pallu/rules';
import type { Shot } from './grouping';

/** Cameras write their notes at the start of the file, in JPEG and HEIC alike. */
const HEAD_BYTES = 128 * 1024;
const CAMERA_TIME = /(\d{4}):(\d\d):(\d\d) (\d\d:\d\d:\d\d)\0/g;

const SMALL_ENOUGH = 1024 * 1024;

/** Knows a photo by its content, so that picking it twice adds it once. */
export async function identify(file: File): Promise<Shot> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const hash = head.reduce((sum, byte) => Math.imul(sum ^ byte, 16_777_619), 2_166_136_261) >>> 0;
  // A phone's picker may date the file to the moment of picking. The earliest note is the shot's.
  const notes = [...new TextDecoder('latin1').decode(head).matchAll(CAMERA_TIME)];
  const times = notes
    .map(([, ...parts]) => Date.parse(`${parts.slice(0, 3).join('-')}T${parts[3] ?? ''}`))
    .filter((time) => time > 0);
  return {
    key: `${file.size}-${hash.toString(36)}`,
    takenAt: times.length > 0 ? Math.min(...times) : file.lastModified,
  };
}

/** No larger than the shop keeps it, which spares most of the upload. What cannot be shrunk goes as it is. */
export async function shrink(file: Blob): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH || file.type !== 'image/jpeg') return file;
  try {
    const photo = await createImageBitmap(file);
    const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(photo.width, photo.height));
    const canvas = new OffscreenCanvas(
      Math.round(photo.width * scale),
      Math.round(photo.height * scale),
    );
    const context = canvas.getContext('2d');
    if (!context) return file;
    context.imageSmoothingQuality = 'high';
    context.drawImage(photo, 0, 0, canvas.width, canvas.height);
    photo.close();
    const smaller = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
    return smaller.size < file.size ? smaller : file;
  } catch {
    return file;
  }
}
