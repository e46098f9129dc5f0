import Papa from 'papaparse';

export type Cell = string | number | null;

/** What makes a spreadsheet run a cell, even behind apostrophes that a reader would take off. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** UTF-8 with the mark that Excel needs. Text that could run as a formula gains an apostrophe. */
export function toCsv(rows: Cell[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
