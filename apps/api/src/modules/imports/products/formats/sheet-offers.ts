import { msg } from '@pallu/messages';
import type { Unit } from '@pallu/rules';
import type { CellReader, Row } from '../../../../platform/sheets';
import { unescapeOptions } from '../cells/text';
import {
  IN_STOCK,
  isBlank,
  optionValueFields,
  quoted,
  readBarcode,
  readCost,
  readOptionalPrice,
  readPrice,
  readStock,
  Refusal,
  SOLD_OUT,
  type ListedVariant,
  type Warn,
} from '../reading';
import { fieldsAsExported, readStockMark } from './export-marks';
import type { SheetField } from './sheet-fields';

type Cell = CellReader<SheetField>;

export const UNIT_WORDS: Record<Unit, RegExp> = {
  piece: /^(?:pieces?|pcs?|nos?|numbers?|each|units?|sets?|pairs?)\.?$/i,
  metre: /^(?:metres?|meters?|mtrs?|m)\.?$/i,
};

/** Nothing that the shop could send today. */
const NOT_YET = /^(?:discontinued|pre-?order|back-?order|available for order|pending)$/i;

function isAvailable(row: Row, word: string | undefined): boolean | undefined {
  if (!word || isBlank(word)) return undefined;
  if (IN_STOCK.test(word) || word === '1') return true;
  if (SOLD_OUT.test(word) || NOT_YET.test(word) || word === '0') return false;
  throw new Refusal(
    row,
    msg('The availability {word} is not known. Write yes or no.', { word: quoted(word) }),
  );
}

function stockOf(row: Row, cell: Cell, warn: Warn): Pick<ListedVariant, 'stock' | 'exported'> {
  const [stock, mark] = [cell(row, 'stock'), cell(row, 'exportedStock')];
  const exported = mark ? readStockMark(mark) : undefined;
  if (mark && !exported)
    throw new Refusal(
      row,
      msg(
        'The exportedStock cell has been changed. Edit the stock cell, and leave this one as it was or clear it.',
      ),
    );
  const available = isAvailable(row, cell(row, 'availability'));
  if (available === false) return { stock: 0, exported };
  if (stock && !IN_STOCK.test(stock)) return { stock: readStock(row, stock, warn), exported };
  if (stock || available) {
    warn(row, msg('The file says "in stock" but not how many, so this never sells out.'), 'guess');
    return { stock: null, exported };
  }
  if (stock === undefined) {
    if (cell(row, 'availability') === undefined) return {};
    warn(row, msg('The availability is empty, which was taken to mean sold out.'), 'guess');
    return { stock: 0 };
  }
  if (exported?.stock !== null)
    warn(
      row,
      msg('The stock cell is empty, so this stock is not counted and never sells out.'),
      'guess',
    );
  return { stock: null, exported };
}

function pricesOf(row: Row, cell: Cell, warn: Warn): Pick<ListedVariant, 'price' | 'listPrice'> {
  const currency = cell(row, 'currency');
  if (currency && !/^(?:inr|rs\.?|₹|rupees?)$/i.test(currency))
    throw new Refusal(
      row,
      msg('The currency is {currency}. Prices must be in rupees.', { currency: quoted(currency) }),
    );
  const listPrice = readOptionalPrice(row, cell(row, 'listPrice'), warn, 'list');
  const salePrice = readOptionalPrice(row, cell(row, 'salePrice'), warn, 'sale');
  const written = cell(row, 'price');
  if (written === undefined && !salePrice) return { listPrice };
  const usual = salePrice && !written ? salePrice : readPrice(row, written, warn);
  return {
    price: salePrice ?? usual,
    listPrice: listPrice ?? (salePrice && usual > salePrice ? usual : listPrice),
  };
}

/** Where an offer's name for a column is not the sheet's. */
const OFFER_FIELDS: Partial<Record<SheetField, keyof ListedVariant>> = {
  variant: 'title',
  variantWeight: 'weight',
};

export function offerOf(row: Row, cell: Cell, warn: Warn): ListedVariant {
  const options = unescapeOptions(cell(row, 'variant'));
  return {
    row,
    id: cell(row, 'variantId') || undefined,
    ...(options ? optionValueFields(options) : { title: cell(row, 'variant') }),
    sku: cell(row, 'sku'),
    barcode: readBarcode(row, cell(row, 'barcode'), warn),
    cost: readCost(row, cell(row, 'cost'), warn),
    ...pricesOf(row, cell, warn),
    ...stockOf(row, cell, warn),
    asExported: fieldsAsExported((field) => cell(row, field))
      .filter((field) => field !== 'weight')
      .map((field) => OFFER_FIELDS[field] ?? field),
  };
}

const NEVER_A_NUMBER: SheetField[] = ['description', 'category', 'unit', 'image'];

/** An unquoted 1,299 may push later cells into empty last columns, so that the row's length is right. */
export function refuseSplitPrice(row: Row, cell: Cell, priceAt: number): void {
  const [whole = '', next = ''] = row.cells.slice(priceAt).map((each) => each.trim());
  if (!/^\D{0,4}\d{1,3}$/.test(whole) || !/^\d{2,3}(?:\.\d\d?)?(?:\/-)?$/.test(next)) return;
  const image = cell(row, 'image');
  const isMisplaced =
    next.startsWith('0') ||
    NEVER_A_NUMBER.some((field) => /^\d+$/.test(cell(row, field) ?? '')) ||
    (image && !/[/.]\w/.test(image) && /^https?:/.test(cell(row, 'extraImages') ?? ''));
  const isGrouped = /^\d{3}/.test(next) || /^\d{3}(?:\.|$)/.test(row.cells[priceAt + 2] ?? '');
  if (isMisplaced && isGrouped) {
    throw new Refusal(
      row,
      msg(
        'The price looks like {price}, split at its comma. Put quotation marks around it, or leave the comma out.',
        { price: `${whole},${next}` },
      ),
    );
  }
}
