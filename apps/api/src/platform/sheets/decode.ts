import { isAscii, isUtf8 } from 'node:buffer';
import { invalid } from '../errors';
import { WorkerThread } from '../worker';
import type encodingOf from './encoding.worker.js';

// Its tables take 70 MB, which end with its thread.
const detector = new WorkerThread<typeof encodingOf>(
  new URL('./encoding.worker.js', import.meta.url),
  500,
);

// eslint-disable-next-line no-control-regex -- old programs end a file with Ctrl+Z
const END_MARKS = /^\ufeff+|\x1a$/g;

/** UTF-8's curly quotes, accents, rupee sign and Indian letters, when read as Windows-1252. */
const GARBLED = /â€|â‚¹|Ã[\xa0-\xbf]|à[\xa4-\xb7]/;

const SAMPLE_BYTES = 256 * 1024;

/** Where the sample starts: a little before the first byte on which the encodings differ. */
function sampleStart(content: Buffer): number {
  const step = SAMPLE_BYTES / 4;
  for (let start = 0; start < content.length; start += step)
    if (!isAscii(content.subarray(start, start + step))) return Math.max(0, start - step);
  return 0;
}

/** A text file, with plain line feeds. */
export async function decodeText(content: Buffer): Promise<string> {
  const start = sampleStart(content);
  // With some to spare, so that a letter which the sample cuts in two is not taken for damage.
  const sample = new Uint8Array(content.subarray(start, start + 2 * SAMPLE_BYTES));
  const encoding = await detector.run({ content: sample, maxBytes: SAMPLE_BYTES });
  if (!encoding)
    throw invalid('file', 'This file is not a spreadsheet. Save it as CSV UTF-8 or as .xlsx.');
  const { default: iconv } = await import('iconv-lite');
  const text = iconv.decode(content, encoding);
  const isMixed = /^utf-8/i.test(encoding)
    ? !isUtf8(content)
    : !/^utf/i.test(encoding) && GARBLED.test(text);
  if (isMixed) {
    throw invalid(
      'file',
      'This file mixes UTF-8 with Windows-1252, so some letters would be garbled. Save it again as CSV UTF-8 or as .xlsx.',
    );
  }
  return text.replace(END_MARKS, '').replace(/\r\r?\n|\r/g, '\n');
}
