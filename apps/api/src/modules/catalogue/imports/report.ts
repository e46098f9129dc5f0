import { toCsv } from '../../../platform/csv';
import { ShopError } from '../../../platform/errors';
import { unguardFormula } from './cells/guard';
import { MAX_CELL_LENGTH } from './limits';
import { Refusal, type Group, type Warn } from './reading';
import type { Findings } from './schemas';
import type { Row } from './sheet/grid';
import type { Table } from './sheet/table';

const PROBLEM_HEADING = 'Import problem';

/** What an import has to say about a file's rows. */
export class Report {
  readonly #table: Table;
  readonly #refused: { row: Row; message: string }[] = [];
  readonly #warnings = new Map<string, Set<number>>();

  /** Make it once the table's readers exist, so that it knows which columns go unused. */
  constructor(table: Table, notes: string[]) {
    this.#table = table;
    for (const note of notes) this.note(note);
    const unused = table.unusedHeadings().filter((heading) => heading !== PROBLEM_HEADING);
    if (unused.length > 0) this.note(`These columns were not imported: ${unused.join(', ')}.`);
  }

  /** A warning about the file as a whole. */
  note(message: string): void {
    this.#warnings.set(message, new Set());
  }

  readonly warn: Warn = ({ number }, message) => {
    this.#warnings.set(message, (this.#warnings.get(message) ?? new Set<number>()).add(number));
  };

  refuseMalformed(rows: Row[]): void {
    for (const row of rows) {
      if (this.#table.isShifted(row)) {
        throw new Refusal(
          row,
          'This row has more cells than there are headings. A cell that holds a comma, such as 1,299, needs quotation marks around it.',
        );
      }
      if (row.cells.some((cell) => cell.length > MAX_CELL_LENGTH)) {
        throw new Refusal(
          row,
          `A cell has more than ${MAX_CELL_LENGTH.toLocaleString('en-IN')} characters.`,
        );
      }
      if (row.cells.some((cell) => cell.includes('\0')))
        throw new Refusal(row, 'A cell holds a character that cannot be stored.');
    }
  }

  /** A product comes in whole or not at all, so every one of its rows is listed. */
  refuse(rows: Group, reason: Refusal | ShopError): void {
    const cause = reason instanceof Refusal ? reason.row : rows[0];
    for (const row of rows) {
      const message =
        row === cause
          ? reason.message
          : `Left out with row ${cause.number}, which belongs to the same product.`;
      this.#refused.push({ row, message });
    }
  }

  findings(): Findings {
    const refused = this.#refused.sort((left, right) => left.row.number - right.row.number);
    return {
      failed: refused.map(({ row, message }) => ({ row: row.number, message })),
      warnings: [...this.#warnings].map(([message, rows]) => ({
        message,
        rows: [...rows].sort((left, right) => left - right),
      })),
      refusedCsv: refused.length > 0 ? this.#refusedCsv() : '',
    };
  }

  /** The problem comes first, so that a row with too many cells keeps them all. */
  #refusedCsv(): string {
    const { headings } = this.#table;
    const kept = (cells: string[]): string[] =>
      cells.filter((_, index) => headings[index] !== PROBLEM_HEADING).map(unguardFormula);
    return toCsv([
      [PROBLEM_HEADING, ...kept(headings)],
      ...this.#refused.map(({ row, message }) => [message, ...kept(row.cells)]),
    ]);
  }
}

/** Whether an error is a verdict on a row, as opposed to a failure of the shop. */
export function isRefusal(error: unknown): error is Refusal | ShopError {
  return error instanceof Refusal || (error instanceof ShopError && error.status < 500);
}
