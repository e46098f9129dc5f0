import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import { countryName, nameOfLine } from '@pallu/rules';
import { percentOf, scale } from '../../../platform/arithmetic';
import { groupBy, sum } from '../../../platform/collections';
import type { Tx } from '../../../platform/db';
import { amountOf, gstWithin, supplyOf } from '../../checkout/pricing';
import {
  addressOf,
  isCalledOff,
  isResale,
  ownCreditOf,
  formatAddress,
  goesAbroad,
  goodsCreditOf,
  placeOfSupplyOf,
  recipientOf,
  type OrderLineRow,
  type OrderRecord,
} from '../../orders';
import { readSettings } from '../../site/settings';
import { currentCodes } from './hsn-codes';
import { addDocument, documentsOf } from './store';
import type { Document, DocumentContent, DocumentLine } from './tables';

/** False only where none can have been issued, which spares looking. */
export function couldHaveDocuments({ revision, lines }: OrderRecord): boolean {
  return revision > 0 || lines.some(({ invoiced }) => invoiced);
}

export function hasStandingInvoice({ lines }: OrderRecord): boolean {
  return lines.some(({ invoiced, total, credited }) => invoiced && total > credited);
}

/** A line as it now stands, after whatever has been removed, returned or given back. */
function wantedLine(order: OrderRecord, line: OrderLineRow, place: string): DocumentLine {
  const { id, hsn, unit, unitPrice, charges } = line;
  const total = line.total - line.credited;
  const [goods, goodsCredit] = [line.total - charges, goodsCreditOf(order, line)];
  const isAllGivenBack = isCalledOff(order) || (goodsCredit > 0 && goodsCredit === goods);
  const quantity = isAllGivenBack ? 0 : line.quantity - ownCreditOf(order, line).quantity;
  const isGst = order.taxMode === 'gst';
  const isExport = isGst && goesAbroad(order);
  const taxRate = isExport && order.lut ? 0 : line.taxRate;
  const taxIn = (gross: number): number =>
    gstWithin(gross, taxRate, supplyOf(order.sellerState, place));
  // So that a credit note bears the tax of its own amount, and a line's last one whatever is left.
  const tax = isGst
    ? taxIn(line.total) - taxIn(line.credited)
    : line.tax - scale(line.tax, goodsCredit, goods || 1);
  const discount = amountOf({ unit, unitPrice, quantity }) + charges + (isGst ? 0 : tax) - total;
  return {
    lineId: id,
    description: nameOfLine(line),
    hsn,
    unit,
    quantity,
    unitPrice,
    discount,
    charges,
    taxRate,
    tax,
    ...(isExport && { exportTax: percentOf(total, taxRate) }),
    total,
  };
}

/** A business or a reseller is billed at her own address, wherever the parcel goes. */
function partiesOf(order: OrderRecord): Pick<DocumentContent, 'buyer' | 'deliveredTo'> {
  const { name, phone, gstin, businessName, billingAddress } = order;
  const delivery = addressOf(order);
  const address = delivery ? formatAddress(delivery) : '';
  return {
    buyer: {
      name: businessName || name,
      address: billingAddress || (isResale(order) ? '' : address),
      phone,
      ...(gstin && { gstin }),
    },
    ...((billingAddress || isResale(order)) && {
      deliveredTo: {
        name: recipientOf(order).name,
        address: address || "Handed over at the seller's address",
      },
    }),
  };
}

/** With the facts of today: the seller's, the buyer's and each product's code. */
async function issueInvoice(
  tx: Tx,
  order: OrderRecord,
  lines: DocumentLine[],
  last?: Document,
): Promise<void> {
  const codes = await currentCodes(
    tx,
    order.taxMode === 'gst' ? lines.map(({ lineId }) => lineId) : [],
  );
  const charges = sum(lines, (line) => line.charges);
  const codFee = scale(order.codFee, charges, order.shipping + order.codFee || 1);
  const { shop, legal, contact } = await readSettings(tx);
  const country = addressOf(order)?.country;
  const place = placeOfSupplyOf(order);
  await addDocument(tx, order.id, {
    orderNumber: order.number,
    taxMode: order.taxMode,
    seller: {
      name: legal.name || shop.name,
      address: legal.address || contact.address,
      state: order.sellerState,
      gstin: order.sellerGstin,
      contact: [contact.phone, contact.email].filter(Boolean).join(', '),
    },
    // An erased buyer is still the one whom her last invoice names.
    ...(last && order.erasedFrom !== null
      ? { buyer: last.buyer, deliveredTo: last.deliveredTo }
      : partiesOf(order)),
    ...(country && { export: { country: countryName(country), lut: order.lut, iec: legal.iec } }),
    placeOfSupply: place,
    shipping: charges - codFee,
    codFee,
    lines: lines.map((line) => ({
      ...line,
      hsn: [codes.get(line.lineId)?.hsn, line.hsn].find(Boolean) ?? '',
    })),
  });
}

