import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import { dayOf, toRupees } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import type { Cell } from '../../../platform/csv';
import type { ShippingBill } from '../../orders';
import type { Document } from '../invoices';
import {
  add,
  entriesOf,
  exportTax,
  halfGst,
  igst,
  isGst,
  place,
  rowsBy,
  tableOf,
  taxable,
  total,
  type Entry,
  type Table,
} from './entries';
import { gstr3bOf } from './gstr-3b';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export interface MonthBooks {
  /** In the order of their numbers. */
  documents: Document[];
  /** By the id of an exported order. */
  shippingBills: Map<string, ShippingBill>;
  igstInExportValue: boolean;
  /** By the id of an invoice. Only the register needs it. */
  paidBy?: Map<string, string>;
}

const otherTax = ({ document, tax }: Entry): number => (isGst(document) ? 0 : tax);
const byRate = ({ taxRate }: Entry): unknown[] => [taxRate];
const header = (names: string): Cell[] => names.split(',');
const twoPlaces = (rupees: number): string => rupees.toFixed(2);

/** A YYYY-MM-DD day as 01-Apr-2026, which is how the GST portal's offline tool reads dates. */
function portalDate(date: string): string {
  const [year, month, day] = date.split('-');
  return [day, MONTHS[Number(month) - 1], year].join('-');
}

/** The tool takes only plain ASCII here, and drops a row whose cells it miscounts. */
function receiverName({ buyer }: Document): string {
  const plain = buyer.name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w .&()'/-]/g, ' ');
  return plain.replace(/ +/g, ' ').replace(/^\W+/, '').slice(0, 99).trim();
}

function valueOf({ igstInExportValue }: MonthBooks, entry: Entry): number {
  return entry.total + (igstInExportValue ? exportTax(entry) : 0);
}

/** What a row of an itemised table says. Amounts are positive, on a credit note too. */
interface Item {
  document: Document;
  date: string;
  /** Of the whole document, repeated on each of its rows. */
  value: number;
  rate: number;
  taxableValue: number;
}

/** A table with a row for each document and rate. */
function itemised(
  table: Table,
  headings: string,
  row: (item: Item, books: MonthBooks) => Cell[],
): MonthReport['rows'] {
  return function* (books) {
    yield header(headings);
    for (const document of books.documents.filter((each) => tableOf(each) === table)) {
      const entries = entriesOf([document]);
      const value = toRupees(sum(entries, (entry) => valueOf(books, entry)));
      const date = portalDate(dayOf(document.issuedAt));
      yield* rowsBy(entries, byRate, ({ taxRate }, group) =>
        row(
          {
            document,
            date,
            value,
            rate: taxRate / 100,
            taxableValue: toRupees(sum(group, taxable)),
          },
          books,
        ),
      );
    }
  };
}

const b2b = itemised(
  'b2b',
  'GSTIN/UIN of Recipient,Receiver Name,Invoice Number,Invoice date,Invoice Value,Place Of Supply,Reverse Charge,Applicable % of Tax Rate,Invoice Type,E-Commerce GSTIN,Rate,Taxable Value,Cess Amount',
  ({ document, date, value, rate, taxableValue }) => [
    ...[document.buyer.gstin ?? null, receiverName(document), document.number, date],
    ...[twoPlaces(value), place(document), 'N', null, 'Regular B2B', null],
    ...[rate, twoPlaces(taxableValue), 0],
  ],
);

const cdnr = itemised(
  'cdnr',
  'GSTIN/UIN of Recipient,Receiver Name,Note Number,Note Date,Note Type,Place Of Supply,Reverse Charge,Note Supply Type,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
  ({ document, date, value, rate, taxableValue }) => [
    ...[document.buyer.gstin ?? null, receiverName(document), document.number, date],
    ...['C', place(document), 'N', 'Regular B2B', twoPlaces(value), null],
    ...[rate, twoPlaces(taxableValue), 0],
  ],
);

const exp = itemised(
  'exp',
  'Export Type,Invoice Number,Invoice date,Invoice Value,Port Code,Shipping Bill Number,Shipping Bill Date,Rate,Taxable Value,Cess Amount',
  ({ document, date, value, rate, taxableValue }, { shippingBills }) => {
    const bill = shippingBills.get(document.orderId);
    return [
      ...[document.export?.lut ? 'WOPAY' : 'WPAY', document.number, date, twoPlaces(value)],
      ...(bill ? [bill.portCode, bill.number, portalDate(bill.date)] : [null, null, null]),
      ...[rate, twoPlaces(taxableValue), 0],
    ];
  },
);

const b2cl = itemised(
  'b2cl',
  'Invoice Number,Invoice date,Invoice Value,Place Of Supply,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
  ({ document, date, value, rate, taxableValue }) => [
    ...[document.number, date, value, place(document), null],
    ...[rate, taxableValue, 0, null],
  ],
);

/** Credit notes against exports and B2CL invoices; other consumers' are netted off in B2CS. */
const cdnur = itemised(
  'cdnur',
  'UR Type,Note Number,Note Date,Note Type,Place Of Supply,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
  ({ document, date, value, rate, taxableValue }) => {
    const note = [document.number, date, 'C'];
    if (!document.export)
      return ['B2CL', ...note, place(document), value, null, rate, taxableValue, 0];
    const type = document.export.lut ? 'EXPWOP' : 'EXPWP';
    return [type, ...note, null, twoPlaces(value), null, rate, twoPlaces(taxableValue), 0];
  },
);

