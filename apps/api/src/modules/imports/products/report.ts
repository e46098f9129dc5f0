import { msg, say, type Words } from '@pallu/messages';
import Papa from 'papaparse';
import { groupBy, inParts, sum } from '../../../platform/collections';
import { toCsv } from '../../../platform/csv';
import { PROBLEM_HEADING, unguardFormula, type Row, type Table } from '../../../platform/sheets';
import { readWords, storeWords } from '../../../platform/stored-words';
import { MAX_CELL_LENGTH } from './limits';
import { refuse, warnInto, type Outcome, type Whole } from './outcome';
import { Refusal, type Format, type Group, type Warn } from './reading';
import type { ProductImport } from './schemas';

interface Warning {
  message: Words;
  rows: number[];
}

interface Findings extends Pick<Outcome, 'created' | 'updated' | 'failed'> {
  warnings: Warning[];
  /** Its first column holds stored words. */
  refusedCsv: string;
}

interface Remarks extends Findings {
  priceColumn: Words | null;
  doubts: Words[];
  guesses: Warning[];
}

/** As it is stored, for `sayReport` to word. Those of release 2 have English sentences in place of phrases. */
export type Report = Omit<ProductImport, keyof Remarks> & Remarks;

/** What was read from some rows, with the warnings that count if it comes in. */
export interface Entry<Item> {
  rows: Group;
  item: Item;
  warnings: Outcome['warnings'];
}

function refuseMalformed(table: Table, row: Row): void {
  if (table.isShifted(row)) {
    throw new Refusal(
      row,
      msg(
        'This row has more cells than there are headings. A cell that holds a comma, such as 1,299, needs quotation marks around it.',
      ),
    );
  }
  if (row.cells.some((cell) => cell.length > MAX_CELL_LENGTH)) {
    throw new Refusal(
      row,
      msg('A cell has more than {most} characters.', {
        most: MAX_CELL_LENGTH.toLocaleString('en-IN'),
      }),
    );
  }
  if (row.cells.some((cell) => cell.includes('\0')))
    throw new Refusal(row, msg('A cell holds a character that cannot be stored.'));
  if (row.hidden)
    throw new Refusal(
      row,
      msg('This row is hidden in the workbook. Unhide it, or choose to include hidden rows.'),
    );
}

/** Reads each group, and notes in `outcome` those that cannot be read.  */
export function readEntries<Item>(
  table: Table,
  groups: Group[],
  read: (rows: Group, warn: Warn) => Item,
  outcome: Outcome,
  whole?: Whole,
): Entry<Item>[] {
  return groups.flatMap((rows) => {
    const warnings: Outcome['warnings'] = [];
    try {
      for (const row of rows) refuseMalformed(table, row);
      return { rows, warnings, item: read(rows, warnInto(warnings)) };
    } catch (error) {
      refuse(outcome, rows, error, whole);
      return [];
    }
  });
}

/** The problem comes first, so that a row with too many cells keeps them all. */
function refusedCsv({ headings, rows }: Table, failed: Findings['failed']): string {
  const cellsOf = new Map(rows.map(({ number, cells }) => [number, cells]));
  const kept = (cells: string[] = []): string[] =>
    cells.filter((_, index) => headings[index] !== PROBLEM_HEADING).map(unguardFormula);
  return toCsv([
    [PROBLEM_HEADING, ...kept(headings)],
    ...failed.map(({ row, message }) => [storeWords(message), ...kept(cellsOf.get(row))]),
  ]);
}

/** How many rows or warnings are gone through before other requests are let in. */
const PART = 2000;

async function filledAmong({ headings, rows }: Table, wanted: string[]): Promise<string[]> {
  let empty = wanted.map((heading) => headings.indexOf(heading));
  for await (const part of inParts(rows, PART))
    empty = empty.filter((index) => !part.some(({ cells }) => cells[index]?.trim()));
  return wanted.filter((heading) => !empty.includes(headings.indexOf(heading)));
}

