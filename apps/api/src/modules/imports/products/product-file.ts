import { msg } from '@pallu/messages';
import { invalid } from '../../../platform/errors';
import type { Headings, Table } from '../../../platform/sheets';
import { foreignCurrencyIn } from './formats/column-roles';
import { doubtsAbout, doubtsAboutNotes } from './formats/doubts';
import { guessColumns } from './formats/guess-columns';
import { asMeta } from './formats/meta';
import { asSheet } from './formats/sheet';
import { SHEET_HEADINGS, type Mapping } from './formats/sheet-fields';
import { asShopify, SHOPIFY_HEADINGS } from './formats/shopify';
import { asShopifyInventory, INVENTORY_HEADINGS } from './formats/shopify-inventory';
import { asTally, TALLY_HEADINGS } from './formats/tally';
import { asVyapar } from './formats/vyapar';
import { asWix, WIX_HEADINGS } from './formats/wix';
import { asWooCommerce, WOOCOMMERCE_HEADINGS } from './formats/woocommerce';
import { MAX_KEY_LENGTH, MAX_ROWS_OF_PRODUCT } from './limits';
import { quoted, Refusal, type Format, type Group, type Listing } from './reading';

export const PRODUCT_HEADINGS: Headings[] = [
  SHEET_HEADINGS,
  SHOPIFY_HEADINGS,
  WOOCOMMERCE_HEADINGS,
  WIX_HEADINGS,
  TALLY_HEADINGS,
  INVENTORY_HEADINGS,
];

interface Reading {
  now: number;
  /** Of the file's bytes. It stands in for the id of a row that has none, so that a retry adds nothing. */
  fileHash: string;
  /** The seller's own. With one, the file is read as a plain sheet. */
  mapping: Mapping | undefined;
  /** The mapping was chosen for an earlier file. */
  isRecalled: boolean;
  locations: string[] | undefined;
}

function formatOf(table: Table, { now, mapping, isRecalled, locations }: Reading): Format {
  const withColumns = asMeta(table, now, mapping) ?? asVyapar(table, mapping);
  if (mapping) {
    const doubts = isRecalled ? doubtsAboutNotes(table, mapping) : [];
    return { ...(withColumns ?? asSheet(table, mapping)), doubts };
  }
  const known =
    asShopifyInventory(table, locations) ??
    asShopify(table) ??
    asWooCommerce(table, now) ??
    asWix(table) ??
    withColumns ??
    asTally(table);
  if (known) return known;
  const guessed = guessColumns(table);
  const doubts = guessed.exportedStock ? [] : doubtsAbout(table, guessed);
  return { ...asSheet(table, guessed), doubts };
}

function checkListing(rows: Group, { sourceKey = '', fields, offers }: Listing): void {
  if (sourceKey.length > MAX_KEY_LENGTH)
    throw new Refusal(rows[0], msg('The id or handle is too long.'));
  if (/^(?:grand |sub-? ?)?totals?:?$/i.test(fields.name ?? ''))
    throw new Refusal(rows[0], msg('This row looks like a total, not a product.'));
  const firstWithTitle = new Map<string, number>();
  for (const { row, title = '' } of offers) {
    const earlier = firstWithTitle.get(title.toLowerCase());
    if (earlier) {
      throw new Refusal(
        row,
        msg(
          'Row {earlier} is the same product and variant. Give this row a variant of its own, or clear its id or handle if it is another product.',
          { earlier },
        ),
      );
    }
    firstWithTitle.set(title.toLowerCase(), row.number);
  }
}

/** Works out which source a table of products is from, and guards its reader. */
export function asProducts(table: Table, reading: Reading): Format {
  const format = formatOf(table, reading);
  const foreign = format.priceColumns.find(foreignCurrencyIn);
  if (foreign) {
    throw invalid(
      'file',
      msg('The column {column} is in another currency. Prices must be in rupees.', {
        column: quoted(foreign),
      }),
    );
  }
  return {
    ...format,
    read(rows, warn) {
      if (rows.length > MAX_ROWS_OF_PRODUCT && format.name !== 'inventory') {
        throw new Refusal(
          rows[0],
          msg(
            'More than {maxRowsOfProduct} rows have this id or handle, and so count as one product.',
            { maxRowsOfProduct: MAX_ROWS_OF_PRODUCT },
          ),
        );
      }
      const listing = format.read(rows, warn);
      checkListing(rows, listing);
      const place = `file:${reading.fileHash.slice(0, 24)}:${rows[0].number}`;
      return { ...listing, sourceKey: listing.sourceKey ?? place };
    },
  };
}