function b2cs({ documents }: MonthBooks): Cell[][] {
  return [
    header(
      'Type,Place Of Supply,Rate,Applicable % of Tax Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    ),
    ...rowsBy(
      entriesOf(documents.filter((document) => tableOf(document) === 'b2cs')),
      ({ document, taxRate }) => [document.placeOfSupply, taxRate],
      ({ document, taxRate }, group) => [
        ...['OE', place(document), taxRate / 100, null],
        ...[add(group, taxable), 0, null],
      ],
    ),
  ];
}

/** Exports count with consumers. */
function hsnTable(buyers: 'businesses' | 'consumers'): (books: MonthBooks) => Cell[][] {
  const belongs = (document: Document): boolean =>
    isGst(document) && Boolean(document.buyer.gstin) === (buyers === 'businesses');
  return (books) => [
    header(
      'HSN,Description,UQC,Total Quantity,Total Value,Rate,Taxable Value,Integrated Tax Amount,Central Tax Amount,State/UT Tax Amount,Cess Amount',
    ),
    ...rowsBy(
      // The offline tool refuses a row without a code.
      entriesOf(books.documents.filter(belongs)).filter((entry) => entry.hsn),
      (entry) => [entry.hsn, entry.unit, entry.taxRate],
      ({ hsn, unit, taxRate }, group) => [
        hsn,
        null,
        unit === 'metre' ? 'MTR-METERS' : 'PCS-PIECES',
        sum(group, ({ sign, quantity }) => sign * quantity) / (unit === 'metre' ? 100 : 1),
        add(group, (entry) => valueOf(books, entry)),
        taxRate / 100,
        add(group, taxable),
        add(group, (entry) => igst(entry) + exportTax(entry)),
        ...[halfGst, halfGst].map((figure) => add(group, figure)),
        0,
      ],
    ),
  ];
}

function documentSummary({ documents }: MonthBooks): Cell[][] {
  const series = groupBy(documents.filter(isGst), ({ number }) => number.replace(/\d+$/, ''));
  return [
    header('Nature of Document,Sr. No. From,Sr. No. To,Total Number,Cancelled'),
    ...[...series.values()].map((issued) => [
      issued[0]?.original ? 'Credit Note' : 'Invoices for outward supply',
      issued[0]?.number ?? null,
      issued.at(-1)?.number ?? null,
      issued.length,
      0,
    ]),
  ];
}

function* register({ documents, paidBy }: MonthBooks): Generator<Cell[]> {
  yield header(
    'Date,Number,Type,Against,Order,Customer,Place Of Supply,Rate,Taxable Value,CGST,SGST/UTGST,IGST,Other Tax,Total,GSTIN,IGST Paid On Export,GSTR-1 Table,Paid By',
  );
  for (const document of documents.toSorted((left, right) => left.issuedAt - right.issuedAt)) {
    const entries = entriesOf([document]);
    yield* rowsBy(entries, byRate, ({ taxRate }, group) => [
      dayOf(document.issuedAt),
      document.number,
      document.kind,
      document.original?.number ?? null,
      document.orderNumber,
      document.buyer.name,
      place(document),
      taxRate / 100,
      ...[taxable, halfGst, halfGst, igst, otherTax, total].map((figure) => add(group, figure)),
      document.buyer.gstin ?? null,
      add(group, exportTax),
      tableOf(document) ?? null,
      // An invoice has a row for each rate, and its payments are given once.
      group[0] === entries[0] ? (paidBy?.get(document.id) ?? null) : null,
    ]);
  }
}

function gstr3b({ documents }: MonthBooks): Cell[][] {
  return [
    header('Table,Supplies,Taxable Value,Integrated Tax,Central Tax,State/UT Tax'),
    ...inLanguage(ENGLISH, () => gstr3bOf(documents)).map((row) => [
      row.table,
      row.about,
      row.taxable,
      row.igst,
      row.cgst,
      row.sgst,
    ]),
  ];
}

interface MonthReport {
  /** In the month's zip. */
  file: string;
  /** Whether the GST portal's offline tool reads it, and not a person. */
  isForTool: boolean;
  rows: (books: MonthBooks) => Iterable<Cell[]>;
}

export const MONTH_REPORTS = {
  register: { file: 'sales-register.csv', isForTool: false, rows: register },
  b2b: { file: 'b2b,sez,de.csv', isForTool: true, rows: b2b },
  b2cs: { file: 'b2cs.csv', isForTool: true, rows: b2cs },
  b2cl: { file: 'b2cl.csv', isForTool: true, rows: b2cl },
  cdnr: { file: 'cdnr.csv', isForTool: true, rows: cdnr },
  cdnur: { file: 'cdnur.csv', isForTool: true, rows: cdnur },
  exp: { file: 'exp.csv', isForTool: true, rows: exp },
  'hsn-b2b': { file: 'hsn(b2b).csv', isForTool: true, rows: hsnTable('businesses') },
  hsn: { file: 'hsn(b2c).csv', isForTool: true, rows: hsnTable('consumers') },
  documents: { file: 'docs.csv', isForTool: true, rows: documentSummary },
  gstr3b: { file: 'gstr-3b.csv', isForTool: false, rows: gstr3b },
} satisfies Record<string, MonthReport>;
