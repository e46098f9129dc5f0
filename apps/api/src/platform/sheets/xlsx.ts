import { msg, together } from '@pallu/messages';
import { unzipSync } from 'fflate';
import { invalid, ShopError } from '../errors';
import { runInWorker } from '../worker';
import { HEADING_SEARCH_DEPTH, type Sheet } from './grid';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_MEGABYTES } from './limits';
import type readWorkbook from './workbook.worker.js';

const READ_WORKBOOK = new URL('./workbook.worker.js', import.meta.url);

const LIMITS = { rows: MAX_ROWS, columns: MAX_COLUMNS, cells: MAX_CELLS };

async function readInWorker(content: Buffer, isOld: boolean): Promise<Sheet[]> {
  const limits = { ...LIMITS, rows: MAX_ROWS + HEADING_SEARCH_DEPTH };
  const read = await runInWorker<typeof readWorkbook>(READ_WORKBOOK, { content, isOld, limits });
  if (!('exceeds' in read)) return read;
  throw invalid(
    'file',
    together([
      msg(
        '{exceeds, select, rows {This workbook has more than {most} rows.} columns {This workbook has more than {most} columns.} other {This workbook has more than {most} cells.}}',
        { exceeds: read.exceeds, most: LIMITS[read.exceeds].toLocaleString('en-IN') },
      ),
      msg(
        'Delete any stray cell far from the table, split it into smaller files, or save it as CSV UTF-8.',
      ),
    ]),
  );
}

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
      msg(
        'This workbook unpacks to more than {maxUnpackedMegabytes} MB. Save the sheet as CSV UTF-8.',
        { maxUnpackedMegabytes: MAX_UNPACKED_MEGABYTES },
      ),
    );
  }
}

/** A workbook with a password has the old format's signature too. */
export function parseOldWorkbook(content: Buffer): Promise<Sheet[]> {
  return readInWorker(content, true).catch(() => {
    throw invalid(
      'file',
      msg(
        'This is an old .xls workbook that the shop cannot read, or one with a password. Save it as .xlsx without one, or as CSV UTF-8.',
      ),
    );
  });
}

export async function parseWorkbook(content: Buffer): Promise<Sheet[]> {
  try {
    refuseIfHuge(content);
    return await readInWorker(content, false);
  } catch (cause) {
    if (cause instanceof ShopError) throw cause;
    throw invalid(
      'file',
      msg(
        'This file is not an .xlsx workbook that the shop can read. If it is a ZIP file, unpack it; otherwise save it as CSV UTF-8.',
      ),
    );
  }
}
