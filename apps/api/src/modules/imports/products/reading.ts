import { msg, type Phrase, together, type Words } from '@pallu/messages';
import { joinOptions, MAX_WEIGHT, toHundredths } from '@pallu/rules';
import { parseQuantity, parseRupees, type Row } from '../../../platform/sheets';
import type { ProductChanges } from '../../catalogue/products';
import type { Mapping } from './formats/sheet-fields';

/** One variant as a file has it. What is `undefined` was not in the file, and stays as it is. */
export interface ListedVariant {
  row: Row;
  /** The shop's own id, or its source's. */
  id?: string;
  title?: string;
  /** The parts of the title, if the file tells them apart. */
  options?: string[];
  sku?: string;
  barcode?: string;
  price?: number;
  listPrice?: number | null;
  cost?: number | null;
  /** Null leaves it to the product's. */
  weight?: number | null;
  stock?: number | null;
  /** For a new variant, where the file has no figure. */
  ifNew?: Pick<ListedVariant, 'price' | 'stock'>;
  /** The shop's own export says what the stock was then. */
  exported?: { stock: number | null; mark: string };
  /** The fields whose cells are still as the shop exported them. */
  asExported?: string[];
}

/** One product as a file has it. */
export interface Listing extends Pick<ListedVariant, 'asExported'> {
  /** The shop's own id, if the file may have one. */
  id?: string;
  /** What its source calls it. */
  sourceKey?: string;
  /** In a file without ids: the SKUs and codes that may find it in the shop. */
  references?: string[];
  /** These two are for a new product only. */
  code?: string;
  handle?: string;
  fields: Omit<ProductChanges, 'variants'>;
  offers: ListedVariant[];
  addOns?: string[];
  /** Why it is refused if the shop lacks it. Such a listing adds no variant either. */
  ifUnknown?: Phrase;
}

/** Leaves a product, or whatever else a file lists, out, because of one of its rows. */
export class Refusal extends Error {
  readonly row: Row;
  readonly words: Words;

  constructor(row: Row, words: Words) {
    super();
    this.row = row;
    this.words = words;
  }
}

/** A guess is a warning that could cost money, and leads the preview. */
export type Warn = (row: Row, words: Words, weight?: 'guess') => void;

/** The rows of one product. */
export type Group = [Row, ...Row[]];

export const PRODUCT_FORMATS = [
  'shopify',
  'woocommerce',
  'sheet',
  'wix',
  'vyapar',
  'tally',
  'meta',
  'inventory',
] as const;

/** A kind of file. Rows are grouped at once and read later, a few at a time. */
export interface Format {
  name: (typeof PRODUCT_FORMATS)[number];
  groups: Group[];
  /** The headings that the seller should check. Of two prices, the first that is filled counts. */
  priceColumns: string[];
  stockColumn: string | undefined;
  /** If its columns can be chosen. */
  mapping?: Mapping;
  /** Columns that may hold a price, stock or visibility, and were not understood. */
  doubts?: Phrase[];
  locations?: string[];
  /** By a category's name in lower case: what the file has it under. */
  categoryParents?: Map<string, string>;
  /** Throws a `Refusal`. */
  read: (rows: Group, warn: Warn) => Listing;
}

