import { isUtf8 } from 'node:buffer';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg, type Words } from '@pallu/messages';
import { invalid } from '../errors';
import { sha256 } from '../ids';
import { parseCsv } from './csv';
import {
  HEADING_SEARCH_DEPTH,
  tooManyRows,
  type Grid,
  type Recogniser,
  type Row,
  type Sheet,
} from './grid';
import { MAX_COLUMNS, MAX_ROWS } from './limits';
import { Table } from './table';
import { parseOldWorkbook, parseWorkbook } from './xlsx';

const HEADING_HEIGHT = 4;
const ZIP_SIGNATURE = '504b0304';
const OLD_EXCEL_SIGNATURE = 'd0cf11e0';
/** UTF-16 and some other kinds of file are valid UTF-8 too. */
const MAY_NOT_BE_TEXT = /^%PDF|(?![\t\n\r\x80-\x9f])\p{Cc}/u;

/** A file is read for its preview and again for its import. Until its rows are collected, a second set would double the peak. */
let lastRead: { hash: string; recognise: Recogniser; grid: WeakRef<Grid> } | undefined;

/** Keeps a grid within reach for as long as its rows are in use. */
const gridsInUse = new WeakMap<Table, Grid>();

async function textOf(content: Buffer): Promise<string> {
  if (isUtf8(content) && !MAY_NOT_BE_TEXT.test(content.toString('latin1', 0, 4096)))
    return content.toString();
  // Guessing is slow and its tables are large.
  return (await import('./decode')).decodeText(content);
}

async function readCsv(content: Buffer, recognise: Recogniser): Promise<Grid> {
  // Each pass over a large file is a turn's work by itself.
  await yieldToRequests();
  const hash = sha256(content);
  await yieldToRequests();
  const kept =
    lastRead?.hash === hash && lastRead.recognise === recognise ? lastRead.grid.deref() : undefined;
  const grid = kept ?? (await parseCsv(await textOf(content), recognise));
  lastRead = { hash, recognise, grid: new WeakRef(grid) };
  return grid;
}

async function readSheets(content: Buffer, recognise: Recogniser): Promise<Sheet[]> {
  const signature = content.toString('hex', 0, 4);
  if (signature === OLD_EXCEL_SIGNATURE) return parseOldWorkbook(content);
  if (signature === ZIP_SIGNATURE) return parseWorkbook(content);
  return [{ name: '', grid: await readCsv(content, recognise) }];
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim()).length;
}

/** The row with the most known headings; if none has two, the first that is about as wide as any. */
function findHeadings({ grid }: Sheet, recognise: Recogniser): { at: number; known: number } {
  const top = grid.slice(0, HEADING_SEARCH_DEPTH);
  const scores = top.map(({ cells }) => recognise(cells));
  const known = Math.max(...scores);
  if (known >= 2) return { at: scores.indexOf(known), known };
  const widest = Math.max(...top.map(filled));
  return { at: top.findIndex((row) => filled(row) > widest / 2), known };
}

/** A heading may span several rows, as Tally's "Particulars" does, and then stands in the first. */
function completeHeadings({ cells }: Row, above: Row[], recognise: Recogniser): string[] {
  return cells.map((cell, column) => {
    if (cell.trim()) return cell;
    const higher = above.slice(-HEADING_HEIGHT).map((row) => row.cells[column] ?? '');
    return higher.findLast((each) => recognise([each]) > 0) ?? cell;
  });
}

/** Finds the table in a CSV file or a workbook, and says what else was there. */
export async function readTable(
  content: Buffer,
  recognise: Recogniser,
): Promise<{ table: Table; notes: Words[] }> {
  const sheets = (await readSheets(content, recognise)).filter(({ grid }) => grid.length > 0);
  const [best, ...others] = sheets
    .map((sheet) => ({ ...sheet, ...findHeadings(sheet, recognise) }))
    .sort((left, right) => right.known - left.known);
  const headings = best?.grid[best.at];
  if (!best || !headings) throw invalid('file', msg('The file is empty.'));
  if (headings.cells.length > MAX_COLUMNS)
    throw invalid(
      'file',
      msg('This file has more than {maxColumns} columns.', { maxColumns: MAX_COLUMNS }),
    );

  await yieldToRequests();
  const table = new Table(
    completeHeadings(headings, best.grid.slice(0, best.at), recognise),
    best.grid.slice(best.at + 1),
  );
  gridsInUse.set(table, best.grid);
  if (table.rows.length === 0)
    throw invalid('file', msg('The file has no rows below its headings.'));
  if (table.rows.length > MAX_ROWS) throw tooManyRows();
  const notes = [];
  if (best.at > 0)
    notes.push(
      msg('The headings were found in row {row}. The rows above them were not read.', {
        row: headings.number,
      }),
    );
  if (others.length > 0) {
    notes.push(
      msg('Only the sheet "{sheet}" was read, not {others}.', {
        sheet: best.name,
        others: others.map(({ name }) => `"${name}"`),
      }),
    );
  }
  return { table, notes };
}
