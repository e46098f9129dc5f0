import { sum } from '../../../platform/collections';
import { holdsNoPersonalData, insertAll, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import {
  isCalledOff,
  ownCreditOf,
  type LineQuantity,
  type OrderLineRow,
  type OrderRecord,
} from '../../orders';
import { couldHaveDocuments, documentsOf, type Document } from '../invoices';

interface EarningRow {
  id: string;
  orderId: string;
  lineId: string;
  quantity: number;
  writtenOff: number;
  total: number;
  tax: number;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    lineEarnings: EarningRow;
  }
}
holdsNoPersonalData('lineEarnings');

type Figures = Pick<EarningRow, 'quantity' | 'total' | 'tax'>;

function entry(tx: Tx, orderId: string, lineId: string, figures: Partial<EarningRow>): EarningRow {
  const nothing = { quantity: 0, writtenOff: 0, total: 0, tax: 0 };
  return { id: newId(), orderId, lineId, ...nothing, ...figures, createdAt: tx.now };
}

/** The money is the documents'. The quantity is the order's, since a piece that is refunded but kept is still gone. */
function figuresOf(order: OrderRecord, line: OrderLineRow, documents: Document[]): Figures {
  const net = (figure: 'total' | 'tax'): number =>
    sum(
      documents,
      ({ originalId, lines }) =>
        (originalId ? -1 : 1) * sum(lines, (each) => (each.lineId === line.id ? each[figure] : 0)),
    );
  const isSold = line.invoiced && !isCalledOff(order);
  return {
    quantity: isSold ? line.quantity - ownCreditOf(order, line).quantity : 0,
    total: net('total'),
    tax: net('tax'),
  };
}

/** Books what a change did to each line. An invoice that is only issued again books nothing. */
export async function bookEarnings(tx: Tx, order: OrderRecord): Promise<void> {
  if (!couldHaveDocuments(order)) return;
  const documents = await documentsOf(tx, order.id);
  if (documents.length === 0) return;
  const booked = await tx
    .selectFrom('lineEarnings')
    .selectAll()
    .where('orderId', '=', order.id)
    .execute();
  const entries = order.lines.flatMap((line) => {
    const change = figuresOf(order, line, documents);
    for (const figure of ['quantity', 'total', 'tax'] as const)
      change[figure] -= sum(booked, (each) => (each.lineId === line.id ? each[figure] : 0));
    return Object.values(change).some(Boolean) ? entry(tx, order.id, line.id, change) : [];
  });
  await insertAll(tx, 'lineEarnings', entries);
}

/** Goods that came back damaged still cost what they did. */
export function writeOff(tx: Tx, orderId: string, lines: LineQuantity[]): Promise<void> {
  return insertAll(
    tx,
    'lineEarnings',
    lines.map(({ lineId, quantity }) => entry(tx, orderId, lineId, { writtenOff: quantity })),
  );
}

/** For orders that are merged, so that it is neither a return nor a second sale. */
export async function moveEarnings(tx: Tx, fromId: string, orderId: string): Promise<void> {
  await tx.updateTable('lineEarnings').set({ orderId }).where('orderId', '=', fromId).execute();
}
