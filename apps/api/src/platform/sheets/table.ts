import { groupBy } from '../collections';
import type { Grid, Row } from './grid';
import { unguard } from './guard';
import { MAX_COLUMNS } from './limits';

/** For each field, the headings that may hold it, the likeliest first. */
export type Headings<Field extends string = string> = Record<Field, readonly string[]>;

/** A row's text for a field; `undefined` when the file has no such column. */
export type CellReader<Field extends string> = (row: Row, field: Field) => string | undefined;

/** The first column of a file of refused rows. */
// eslint-disable-next-line pallu/words -- it is looked for when the file comes back
export const PROBLEM_HEADING = 'Import problem';
const SAMPLE_SIZE = 200;

function simplify(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** "Price (₹)" and "Price in Rs." also answer to "price". */
function spellings(heading: string): [whole: string, bare: string] {
  const start = heading.slice(0, 200).normalize('NFKC');
  return [simplify(start), simplify(start.replace(/[([].*|\b(in )?(rs|inr|rupees)\b/gi, ''))];
}

export function recogniserOf(...formats: Headings[]): (cells: string[]) => number {
  const known = new Set(formats.flatMap((format) => Object.values(format).flat().map(simplify)));
  return (cells) =>
    cells.slice(0, MAX_COLUMNS).filter((cell) => spellings(cell).some((each) => known.has(each)))
      .length;
}

function nameColumns(cells: string[]): string[] {
  // eslint-disable-next-line pallu/words -- mappings are stored by it
  const names = cells.map((cell, index) => cell.trim() || `Column ${index + 1}`);
  return names.map((name, index) =>
    // eslint-disable-next-line pallu/words -- mappings are stored by it
    names.indexOf(name) < index ? `${name} (column ${index + 1})` : name,
  );
}

function usualLength(rows: Grid): number {
  const groups = [...groupBy(rows, ({ cells }) => cells.length)];
  return (
    groups.sort(([short, few], [long, many]) => many.length - few.length || short - long)[0]?.[0] ??
    0
  );
}

/** The rows below a line of headings. It keeps track of which columns were asked for. */
export class Table {
  readonly headings: string[];
  readonly rows: Grid;
  readonly #spellings: string[][];
  readonly #used = new Set<number>();
  readonly #usualLength: number;

  constructor(headings: string[], rows: Grid) {
    const line = headings.join().trim();
    this.headings = nameColumns(headings);
    // Files that were pasted together repeat their headings.
    this.rows = rows.filter(
      ({ cells }) => cells[0] !== headings[0] || cells.join().trim() !== line,
    );
    this.#spellings = this.headings.map(spellings);
    this.#usualLength = Math.max(headings.length, usualLength(this.rows));
  }

  /** The file's own spelling of the first of these headings that it has. */
  find(...names: readonly string[]): string | undefined {
    for (const name of names) {
      const wanted = simplify(name);
      const exact = this.#spellings.findIndex(([whole]) => whole === wanted);
      const index = exact >= 0 ? exact : this.#spellings.findIndex(([, bare]) => bare === wanted);
      if (index >= 0) return this.headings[index];
    }
    return undefined;
  }

  /** Which of the file's columns holds each field. */
  match<Field extends string>(headings: Headings<Field>): Partial<Record<Field, string>> {
    const found = Object.entries<readonly string[]>(headings).map(([field, names]) => [
      field,
      this.find(...names),
    ]);
    return Object.fromEntries(found.filter(([, heading]) => heading)) as Partial<
      Record<Field, string>
    >;
  }

  reader<Field extends string>(mapping: Partial<Record<Field, string>>): CellReader<Field> {
    const columns = new Map(
      Object.entries<string | undefined>(mapping).map(([field, heading = '']) => [
        field,
        this.headings.indexOf(heading),
      ]),
    );
    for (const index of columns.values()) this.#used.add(index);
    return ({ cells }, field) => {
      const index = columns.get(field) ?? -1;
      return index < 0 ? undefined : unguard((cells[index] ?? '').trim());
    };
  }

  /** The first filled cells of a column, to judge it by. */
  sample(heading: string, size = SAMPLE_SIZE): string[] {
    const index = this.headings.indexOf(heading);
    const cells: string[] = [];
    for (const row of this.rows) {
      const cell = row.cells[index]?.trim();
      if (cell && cells.push(unguard(cell)) === size) break;
    }
    return cells;
  }

  /** Columns that no reader covers. */
  unusedHeadings(): string[] {
    return this.headings.filter(
      (heading, index) => heading !== PROBLEM_HEADING && !this.#used.has(index),
    );
  }

  /** A separator in an unquoted cell, as in 1,299, pushes the later cells into the wrong columns. */
  isShifted({ cells }: Row): boolean {
    return (
      cells.length > this.#usualLength ||
      cells.slice(this.headings.length).some((cell) => cell.trim())
    );
  }
}
