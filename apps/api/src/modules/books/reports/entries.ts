import { toRupees } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import type { Cell } from '../../../platform/csv';
import { isInterState, stateCodeOf, type Document, type DocumentLine } from '../invoices';

/** Inter-state consumer invoices above this, in paise, are reported one by one. */
const B2CL_ABOVE = 100_000_00;

export type Table = 'b2b' | 'cdnr' | 'exp' | 'b2cl' | 'cdnur' | 'b2cs';

/** The one GSTR-1 table that a document belongs in. One without GST is in none. */
export function tableOf(document: Document): Table | undefined {
  const { taxMode, original, buyer } = document;
  if (taxMode !== 'gst') return undefined;
  if (document.export) return original ? 'cdnur' : 'exp';
  if (buyer.gstin) return original ? 'cdnr' : 'b2b';
  const isLarge = isInterState(document) && (original ?? document).total > B2CL_ABOVE;
  if (!isLarge) return 'b2cs';
  return original ? 'cdnur' : 'b2cl';
}

/** A document's line, with the sign that it has in the accounts. */
export interface Entry extends DocumentLine {
  document: Document;
  sign: 1 | -1;
}

export function entriesOf(documents: Document[]): Entry[] {
  // V8 is many times slower to add to a spread object than to spread last.
  return documents.flatMap((document) =>
    document.lines.map((line): Entry => ({ document, sign: document.original ? -1 : 1, ...line })),
  );
}

/** One row for each group of entries that share a key. */
export function rowsBy<Row = Cell[]>(
  entries: Entry[],
  keyOf: (entry: Entry) => unknown[],
  row: (first: Entry, group: Entry[]) => Row,
): Row[] {
  return [...groupBy(entries, (entry) => keyOf(entry).join('|')).values()].flatMap((group) =>
    group[0] ? [row(group[0], group)] : [],
  );
}

/** In rupees, with credit notes taken off. */
export function add(entries: Entry[], paiseOf: (entry: Entry) => number): number {
  return toRupees(sum(entries, (entry) => entry.sign * paiseOf(entry)));
}

export const isGst = ({ taxMode }: Document): boolean => taxMode === 'gst';
export const total = (entry: Entry): number => entry.total;
export const taxable = (entry: Entry): number => entry.total - entry.tax;
export const exportTax = (entry: Entry): number => entry.exportTax ?? 0;
export const igst = ({ document, tax }: Entry): number =>
  isGst(document) && isInterState(document) ? tax : 0;
export const halfGst = ({ document, tax }: Entry): number =>
  isGst(document) && !isInterState(document) ? tax / 2 : 0;

export function place({ placeOfSupply }: Document): string {
  return placeOfSupply && `${stateCodeOf(placeOfSupply)}-${placeOfSupply}`;
}
