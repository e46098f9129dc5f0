import { setImmediate as yieldToRequests } from 'node:timers/promises';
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

const ROWS_AT_ONCE = 100;

/** Rows that are made only as they are written. */
export type Rows = Iterable<Cell[]> | AsyncIterable<Cell[]>;

/** A long sheet, part by part, with other requests let in between. */
export async function* csvParts(rows: Rows, writeFirst = toCsv): AsyncGenerator<string> {
  let [write, part]: [typeof toCsv, Cell[][]] = [writeFirst, []];
  for await (const row of rows) {
    if (part.push(row) < ROWS_AT_ONCE) continue;
    yield write(part);
    [write, part] = [toBareCsv, []];
    await yieldToRequests();
  }
  if (part.length > 0) yield write(part);
}
