import { countryName, nameOfLine } from '@pallu/rules';
import { sum } from '../../../platform/collections';
import type { Tx } from '../../../platform/db';
import { amountOf, gstWithin, percentOf, scale, supplyOf } from '../../checkout/pricing';
import {
  addressOf,
  isCalledOff,
  ownCreditOf,
  formatAddress,
  goesAbroad,
  placeOfSupplyOf,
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
function standing(order: OrderRecord, line: OrderLineRow, place: string): DocumentLine {
  const { id, hsn, unit, unitPrice, charges } = line;
  const total = line.total - line.credited;
  const own = ownCreditOf(order, line);
  const isAllGivenBack =
    isCalledOff(order) || (own.amount > 0 && own.amount >= line.total - charges);
  const quantity = isAllGivenBack ? 0 : line.quantity - own.quantity;
  const isGst = order.taxMode === 'gst';
  const isExport = isGst && goesAbroad(order);
  const taxRate = isExport && order.lut ? 0 : line.taxRate;
  const taxIn = (gross: number): number =>
    gstWithin(gross, taxRate, supplyOf(order.sellerState, place));
  // So that a credit note bears the tax of its own amount, and a line's last one whatever is left.
  const tax = isGst
    ? taxIn(line.total) - taxIn(line.credited)
    : scale(line.tax, total, line.total || 1);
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

/** A business is billed at its own address, wherever its parcel goes. */
function partiesOf(order: OrderRecord): Pick<DocumentContent, 'buyer' | 'deliveredTo'> {
  const { name, phone, gstin, businessName, billingAddress } = order;
  const delivery = addressOf(order);
  const address = delivery ? formatAddress(delivery) : '';
  return {
    buyer: {
      name: businessName || name,
      address: billingAddress || address,
      phone,
      ...(gstin && { gstin }),
    },
    ...(billingAddress && {
      deliveredTo: { name, address: address || "Handed over at the seller's address" },
    }),
  };
}

/** With the facts of today: the seller's, the buyer's and each product's code. */
async function issueInvoice(tx: Tx, order: OrderRecord, lines: DocumentLine[]): Promise<void> {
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
    ...partiesOf(order),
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

/** What is left of each line once these others are taken off. Lines with no value left are dropped. */
function less(lines: DocumentLine[], others: DocumentLine[]): DocumentLine[] {
  return lines.flatMap((line) => {
    const rest = (figure: 'quantity' | 'tax' | 'exportTax' | 'total'): number =>
      (line[figure] ?? 0) -
      sum(others, (other) => (other.lineId === line.lineId ? (other[figure] ?? 0) : 0));
    const taxes = { tax: rest('tax'), exportTax: line.exportTax && rest('exportTax') };
    const quantity = Math.max(0, rest('quantity'));
    return rest('total') > 0
      ? { ...line, discount: 0, charges: 0, quantity, ...taxes, total: rest('total') }
      : [];
  });
}

function liveLinesOf(invoice: Document, documents: Document[]): DocumentLine[] {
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
      (invoice.total === 0 ? invoice.lines : liveLinesOf(invoice, documents)).some(({ lineId }) =>
        lineIds.includes(lineId),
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

/** A credit note can only lower a line, at the rate at which it was invoiced. */
function creditCanReach(live: DocumentLine, wanted: DocumentLine | undefined): boolean {
  if (!wanted || wanted.total === 0) return true;
  if (wanted.taxRate !== live.taxRate) return false;
  // At the same total, the taxes can differ only by their rounding.
  return wanted.total === live.total || (wanted.total < live.total && wanted.tax <= live.tax);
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
    .map((line) => standing(order, line, place));
  const covered = new Set<string>();

  for (const invoice of documents.filter(({ originalId }) => originalId === null)) {
    const live = liveLinesOf(invoice, documents);
    const hasMoved = order.taxMode === 'gst' && invoice.placeOfSupply !== place;
    const stands =
      !reissues &&
      !hasMoved &&
      live.every((line) =>
        creditCanReach(
          line,
          wanted.find(({ lineId }) => lineId === line.lineId),
        ),
      );
    await issueCredit(tx, invoice, stands ? less(live, wanted) : live);
    if (stands) for (const { lineId } of live) covered.add(lineId);
  }

  // What costs nothing is invoiced once, and not again.
  const isNew = ({ lineId, quantity }: DocumentLine): boolean =>
    quantity > 0 && !documents.some(({ lines }) => lines.some((line) => line.lineId === lineId));
  const due = wanted.filter((line) => !covered.has(line.lineId) && (line.total > 0 || isNew(line)));
  if (due.length > 0) await issueInvoice(tx, order, due);
}
