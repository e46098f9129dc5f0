import { unzipSync } from 'fflate';
import { invalid, ShopError } from '../../../../platform/errors';
import { runInWorker } from '../../../../platform/worker';
import { MAX_UNPACKED_MEGABYTES } from '../limits';
import type { Sheet } from './grid';
import type readWorkbook from './workbook.worker.js';

const READ_WORKBOOK = new URL('./workbook.worker.js', import.meta.url);

function refuseIfHuge(content: Buffer): void {
  let bytes = 0;
  unzipSync(content, {
    filter({ originalSize }) {
      bytes += originalSize;
      return false;
    },
  });
  if (bytes > MAX_UNPACKED_MEGABYTES * 1024 * 1024) {
    throw invalid(
      'file',
      `This workbook unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB. Save the sheet as CSV UTF-8.`,
    );
  }
}

/** A workbook with a password has the old format's signature too. */
export function parseOldWorkbook(content: Buffer): Promise<Sheet[]> {
  return runInWorker<typeof readWorkbook>(READ_WORKBOOK, { content, isOld: true }).catch(() => {
    throw invalid(
      'file',
      'This is an old .xls workbook that the shop cannot read, or one with a password. Save it as .xlsx without one, or as CSV UTF-8.',
    );
  });
}

export async function parseWorkbook(content: Buffer): Promise<Sheet[]> {
  try {
    refuseIfHuge(content);
    return await runInWorker<typeof readWorkbook>(READ_WORKBOOK, { content, isOld: false });
  } catch (cause) {
    if (cause instanceof ShopError) throw cause;
    throw invalid(
      'file',
      'This file is not an .xlsx workbook that the shop can read. If it is a ZIP file, unpack it; otherwise save it as CSV UTF-8.',
    );
  }
}
