import { createHash } from 'node:crypto';
import { toIsoTime } from '../../../../platform/clock';
import type { ListedVariant } from '../reading';
import { EXPORT_FIELDS, type SheetField } from './sheet-fields';

const NOT_COUNTED = 'not counted';
const MARK = new RegExp(`^(\\d+(?:\\.\\d+)?|${NOT_COUNTED}) as of \\S+$`);

/** An export's `exportedStock` cell. It tells an edited stock cell from one that has only aged. */
export function writeStockMark(stock: number | null, time: number): string {
  return `${stock ?? NOT_COUNTED} as of ${toIsoTime(time)}`;
}

export function readStockMark(mark: string): ListedVariant['exported'] {
  const [, stock] = MARK.exec(mark) ?? [];
  return stock ? { stock: stock === NOT_COUNTED ? null : Number(stock), mark } : undefined;
}

type CellOf = (field: SheetField) => string | undefined;

const MARKED_FIELDS = EXPORT_FIELDS.filter((field) => field !== 'exportedCells');
const PRINT_LENGTH = 5;
/** A letter first, so that no spreadsheet takes the cell for a number or a formula. */
const PREFIX = 'c';

function printOf(cell = ''): string {
  const text = cell.trim().replace(/\r\n?/g, '\n');
  return createHash('sha1').update(text).digest('base64url').slice(0, PRINT_LENGTH);
}

/** An export's `exportedCells` cell does the same for every other column, with a short hash of each. */
export function writeCellsMark(cellOf: CellOf): string {
  return PREFIX + MARKED_FIELDS.map((field) => printOf(cellOf(field))).join('');
}

export function fieldsAsExported(cellOf: CellOf): SheetField[] {
  const mark = cellOf('exportedCells');
  if (!mark) return [];
  return MARKED_FIELDS.filter((field, index) =>
    mark.startsWith(printOf(cellOf(field)), PREFIX.length + index * PRINT_LENGTH),
  );
}
