import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg } from '@pallu/messages';
import { MAX_PICTURE_BYTES } from '@pallu/rules';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { sum } from '../../../platform/collections';
import { invalid, ShopError } from '../../../platform/errors';
import type { UploadedFile } from '../../../platform/http';

export const MAX_FILES = 50;
const MAX_MEGABYTES = 60;
const MEGABYTE = 1024 * 1024;
const SHEET_NAME = /^(?!__MACOSX\/)(?:.*\/)?[^./][^/]*\.(?:csv|tsv|txt|xlsx?)$/i;

export function refuseTooMuch(sizes: number[]): void {
  if (sizes.length > MAX_FILES)
    throw invalid(
      'file',
      msg('At most {maxFiles} files can come in at once.', { maxFiles: MAX_FILES }),
    );
  if (sum(sizes, (size) => size) > MAX_MEGABYTES * MEGABYTE)
    throw invalid(
      'file',
      msg('At most {maxMegabytes} MB of files can come in at once, counted unpacked.', {
        maxMegabytes: MAX_MEGABYTES,
      }),
    );
}

/** The sheets in a zip, going by its directory alone. Nothing for any other file, a workbook included. */
function sheetsIn({ name, content }: UploadedFile): UnzipFileInfo[] | undefined {
  if (!['504b0304', '504b0506'].includes(content.toString('hex', 0, 4))) return undefined;
  const entries: UnzipFileInfo[] = [];
  unzipSync(content, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  if (entries.some((entry) => /^(?:\[Content_Types\]\.xml|xl\/workbook\.xml)$/.test(entry.name)))
    return undefined;
  const sheets = entries.filter((entry) => SHEET_NAME.test(entry.name));
  if (sheets.length === 0)
    throw invalid('file', msg('{name} has no CSV or Excel file in it.', { name }));
  const huge = sheets.find(({ originalSize }) => originalSize > MAX_PICTURE_BYTES);
  if (huge)
    throw invalid(
      'file',
      msg('{file} in {zip} is larger than {megabytes} MB.', {
        file: huge.name,
        zip: name,
        megabytes: MAX_PICTURE_BYTES / MEGABYTE,
      }),
    );
  return sheets;
}

/** Replaces each zip with the sheets in it. Sizes are checked before anything is inflated. */
export async function unpack(uploads: UploadedFile[]): Promise<UploadedFile[]> {
  const files: UploadedFile[] = [];
  for (const upload of uploads) {
    try {
      const sheets = sheetsIn(upload);
      refuseTooMuch([
        ...files.map(({ content }) => content.length),
        ...(sheets?.map(({ originalSize }) => originalSize) ?? [upload.content.length]),
      ]);
      if (!sheets) files.push(upload);
      for (const { name } of sheets ?? []) {
        const inflated = unzipSync(upload.content, { filter: (entry) => entry.name === name });
        const { buffer, byteOffset, length } = inflated[name] ?? new Uint8Array();
        files.push({
          name: name.replace(/.*\//, ''),
          content: Buffer.from(buffer, byteOffset, length),
        });
        await yieldToRequests();
      }
    } catch (error) {
      if (error instanceof ShopError) throw error;
      throw invalid(
        'file',
        msg('{name} is damaged, or has a password. Unpack it and choose the files in it.', {
          name: upload.name,
        }),
      );
    }
  }
  return files;
}
