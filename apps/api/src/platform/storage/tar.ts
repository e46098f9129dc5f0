import { createReadStream } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';

// Plain files in the ustar format, which, unlike a zip's, has a length that is known beforehand.

const BLOCK = 512;
const [MODE, SIZE, TIME, CHECKSUM, TYPE, MAGIC] = [100, 124, 136, 148, 156, 257];

export interface TarEntry {
  /** At most 100 bytes. */
  name: string;
  size: number;
  read: () => AsyncIterable<Buffer>;
}

const padded = (size: number): number => Math.ceil(size / BLOCK) * BLOCK;

function headerOf({ name, size }: TarEntry, time: number): Buffer {
  const header = Buffer.alloc(BLOCK);
  const put = (at: number, value: number, digits: number): number =>
    header.write(value.toString(8).padStart(digits, '0'), at);
  header.write(name, 0, MODE);
  put(MODE, 0o600, 7);
  put(SIZE, size, 11);
  put(TIME, Math.floor(time / 1000), 11);
  put(TYPE, 0, 1);
  header.write('ustar\u000000', MAGIC);
  header.fill(' ', CHECKSUM, TYPE);
  const checksum = header.reduce((total, byte) => total + byte, 0);
  put(CHECKSUM, checksum, 7);
  return header;
}

export function tarLength(entries: TarEntry[]): number {
  return entries.reduce((total, { size }) => total + BLOCK + padded(size), 2 * BLOCK);
}

/** `beforeEnd` runs once all but the closing blocks have been taken. */
export async function* writeTar(
  entries: TarEntry[],
  time: number,
  beforeEnd: () => Promise<void>,
): AsyncGenerator<Buffer> {
  for (const entry of entries) {
    yield headerOf(entry, time);
    yield* entry.read();
    yield Buffer.alloc(padded(entry.size) - entry.size);
  }
  await beforeEnd();
  yield Buffer.alloc(2 * BLOCK);
}

/** Writes each entry to the path that `placeOf` gives it, if any. False if the file is no tar, or is cut short. */
export async function unpackTar(
  file: string,
  placeOf: (name: string) => string | undefined,
): Promise<boolean> {
  const handle = await open(file);
  try {
    for (let start = BLOCK; ; start += BLOCK) {
      const header = Buffer.alloc(BLOCK);
      if ((await handle.read(header, 0, BLOCK, start - BLOCK)).bytesRead < BLOCK) return false;
      if (header.every((byte) => byte === 0)) return true;
      const size = parseInt(header.toString('latin1', SIZE, TIME), 8);
      if (header.toString('latin1', MAGIC, MAGIC + 5) !== 'ustar' || !(size >= 0)) return false;
      const place = placeOf(header.toString('utf8', 0, MODE).split('\0')[0] ?? '');
      if (place && size > 0)
        await writeFile(place, createReadStream(file, { start, end: start + size - 1 }));
      start += padded(size);
    }
  } finally {
    await handle.close();
  }
}
