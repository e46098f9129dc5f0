import { sum } from '../../../platform/collections';
import type { Tx } from '../../../platform/db';
import { amountOf, gstWithin, scale, supplyOf } from '../../checkout/pricing';
import {
  addressOf,
  fellThrough,
  formatAddress,
  nameOfLine,
  type OrderLineRow,
  type OrderRecord,
} from '../../orders';
import { readSettings } from '../../site/settings';
import { addDocument, documentsOf } from './store';
import type { Document, DocumentLine } from './tables';

/** A parcel with no address was handed over at the seller's own place. */
function placeOfSupply(order: OrderRecord): string {
  return addressOf(order)?.state ?? order.sellerState;
}

function isReadyToInvoice(order: OrderRecord): boolean {
  if (order.confirmedAt === null || fellThrough(order)) return false;
  const hasLeft = order.status === 'in-transit' || order.deliveredAt !== null;
  return hasLeft || (order.paid >= order.total && order.address !== null);
}

/** False only where none can have been issued, which spares looking. */
export function couldHaveDocuments(order: OrderRecord): boolean {
  return (
    order.confirmedAt !== null &&
    (order.paid >= order.total || !['processing', 'packed'].includes(order.status))
  );
}

/** A line as it now stands, after whatever has been cancelled, returned or given back. */
function standing(order: OrderRecord, line: OrderLineRow, place: string): DocumentLine {
  const { id, hsn, unit, unitPrice, charges, taxRate } = line;
  const total = line.total - line.credited;
  const quantity = fellThrough(order) && total === 0 ? 0 : line.quantity - line.returned;
  const isGst = order.taxMode === 'gst';
  const tax = isGst
    ? gstWithin(total, taxRate, supplyOf(order.sellerState, place))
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
    total,
  };
}

async function issueInvoice(tx: Tx, order: OrderRecord): Promise<void> {
  const { shop, legal, contact } = await readSettings(tx);
  const address = addressOf(order);
  const place = placeOfSupply(order);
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
    buyer: { name: order.name, address: address ? formatAddress(address) : '', phone: order.phone },
    placeOfSupply: place,
    shipping: order.shipping,
    codFee: order.codFee,
    lines: order.lines.map((line) => standing(order, line, place)),
  });
}

/** Credits whatever the invoice, less its earlier credit notes, has beyond the lines to keep. */
async function issueCredit(
  tx: Tx,
  invoice: Document,
  earlier: Document[],
  keep: DocumentLine[],
): Promise<void> {
  const notCredited = [...earlier.flatMap(({ lines }) => lines), ...keep];
  const lines = invoice.lines.flatMap((line) => {
    const others = notCredited.filter(({ lineId }) => lineId === line.lineId);
    const rest = (figure: 'quantity' | 'tax' | 'total'): number =>
      line[figure] - sum(others, (other) => other[figure]);
    return rest('total') > 0
      ? {
          ...line,
          discount: 0,
          charges: 0,
          quantity: rest('quantity'),
          tax: rest('tax'),
          total: rest('total'),
        }
      : [];
  });
  if (lines.length === 0) return;
  const { id, orderId, orderNumber, taxMode, seller, buyer, number, issuedAt, total } = invoice;
  const same = { orderNumber, taxMode, seller, buyer, placeOfSupply: invoice.placeOfSupply };
  await addDocument(
    tx,
    orderId,
    { ...same, shipping: 0, codFee: 0, original: { number, issuedAt, total }, lines },
    id,
  );
}

/**
 * Issues what is needed for an order's invoices, less its credit notes, to equal the order as it
 * stands. It runs after every change, so no step has to know about documents.
 */
export async function updateDocuments(tx: Tx, order: OrderRecord): Promise<void> {
  if (!couldHaveDocuments(order)) return;
  const documents = await documentsOf(tx, order.id);
  const invoice = documents.findLast(({ originalId }) => originalId === null);
  if (!invoice) return isReadyToInvoice(order) ? issueInvoice(tx, order) : undefined;

  const credits = documents.filter(({ originalId }) => originalId === invoice.id);
  const movedState = order.taxMode === 'gst' && invoice.placeOfSupply !== placeOfSupply(order);
  const keep = movedState
    ? []
    : order.lines.map((line) => standing(order, line, invoice.placeOfSupply));
  await issueCredit(tx, invoice, credits, keep);
  if (movedState) await issueInvoice(tx, order);
}
