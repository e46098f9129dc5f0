import { toHundredths } from '@pallu/rules';
import type { ProductChanges } from '../products';
import { parseQuantity, parseRupees } from './cells/numbers';
import type { Row } from './sheet/grid';

/** One variant as a file has it. What is `undefined` was not in the file, and stays as it is. */
export interface Offer {
  row: Row;
  id?: string;
  title?: string;
  sku?: string;
  price: number;
  listPrice?: number | null;
  stock?: number | null;
  /** The shop's own export says what the stock was then. */
  exported?: { stock: number | null; mark: string };
}

/** One product as a file has it. */
export interface Listing {
  /** The shop's own id, if the file may have one. */
  id?: string;
  /** What its source calls it. */
  sourceKey?: string;
  /** These two are for a new product only. */
  code?: string;
  handle?: string;
  fields: Omit<ProductChanges, 'variants'>;
  offers: Offer[];
  addOns?: string[];
}

/** Leaves a product out, because of one of its rows. */
export class Refusal extends Error {
  readonly row: Row;

  constructor(row: Row, message: string) {
    super(message);
    this.row = row;
  }
}

export type Warn = (row: Row, message: string) => void;

/** The rows of one product. */
export type Group = [Row, ...Row[]];

/** A kind of file. Rows are grouped at once and read later, a few at a time. */
export interface Format {
  name: 'shopify' | 'woocommerce' | 'sheet';
  groups: Group[];
  /** Throws a `Refusal`. */
  read(rows: Group, warn: Warn): Listing;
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

export function readPrice(row: Row, cell: string | undefined, warn: Warn, label = 'price'): number {
  if (!cell) throw new Refusal(row, `The ${label} is missing.`);
  const price = parseRupees(cell);
  if (price === undefined || price < 0) {
    throw new Refusal(
      row,
      `The ${label} ${quoted(cell)} cannot be read. Write it in rupees, like 1299 or 1299.50.`,
    );
  }
  const rounded = toHundredths(price) / 100;
  if (rounded !== price) warn(row, 'A price was rounded to the paisa.');
  return rounded;
}

export function readOptionalPrice(
  row: Row,
  cell: string | undefined,
  warn: Warn,
  label: string,
): number | null | undefined {
  if (cell === undefined) return undefined;
  return isBlank(cell) ? null : readPrice(row, cell, warn, label) || null;
}

export function readQuantity(row: Row, cell: string, label: string): number {
  const quantity = parseQuantity(cell);
  if (quantity === undefined)
    throw new Refusal(
      row,
      `The ${label} ${quoted(cell)} cannot be read. Write a plain number, like 3.`,
    );
  return quantity;
}

export function readStock(row: Row, cell: string, warn: Warn): number {
  const stock = /^(?:sold|sold out|out of stock|nil)$/i.test(cell)
    ? 0
    : readQuantity(row, cell, 'stock');
  if (stock < 0) warn(row, 'Stock below zero was raised to 0.');
  return Math.max(0, stock);
}

export function readFlag(row: Row, cell: string, label: string): boolean {
  if (/^(?:true|yes|y|1|1\.0+)$/i.test(cell)) return true;
  if (/^(?:false|no|n|0|0\.0+)$/i.test(cell) || isBlank(cell)) return false;
  throw new Refusal(row, `The ${label} cell says ${quoted(cell)}. Write yes or no.`);
}

/** The main picture and the others, from links in their order. No links leave the shop's own alone. */
export function pictureFields(links: string[]): Pick<ProductChanges, 'image' | 'extraImages'> {
  const [image, ...extraImages] = new Set(links);
  return image ? { image, extraImages } : {};
}

/** "Clothing > Sarees" gives "Sarees". */
export function lastOfPath(path: string): string {
  const name = path.split('>').at(-1)?.trim() ?? '';
  return /^uncategori[sz]ed$/i.test(name) ? '' : name;
}

export const OVERSELLING_IGNORED =
  'Permission to sell when out of stock was ignored: the shop never oversells.';
export const VARIANT_PICTURES_IGNORED =
  "A variant's own picture was left out; only the product's gallery is kept.";
