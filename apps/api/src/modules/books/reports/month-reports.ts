import { dayOf, toRupees } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import type { Cell } from '../../../platform/csv';
import { isInterState, stateCodeOf, type Document, type DocumentLine } from '../invoices';

/** Inter-state invoices above this, in paise, are reported one by one. */
const B2CL_ABOVE = 100_000_00;
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** A document's line, with the sign that it has in the accounts. */
interface Entry extends DocumentLine {
  document: Document;
  sign: 1 | -1;
}

function entriesOf(documents: Document[]): Entry[] {
  return documents.flatMap((document) =>
    document.lines.map((line): Entry => ({ ...line, document, sign: document.original ? -1 : 1 })),
  );
}

/** One row for each group of entries that share a key. */
function rowsBy(
  entries: Entry[],
  keyOf: (entry: Entry) => unknown[],
  row: (first: Entry, group: Entry[]) => Cell[],
): Cell[][] {
  return [...groupBy(entries, (entry) => keyOf(entry).join('|')).values()].flatMap((group) =>
    group[0] ? [row(group[0], group)] : [],
  );
}

function add(entries: Entry[], paiseOf: (entry: Entry) => number): number {
  return toRupees(sum(entries, (entry) => entry.sign * paiseOf(entry)));
}

const total = (entry: Entry): number => entry.total;
const taxable = (entry: Entry): number => entry.total - entry.tax;
const isGst = ({ taxMode }: Document): boolean => taxMode === 'gst';
const igst = ({ document, tax }: Entry): number =>
  isGst(document) && isInterState(document) ? tax : 0;
const halfGst = ({ document, tax }: Entry): number =>
  isGst(document) && !isInterState(document) ? tax / 2 : 0;
const otherTax = ({ document, tax }: Entry): number => (isGst(document) ? 0 : tax);
const byDocumentAndRate = ({ document, taxRate }: Entry): unknown[] => [document.id, taxRate];

function isLarge(document: Document): boolean {
  return isInterState(document) && (document.original ?? document).total > B2CL_ABOVE;
}

function place({ placeOfSupply }: Document): string {
  return placeOfSupply && `${stateCodeOf(placeOfSupply)}-${placeOfSupply}`;
}

/** 01-Apr-2026, as the GST portal's offline tool reads dates. */
function portalDate({ issuedAt }: Document): string {
  const [year, month, day] = dayOf(issuedAt).split('-');
  return [day, MONTHS[Number(month) - 1], year].join('-');
}

const header = (names: string): Cell[] => names.split(',');

function register(documents: Document[]): Cell[][] {
  return [
    header(
      'Date,Number,Type,Against,Order,Customer,Place Of Supply,Rate,Taxable Value,CGST,SGST/UTGST,IGST,Other Tax,Total',
    ),
    ...rowsBy(
      entriesOf(documents.toSorted((left, right) => left.issuedAt - right.issuedAt)),
      byDocumentAndRate,
      ({ document, taxRate }, group) => [
        dayOf(document.issuedAt),
        document.number,
        document.kind,
        document.original?.number ?? null,
        document.orderNumber,
        document.buyer.name,
        place(document),
        taxRate / 100,
        ...[taxable, halfGst, halfGst, igst, otherTax, total].map((figure) => add(group, figure)),
      ],
    ),
  ];
}

function b2cs(documents: Document[]): Cell[][] {
  return [
    header(
      'Type,Place Of Supply,Rate,Applicable % of Tax Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    ),
    ...rowsBy(
      entriesOf(documents.filter((document) => isGst(document) && !isLarge(document))),
      ({ document, taxRate }) => [document.placeOfSupply, taxRate],
      ({ document, taxRate }, group) => [
        'OE',
        place(document),
        taxRate / 100,
        null,
        add(group, taxable),
        0,
        null,
      ],
    ),
  ];
}

function b2cl(documents: Document[]): Cell[][] {
  return [
    header(
      'Invoice Number,Invoice date,Invoice Value,Place Of Supply,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    ),
    ...rowsBy(
      entriesOf(
        documents.filter((document) => isGst(document) && isLarge(document) && !document.original),
      ),
      byDocumentAndRate,
      ({ document, taxRate }, group) => [
        ...[document.number, portalDate(document), toRupees(document.total), place(document), null],
        ...[taxRate / 100, add(group, taxable), 0, null],
      ],
    ),
  ];
}

/** Credit notes against B2CL invoices; all others are netted off in B2CS. */
function cdnur(documents: Document[]): Cell[][] {
  return [
    header(
      'UR Type,Note Number,Note Date,Note Type,Place Of Supply,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
    ),
    ...rowsBy(
      entriesOf(
        documents.filter((document) => isGst(document) && isLarge(document) && document.original),
      ),
      byDocumentAndRate,
      ({ document, taxRate }, group) => [
        ...[
          'B2CL',
          document.number,
          portalDate(document),
          'C',
          place(document),
          toRupees(document.total),
          null,
        ],
        ...[taxRate / 100, -add(group, taxable), 0],
      ],
    ),
  ];
}

function hsn(documents: Document[]): Cell[][] {
  return [
    header(
      'HSN,Description,UQC,Total Quantity,Total Value,Rate,Taxable Value,Integrated Tax Amount,Central Tax Amount,State/UT Tax Amount,Cess Amount',
    ),
    ...rowsBy(
      // The offline tool refuses a row without a code.
      entriesOf(documents.filter(isGst)).filter((entry) => entry.hsn),
      (entry) => [entry.hsn, entry.unit, entry.taxRate],
      ({ hsn: code, unit, taxRate }, group) => [
        code,
        null,
        unit === 'metre' ? 'MTR-METERS' : 'PCS-PIECES',
        sum(group, ({ sign, quantity }) => sign * quantity) / (unit === 'metre' ? 100 : 1),
        add(group, total),
        taxRate / 100,
        ...[taxable, igst, halfGst, halfGst].map((figure) => add(group, figure)),
        0,
      ],
    ),
  ];
}

function documentSummary(documents: Document[]): Cell[][] {
  const series = groupBy(documents.filter(isGst), ({ kind }) =>
    kind === 'invoice' ? 'Invoices for outward supply' : 'Credit Note',
  );
  return [
    header('Nature of Document,Sr. No. From,Sr. No. To,Total Number,Cancelled'),
    ...[...series].map(([nature, issued]) => [
      nature,
      issued[0]?.number ?? null,
      issued.at(-1)?.number ?? null,
      issued.length,
      0,
    ]),
  ];
}

/** Each takes a month's documents, in the order of their numbers. */
export const MONTH_REPORTS = { register, b2cs, b2cl, cdnur, hsn, documents: documentSummary };
