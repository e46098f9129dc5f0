import { t } from '@pallu/messages';
import { z } from 'zod';
import { isInterState, type Document } from '../invoices';
import {
  add,
  entriesOf,
  exportTax,
  halfGst,
  igst,
  isGst,
  place,
  rowsBy,
  taxable,
  type Entry,
} from './entries';

export const gstr3bRowSchema = z
  .object({
    table: z.string(),
    about: z.string(),
    taxable: z.number(),
    igst: z.number(),
    cgst: z.number(),
    sgst: z.number(),
  })
  .meta({ id: 'Gstr3bRow' });

type Row = z.output<typeof gstr3bRowSchema>;

function rowOf(table: string, about: string, entries: Entry[]): Row {
  const half = add(entries, halfGst);
  const integrated = add(entries, (entry) => igst(entry) + exportTax(entry));
  return { table, about, taxable: add(entries, taxable), igst: integrated, cgst: half, sgst: half };
}

/** The figures of GSTR-3B that follow from sales. The rest need purchases, which the shop does not know. */
export function gstr3bOf(documents: Document[]): Row[] {
  const entries = entriesOf(documents.filter(isGst));
  const inIndia = entries.filter(({ document }) => !document.export);
  const taxed = inIndia.filter(({ taxRate }) => taxRate > 0);
  const toConsumersAfar = taxed.filter(
    ({ document }) => isInterState(document) && !document.buyer.gstin,
  );
  return [
    rowOf('3.1(a)', t('Taxable sales in India'), taxed),
    rowOf(
      '3.1(b)',
      t('Exports'),
      entries.filter(({ document }) => document.export),
    ),
    rowOf(
      '3.1(c)',
      t('Nil-rated sales'),
      inIndia.filter(({ taxRate }) => taxRate === 0),
    ),
    ...rowsBy(
      toConsumersAfar,
      ({ document }) => [document.placeOfSupply],
      ({ document }, group) =>
        rowOf('3.2', t('Consumers in {state}', { state: place(document) }), group),
    ),
  ];
}