/** Each line, less these others. A figure may fall below nought. */
function less(lines: DocumentLine[], others: DocumentLine[]): DocumentLine[] {
  return lines.map((line) => {
    const rest = (figure: 'quantity' | 'tax' | 'exportTax' | 'total'): number =>
      (line[figure] ?? 0) -
      sum(others, (other) => (other.lineId === line.lineId ? (other[figure] ?? 0) : 0));
    const exportTax = line.exportTax === undefined ? undefined : rest('exportTax');
    const figures = {
      quantity: rest('quantity'),
      tax: rest('tax'),
      exportTax,
      total: rest('total'),
    };
    return { ...line, discount: 0, charges: 0, ...figures };
  });
}

function isSomething({ total, quantity }: DocumentLine): boolean {
  return total !== 0 || quantity !== 0;
}

/** What an invoice's credit notes have left of each of its lines. */
export function leftOf(invoice: Document, documents: Document[]): DocumentLine[] {
  return less(
    invoice.lines,
    documents.flatMap(({ originalId, lines }) => (originalId === invoice.id ? lines : [])),
  );
}

/** The invoices on which any of these lines stands, uncredited. */
export function invoicesFor(documents: Document[], lineIds: string[]): Document[] {
  return documents.filter(
    (invoice) =>
      invoice.originalId === null &&
      leftOf(invoice, documents).some(
        (line) =>
          lineIds.includes(line.lineId) &&
          (invoice.total === 0 ? isSomething(line) : line.total > 0),
      ),
  );
}

async function issueCredit(tx: Tx, invoice: Document, lines: DocumentLine[]): Promise<void> {
  if (lines.length === 0) return;
  const { id, orderId, orderNumber, taxMode, seller, buyer, number, issuedAt, total } = invoice;
  const same = {
    orderNumber,
    taxMode,
    seller,
    buyer,
    deliveredTo: invoice.deliveredTo,
    export: invoice.export,
    placeOfSupply: invoice.placeOfSupply,
  };
  await addDocument(
    tx,
    orderId,
    { ...same, shipping: 0, codFee: 0, original: { number, issuedAt, total }, lines },
    id,
  );
}

/**
 * Whether one credit note can take these lines of an invoice to what is wanted. It keeps their rates and
 * raises the value at none. A line may win back an earlier credit, where a return now bears that instead.
 */
function creditCanReach(invoice: Document, lines: DocumentLine[], wanted: DocumentLine[]): boolean {
  const ofThese = ({ lineId }: DocumentLine): boolean =>
    lines.some((line) => line.lineId === lineId);
  const isWithinInvoice = less(invoice.lines.filter(ofThese), wanted).every(
    ({ total, quantity }) => total >= 0 && quantity >= 0,
  );
  const keepsRates = wanted
    .filter(isSomething)
    .every((each) =>
      lines.every((line) => line.lineId !== each.lineId || line.taxRate === each.taxRate),
    );
  const lowersEachRate = [...groupBy(less(lines, wanted), (line) => line.taxRate).values()].every(
    (note) => {
      const [total, tax] = [sum(note, (line) => line.total), sum(note, (line) => line.tax)];
      // At the same total, the taxes can differ only by their rounding.
      return total === 0 || (total > 0 && tax >= 0);
    },
  );
  return isWithinInvoice && keepsRates && lowersEachRate;
}

/**
 * Issues what is needed for an order's invoices, less its credit notes, to equal its invoiced lines.
 * A fall gets a credit note. An invoice that a credit note cannot put right is credited whole, and
 * its lines join the next. It runs after every change, so no step has to know about documents.
 */
export async function updateDocuments(
  tx: Tx,
  order: OrderRecord,
  reissues: boolean,
): Promise<void> {
  if (!couldHaveDocuments(order)) return;
  const documents = await documentsOf(tx, order.id);
  const place = placeOfSupplyOf(order);
  const wanted = order.lines
    .filter(({ invoiced }) => invoiced)
    .map((line) => wantedLine(order, line, place));
  const covered = new Set<string>();

  const invoices = documents.filter(({ originalId }) => originalId === null);
  for (const invoice of invoices) {
    // A line that was invoiced again belongs to the later invoice.
    const later = invoices.slice(invoices.indexOf(invoice) + 1).flatMap(({ lines }) => lines);
    const own = leftOf(invoice, documents).filter(
      ({ lineId }) => !later.some((line) => line.lineId === lineId),
    );
    const live = own.filter(isSomething);
    const hasMoved = order.taxMode === 'gst' && invoice.placeOfSupply !== place;
    const kept = (reissues || hasMoved || live.length === 0 ? [] : [own, live]).find((lines) =>
      creditCanReach(invoice, lines, wanted),
    );
    await issueCredit(tx, invoice, kept ? less(kept, wanted).filter(isSomething) : live);
    for (const { lineId } of kept ?? []) covered.add(lineId);
  }

  const due = wanted.filter((line) => !covered.has(line.lineId) && isSomething(line));
  if (due.length > 0)
    await inLanguage(ENGLISH, () => issueInvoice(tx, order, due, invoices.at(-1)));
}