async function byMessage(warnings: Outcome['warnings']): Promise<Findings['warnings']> {
  const rowsOf = new Map<string, Set<number>>();
  for await (const part of inParts(warnings, PART))
    for (const { message, row } of part) {
      const json = JSON.stringify(message);
      rowsOf.set(json, (rowsOf.get(json) ?? new Set<number>()).add(row));
    }
  return [...rowsOf].map(([json, rows]) => ({
    message: JSON.parse(json) as Words,
    rows: [...rows].sort((left, right) => left - right),
  }));
}

/** Call it once the table's readers exist, so that it knows which columns go unused. */
async function findingsOf(table: Table, notes: Words[], outcomes: Outcome[]): Promise<Findings> {
  const unused = await filledAmong(table, table.unusedHeadings());
  const general = [
    ...notes,
    unused.length > 0
      ? msg('These columns were not imported: {columns}.', { columns: unused })
      : [],
  ].flat();
  const failed = outcomes
    .flatMap((each) => each.failed)
    .sort((left, right) => left.row - right.row);
  return {
    created: sum(outcomes, ({ created }) => created),
    updated: sum(outcomes, ({ updated }) => updated),
    failed,
    warnings: [
      ...general.map((message) => ({ message, rows: [] })),
      ...(await byMessage(outcomes.flatMap(({ warnings }) => warnings))),
    ],
    refusedCsv: failed.length > 0 ? refusedCsv(table, failed) : '',
  };
}

/** What a report says of a file before any of its rows is read. */
export type About = Pick<ProductImport, 'kind' | 'format'> &
  Partial<Pick<Format, 'mapping' | 'priceColumns' | 'stockColumn' | 'doubts' | 'locations'>>;

export function examplesIn(table: Table): string[] {
  return table.headings.map((heading) => table.sample(heading)[0]?.slice(0, 40) ?? '');
}

export async function reportOf(
  about: About,
  table: Table,
  notes: Words[],
  outcomes: Outcome[],
): Promise<Report> {
  const { kind, format, mapping, stockColumn, doubts = [], locations = [] } = about;
  const [first = null, second] = about.priceColumns ?? [];
  const warnings = outcomes.flatMap((each) => each.warnings);
  const totals = groupBy(
    outcomes.flatMap((each) => Object.entries(each.totals)),
    ([currency]) => currency,
  );
  return {
    ...(await findingsOf(table, [...doubts, ...notes], outcomes)),
    kind,
    format,
    unchanged: sum(outcomes, ({ unchanged }) => unchanged),
    columns: table.headings,
    examples: mapping ? examplesIn(table) : [],
    mapping: mapping ?? null,
    priceColumn:
      first && second
        ? msg('{firstColumn}, or else {secondColumn}', { firstColumn: first, secondColumn: second })
        : first,
    stockColumn: stockColumn ?? null,
    doubts,
    guesses: await byMessage(warnings.filter(({ weight }) => weight === 'guess')),
    locations,
    hiddenRows: table.rows.filter(({ hidden }) => hidden).length,
    products: outcomes.flatMap(({ products }) => products),
    newCategories: outcomes.flatMap(({ newCategories }) => newCategories),
    extraImagesNeeded: Math.max(0, ...outcomes.map((each) => each.extraImagesNeeded)) || null,
    totals: [...totals].map(([currency, parts]) => ({
      currency,
      amount: sum(parts, ([, hundredths]) => hundredths) / 100,
    })),
  };
}

function sayRefusedCsv(csv: string): string {
  const { data } = Papa.parse<string[]>(csv, {
    delimiter: ',',
    newline: '\r\n',
    skipEmptyLines: true,
  });
  const rows = data.map((cells) => cells.map(unguardFormula));
  return toCsv(rows.map(([problem = '', ...cells]) => [say(readWords(problem)), ...cells]));
}

export function sayReport(report: Report): ProductImport {
  const { failed, warnings, guesses, doubts, priceColumn, refusedCsv } = report;
  const worded = <Remark extends { message: Words }>(
    remark: Remark,
  ): Remark & { message: string } => ({ ...remark, message: say(remark.message) });
  return {
    ...report,
    failed: failed.map(worded),
    warnings: warnings.map(worded),
    guesses: guesses.map(worded),
    doubts: doubts.map(say),
    priceColumn: priceColumn && say(priceColumn),
    refusedCsv: refusedCsv && sayRefusedCsv(refusedCsv),
  };
}
