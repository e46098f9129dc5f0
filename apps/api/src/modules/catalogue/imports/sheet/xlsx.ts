import { unzipSync } from 'fflate';
import { invalid, ShopError } from '../../../../platform/errors';
import { runInWorker, type WorkerTask } from '../../../../platform/worker';
import { MAX_UNPACKED_MEGABYTES } from '../limits';
import type { Grid } from './grid';

// Fifteen digits are what Excel shows: beyond them, 999 * 1.05 has a tail.
const READ_WORKBOOK: WorkerTask = {
  library: 'read-excel-file/universal',
  run: `async (library, input) => {
    const text = (cell) =>
      cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '')
      : typeof cell === 'number' ? String(Number(cell.toPrecision(15)))
      : String(cell ?? '').replace(/(_x000D_)?\\r*\\n/g, '\\n');
    const sheets = await (library.default ?? library)(new Blob([input]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      grid: data.flatMap((cells, index) =>
        cells.some((cell) => cell !== null) ? [{ number: index + 1, cells: cells.map(text) }] : []),
    }));
  }`,
};

export interface Sheet {
  name: string;
  grid: Grid;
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
      `This workbook unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB. Save the sheet as CSV UTF-8.`,
    );
  }
}

export async function parseWorkbook(content: Buffer): Promise<Sheet[]> {
  try {
    refuseIfHuge(content);
    return await runInWorker<Sheet[]>(READ_WORKBOOK, content);
  } catch (cause) {
    if (cause instanceof ShopError) throw cause;
    throw invalid(
      'file',
      'This file is not an .xlsx workbook that the shop can read. If it is a ZIP file, unpack it; otherwise save it as CSV UTF-8.',
    );
  }
}
