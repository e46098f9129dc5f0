import { dayOf, startOfDay } from '@pallu/rules';
import type { SelectQueryBuilder } from 'kysely';
import { compareText, sum } from '../../../platform/collections';
import {
  fromJson,
  inSteps,
  nextNumber,
  selectAmong,
  toJson,
  type Reader,
  type Tables,
  type Tx,
} from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { Document, DocumentContent, DocumentRow } from './tables';

function open({ content, ...row }: DocumentRow): Document {
  return Object.assign(row, fromJson(content));
}

/** "26-27" from 1 April 2026 in India. */
function financialYearOf(time: number): string {
  const [year = 0, month = 0] = dayOf(time).split('-').map(Number);
  const first = month < 4 ? year - 1 : year;
  return [first, first + 1].map((each) => String(each).slice(2)).join('-');
}

/** Documents without GST have series of their own, so that those in a GST return have no gaps. */
const PREFIXES = ['INV', 'EXP', 'CRN', 'RCT', 'RFD'] as const;

/** The counters that number documents in this financial year. */
export function documentSeries(now: number): string[] {
  return PREFIXES.map((prefix) => `${prefix}/${financialYearOf(now)}`);
}

function prefixOf(isCredit: boolean, content: DocumentContent): (typeof PREFIXES)[number] {
  if (content.taxMode === 'gst') return isCredit ? 'CRN' : content.export ? 'EXP' : 'INV';
  return isCredit ? 'RFD' : 'RCT';
}

/** The number is taken in the transaction that writes the document, so none is skipped or repeated. */
export async function addDocument(
  tx: Tx,
  orderId: string,
  content: DocumentContent,
  originalId: string | null = null,
): Promise<void> {
  const series = `${prefixOf(originalId !== null, content)}/${financialYearOf(tx.now)}`;
  const kind = content.taxMode === 'gst' ? 'invoice' : 'receipt';
  const number = `${series}/${String(await nextNumber(tx, series)).padStart(6, '0')}`;
  await tx
    .insertInto('documents')
    .values({
      id: newId(),
      orderId,
      kind: originalId ? 'credit-note' : kind,
      number,
      originalId,
      total: sum(content.lines, (line) => line.total),
      content: toJson(content),
      issuedAt: tx.now,
    })
    .execute();
}

/** Oldest first. Not by time: a transaction that waited for the order's lock may have begun earlier. */
export async function documentsOfOrders(db: Reader, orderIds: string[]): Promise<Document[]> {
  const rows = await selectAmong(orderIds, (batch) =>
    db.selectFrom('documents').selectAll().where('orderId', 'in', batch).orderBy('id'),
  );
  return rows.map(open);
}

export function documentsOf(db: Reader, orderId: string): Promise<Document[]> {
  return documentsOfOrders(db, [orderId]);
}

/** Everything issued in a YYYY-MM month in India, by number. */
export async function documentsOfMonth(db: Reader, month: string): Promise<Document[]> {
  const next = new Date(`${month}-01T00:00:00Z`);
  next.setUTCMonth(next.getUTCMonth() + 1);
  const end = startOfDay(next.toISOString().slice(0, 10));
  const after = (last?: DocumentRow): SelectQueryBuilder<Tables, 'documents', DocumentRow> =>
    db
      .selectFrom('documents')
      .selectAll()
      .where('issuedAt', '>=', last?.issuedAt ?? startOfDay(`${month}-01`))
      .where('issuedAt', '<', end)
      .where((eb) => eb('issuedAt', '>', last?.issuedAt ?? 0).or('id', '>', last?.id ?? ''))
      .orderBy('issuedAt')
      .orderBy('id');
  const documents: Document[] = [];
  for await (const rows of inSteps(after)) documents.push(...rows.map(open));
  return documents.sort((left, right) => compareText(left.number, right.number));
}

/** For orders that are merged. Each document stays as it was issued, with its own order's number. */
export async function moveDocuments(tx: Tx, fromId: string, orderId: string): Promise<void> {
  await tx.updateTable('documents').set({ orderId }).where('orderId', '=', fromId).execute();
}
