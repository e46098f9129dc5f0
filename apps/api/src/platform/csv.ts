import Papa from 'papaparse';

export type Cell = string | number | null;

/** What makes a spreadsheet run a cell, even behind apostrophes that a reader would take off. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Text that could run as a formula gains an apostrophe. */
export function toBareCsv(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

/** With the mark that Excel needs to read UTF-8. */
export function toCsv(rows: Cell[][]): string {
  return `\uFEFF${toBareCsv(rows)}`;
}
