import { groupBy, sum, unique } from '../../../platform/collections';
import { toCsv } from '../../../platform/csv';
import { PROBLEM_HEADING, unguardFormula, type Row, type Table } from '../../../platform/sheets';
import { MAX_CELL_LENGTH } from './limits';
import { refuse, warnInto, type Outcome } from './outcome';
import { Refusal, type Group, type Warn } from './reading';
import type { Findings, ProductImport } from './schemas';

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
  if (row.hidden)
    throw new Refusal(
      row,
      'This row is hidden in the workbook. Unhide it, or choose to include hidden rows.',
    );
}

/** Reads each group, and notes in `outcome` those that cannot be read. `whole` is what a group makes. */
export function readEntries<Item>(
  table: Table,
  groups: Group[],
  read: (rows: Group, warn: Warn) => Item,
  outcome: Outcome,
  whole?: string,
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
    ...failed.map(({ row, message }) => [message, ...kept(cellsOf.get(row))]),
  ]);
}

function byMessage(warnings: Outcome['warnings']): Findings['warnings'] {
  return [...groupBy(warnings, ({ message }) => message)].map(([message, alike]) => ({
    message,
    rows: unique(alike.map(({ row }) => row)).sort((left, right) => left - right),
  }));
}

/** Call it once the table's readers exist, so that it knows which columns go unused. */
function findingsOf(table: Table, notes: string[], outcomes: Outcome[]): Findings {
  const unused = table.unusedHeadings();
  const general = [
    ...notes,
    unused.length > 0 ? `These columns were not imported: ${unused.join(', ')}.` : [],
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
      ...byMessage(outcomes.flatMap(({ warnings }) => warnings)),
    ],
    refusedCsv: failed.length > 0 ? refusedCsv(table, failed) : '',
  };
}

/** What a report says of a file before any of its rows is read. */
export type About = Pick<ProductImport, 'kind' | 'format'> &
  Partial<Pick<ProductImport, 'mapping' | 'priceColumn' | 'stockColumn' | 'doubts' | 'locations'>>;

export function examplesIn(table: Table): string[] {
  return table.headings.map((heading) => table.sample(heading)[0]?.slice(0, 40) ?? '');
}

export function reportOf(
  about: About,
  table: Table,
  notes: string[],
  outcomes: Outcome[],
): ProductImport {
  const { kind, format, mapping, priceColumn, stockColumn, doubts = [], locations = [] } = about;
  const warnings = outcomes.flatMap((each) => each.warnings);
  const totals = groupBy(
    outcomes.flatMap((each) => Object.entries(each.totals)),
    ([currency]) => currency,
  );
  return {
    ...findingsOf(table, [...doubts, ...notes], outcomes),
    kind,
    format,
    unchanged: sum(outcomes, ({ unchanged }) => unchanged),
    columns: table.headings,
    examples: mapping ? examplesIn(table) : [],
    mapping: mapping ?? null,
    priceColumn: priceColumn ?? null,
    stockColumn: stockColumn ?? null,
    doubts,
    guesses: byMessage(warnings.filter(({ weight }) => weight === 'guess')),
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
