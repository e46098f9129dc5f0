import { msg } from '@pallu/messages';
import { invalid, type ShopError } from '../errors';
import { MAX_ROWS } from './limits';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Out of sight in its workbook, as under a filter. */
  hidden?: boolean;
}

/** A sheet's rows, without the empty ones. */
export type Grid = Row[];

export interface Sheet {
  name: string;
  grid: Grid;
}

/** How many of a row's cells are headings that the importer knows. */
export type Recogniser = (cells: string[]) => number;

/** How many rows of titles and notes may stand above the headings. */
export const HEADING_SEARCH_DEPTH = 30;

export function tooManyRows(): ShopError {
  return invalid(
    'file',
    msg('This file has more than {most} rows. Split it into smaller files.', {
      most: MAX_ROWS.toLocaleString('en-IN'),
    }),
  );
}
