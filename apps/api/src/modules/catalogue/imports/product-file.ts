import { asSheet } from './formats/sheet';
import { SHEET_HEADINGS, type Mapping } from './formats/sheet-fields';
import { asShopify, SHOPIFY_HEADINGS } from './formats/shopify';
import { asWooCommerce, WOOCOMMERCE_HEADINGS } from './formats/woocommerce';
import { MAX_KEY_LENGTH, MAX_ROWS_OF_PRODUCT } from './limits';
import { Refusal, type Format, type Group, type Listing, type Warn } from './reading';
import { Report } from './report';
import { readTable } from './sheet/read-table';
import { recogniserOf } from './sheet/table';

const recognise = recogniserOf(SHEET_HEADINGS, SHOPIFY_HEADINGS, WOOCOMMERCE_HEADINGS);

export interface ProductFile extends Format {
  columns: string[];
  /** For a plain sheet only. */
  mapping: Mapping | null;
  report: Report;
}

/** Works out what kind of file this is. With a `chosen` mapping, it is read as a plain sheet. */
export async function openProductFile(
  content: Buffer,
  now: number,
  chosen?: Mapping,
): Promise<ProductFile> {
  const { table, notes } = await readTable(content, recognise);
  const mapping = chosen ?? table.match(SHEET_HEADINGS);
  const format =
    (chosen ? undefined : (asShopify(table) ?? asWooCommerce(table, now))) ??
    asSheet(table, mapping);
  const report = new Report(table, notes);

  function read(rows: Group, warn: Warn): Listing {
    report.refuseMalformed(rows);
    if (rows.length > MAX_ROWS_OF_PRODUCT) {
      throw new Refusal(
        rows[0],
        `More than ${MAX_ROWS_OF_PRODUCT} rows have this id or handle, and so count as one product.`,
      );
    }
    const listing = format.read(rows, warn);
    if ((listing.sourceKey ?? '').length > MAX_KEY_LENGTH)
      throw new Refusal(rows[0], 'The id or handle is too long.');
    if (/^(?:grand |sub-? ?)?totals?:?$/i.test(listing.fields.name ?? '')) {
      throw new Refusal(rows[0], 'This row looks like a total, not a product.');
    }
    const firstWithTitle = new Map<string, number>();
    for (const { row, title = '' } of listing.offers) {
      const earlier = firstWithTitle.get(title.toLowerCase());
      if (earlier) {
        throw new Refusal(
          row,
          `Row ${earlier} is the same product and variant. Give this row a variant of its own, or clear its id or handle if it is another product.`,
        );
      }
      firstWithTitle.set(title.toLowerCase(), row.number);
    }
    return listing;
  }

  return {
    ...format,
    read,
    report,
    columns: table.headings,
    mapping: format.name === 'sheet' ? mapping : null,
  };
}
