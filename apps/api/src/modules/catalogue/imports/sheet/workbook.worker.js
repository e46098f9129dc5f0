import readExcelFile from 'read-excel-file/universal';
import { readXls } from 'xls-reader';

/**
 * @param {unknown} cell
 * @returns {string}
 */
function textOf(cell) {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  // Fifteen digits are what Excel shows: beyond them, 999 * 1.05 has a tail.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return String(cell ?? '').replace(/(_x000D_)?\r*\n/g, '\n');
}

/**
 * @param {{ content: Uint8Array, isOld: boolean }} workbook `isOld` for the binary .xls format.
 * @returns {Promise<import('./grid').Sheet[]>}
 */
export default async function readWorkbook({ content, isOld }) {
  const sheets = isOld
    ? readXls(content).sheets.map(({ name, rows }) => ({ sheet: name, data: rows }))
    : await readExcelFile(new Blob([content]));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    grid: data.flatMap((cells, index) =>
      cells.some((cell) => cell !== null) ? { number: index + 1, cells: cells.map(textOf) } : [],
    ),
  }));
}