/** Rows that share a key, in the file's order. A row without one stands alone. */
export function groupRows(rows: Row[], keyOf: (row: Row) => string | Row | undefined): Group[] {
  const groups = new Map<string | Row, Group>();
  for (const row of rows) {
    const key = keyOf(row) || row;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

export function quoted(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;
}

/** What spreadsheets and scripts write for "nothing". */
export function isBlank(cell: string): boolean {
  return /^(?:|[-–—]|n\/?a|null|none|nan)$/i.test(cell);
}

type PriceKind = 'price' | 'list' | 'sale' | 'compareAt';

export function readPrice(
  row: Row,
  cell: string | undefined,
  warn: Warn,
  kind: PriceKind = 'price',
): number {
  if (!cell) throw new Refusal(row, msg('The price is missing.'));
  const price = parseRupees(cell);
  if (price === undefined || price < 0) {
    throw new Refusal(
      row,
      together([
        msg(
          '{kind, select, list {The list price {cell} cannot be read.} sale {The sale price {cell} cannot be read.} compareAt {The compare-at price {cell} cannot be read.} other {The price {cell} cannot be read.}}',
          { kind, cell: quoted(cell) },
        ),
        msg('Write it in rupees, like 1299 or 1299.50.'),
      ]),
    );
  }
  const rounded = toHundredths(price) / 100;
  if (rounded !== price) warn(row, msg('A price was rounded to the paisa.'));
  return rounded;
}

export function readOptionalPrice(
  row: Row,
  cell: string | undefined,
  warn: Warn,
  kind: PriceKind,
): number | null | undefined {
  if (cell === undefined) return undefined;
  return isBlank(cell) ? null : readPrice(row, cell, warn, kind) || null;
}

export function readQuantity(
  row: Row,
  cell: string,
  kind: 'stock' | 'quantity' | 'length',
): number {
  const quantity = parseQuantity(cell);
  if (quantity === undefined)
    throw new Refusal(
      row,
      together([
        msg(
          '{kind, select, stock {The stock {cell} cannot be read.} length {The length {cell} cannot be read.} other {The quantity {cell} cannot be read.}}',
          { kind, cell: quoted(cell) },
        ),
        msg('Write a plain number, like 3.'),
      ]),
    );
  return quantity;
}

export const SOLD_OUT =
  /^(?:sold|sold[ _]?out|out[ _]?of[ _]?stock|nil|no|n|false|unavailable|not available)$/i;
export const IN_STOCK = /^(?:in[ _]?stock|available|yes|y|true)$/i;

export function raiseToZero(row: Row, stock: number, warn: Warn): number {
  if (stock < 0) warn(row, msg('Stock below zero was raised to 0.'));
  return Math.max(0, stock);
}

export function readStock(row: Row, cell: string, warn: Warn): number {
  return raiseToZero(row, SOLD_OUT.test(cell) ? 0 : readQuantity(row, cell, 'stock'), warn);
}

/** A cost is only for reports, so a bad one does not keep a product out. */
export function readCost(row: Row, cell: string | undefined, warn: Warn): ListedVariant['cost'] {
  if (cell === undefined) return undefined;
  if (isBlank(cell)) return null;
  const cost = parseRupees(cell) ?? -1;
  if (cost >= 0) return toHundredths(cost) / 100;
  warn(row, msg('A cost could not be read, and was left out.'));
  return undefined;
}

const GRAMS_IN: [unit: RegExp, grams: number][] = [
  [/kg|kilo/i, 1000],
  [/\blbs?\b|\dlbs?\b/i, 453.6],
  [/oz\b/i, 28.35],
  [/(?:\b|\d)(?:g|gms?|grams?)\b/i, 1],
];

/** Grams. The unit is the cell's own, or else the one that `heading` names, or else the gram. */
export function readWeight(
  row: Row,
  cell: string | undefined,
  heading: string | undefined,
  warn: Warn,
): number | undefined {
  if (!cell || isBlank(cell)) return undefined;
  const [, factor = 1] =
    [cell, heading ?? ''].flatMap((text) => GRAMS_IN.filter(([unit]) => unit.test(text)))[0] ?? [];
  const figure = cell.replace(/\s*[a-z]+\.?$/i, '');
  const amount = factor === 1 ? parseQuantity(figure) : Number(figure.replace(',', '.'));
  if (amount === 0) return undefined;
  const grams = Math.round((amount ?? NaN) * factor);
  if (grams >= 1 && grams <= MAX_WEIGHT && (factor > 1 || grams === amount)) return grams;
  warn(row, msg('A weight was left out, because it is not a plain figure in grams, up to 50 kg.'));
  return undefined;
}

/** A spreadsheet turns a long number into 8.90123E+12, and its digits are gone. */
export function isRoundedOff(cell: string): boolean {
  return /^\d(?:[.,]\d+)?e\+\d+$/i.test(cell);
}

export function readBarcode(row: Row, cell: string | undefined, warn: Warn): string | undefined {
  if (!cell || !isRoundedOff(cell)) return cell?.replace(/^'/, '');
  warn(row, msg('A barcode was left out, because a spreadsheet has rounded off its digits.'));
  return undefined;
}

export function readFlag(row: Row, cell: string, column: string): boolean {
  if (/^(?:true|yes|y|1|1\.0+)$/i.test(cell)) return true;
  if (/^(?:false|no|n|0|0\.0+)$/i.test(cell) || isBlank(cell)) return false;
  throw new Refusal(
    row,
    msg('The {column} cell says {cell}. Write yes or no.', { column, cell: quoted(cell) }),
  );
}

export function optionValueFields(options: string[]): Pick<ListedVariant, 'title' | 'options'> {
  return { title: joinOptions(options), options };
}

export function optionNameFields(
  optionNames: string[],
): Pick<ProductChanges, 'optionName' | 'optionNames'> {
  return { optionName: joinOptions(optionNames), optionNames };
}

/** The main picture and the others, from links in their order. No links leave the shop's own alone. */
export function pictureFields(links: string[]): Pick<ProductChanges, 'image' | 'extraImages'> {
  const [image, ...extraImages] = new Set(links);
  return image ? { image, extraImages } : {};
}

function partsOf(path: string): string[] {
  return path.split('>').map((part) => part.trim());
}

export function categoryParents(paths: Iterable<string>): Map<string, string> {
  const parents = new Map<string, string>();
  for (const path of new Set(paths)) {
    const [name = '', parent] = partsOf(path).reverse();
    if (parent) parents.set(name.toLowerCase(), parent);
  }
  return parents;
}

/**
 * Names each of a file's category paths by its last part. Where two paths end alike they are kept
 * apart: "Sarees > Cotton" is then "Cotton (Sarees)".
 */
export function categoryNamer(paths: Iterable<string>): (path: string) => string {
  const parents = new Map<string, Set<string>>();
  for (const path of new Set(paths)) {
    const [name = '', parent] = partsOf(path.toLowerCase()).reverse();
    if (parent) parents.set(name, (parents.get(name) ?? new Set<string>()).add(parent));
  }
  return (path) => {
    const [name = '', parent] = partsOf(path).reverse();
    if (/^uncategori[sz]ed$/i.test(name)) return '';
    return parent && (parents.get(name.toLowerCase())?.size ?? 0) > 1
      ? `${name} (${parent})`
      : name;
  };
}

export const OVERSELLING_IGNORED = msg(
  'Permission to sell when out of stock was ignored: the shop never oversells.',
);
export const VARIANT_PICTURES_IGNORED = msg(
  "A variant's own picture was left out; only the product's gallery is kept.",
);
