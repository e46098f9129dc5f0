import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Shop } from '../../context';
import { documentsOf, documentsOfMonth, withLaterCodes } from '../../modules/books/invoices';
import {
  checkMonth,
  MONTH_REPORTS,
  readPaidBy,
  type MonthBooks,
  type MonthProblem,
} from '../../modules/books/reports';
import { ordersThatAre, readOrders, type OrderRecord } from '../../modules/orders';
import { readSettings, type Settings } from '../../modules/site/settings';
import { unique } from '../../platform/collections';
import { csvParts, toBareCsv, toCsv } from '../../platform/csv';
import { fromJson } from '../../platform/db';

type ReportName = keyof typeof MONTH_REPORTS;

export const REPORT_NAMES = Object.keys(MONTH_REPORTS) as ReportName[];

export interface Month extends MonthBooks {
  month: string;
  settings: Settings;
  /** Those that have a business or export document in the month. */
  orders: OrderRecord[];
  lacking: Awaited<ReturnType<typeof withLaterCodes>>['lacking'];
}

export async function readMonth({ db }: Shop, month: string): Promise<Month> {
  const { documents, lacking } = await withLaterCodes(
    db.background,
    await documentsOfMonth(db, month),
  );
  const traded = documents.filter((document) => document.export ?? document.buyer.gstin);
  const orders = await readOrders(db, unique(traded.map(({ orderId }) => orderId)));
  const settings = await readSettings(db);
  const bills = orders.flatMap(({ id, shippingBill }) =>
    shippingBill ? [[id, fromJson(shippingBill)] as const] : [],
  );
  const { igstInExportValue } = settings.tax;
  return {
    month,
    settings,
    documents,
    lacking,
    orders,
    igstInExportValue,
    shippingBills: new Map(bills),
  };
}

export async function problemsOf({ db, clock }: Shop, books: Month): Promise<MonthProblem[]> {
  const traded = [];
  for (const order of books.orders)
    traded.push({ order, documents: await documentsOf(db, order.id) });
  const unaddressed = (await ordersThatAre(db, 'unaddressed')).orders.filter(
    ({ confirmedAt, paid }) => paid > 0 && dayOf(confirmedAt ?? 0).slice(0, 7) <= books.month,
  );
  return checkMonth({ ...books, now: clock.now(), traded, unaddressed, uncoded: books.lacking });
}

/** The offline tool finds a column by its exact heading, so its files have no byte-order mark before the first. */
export async function writeReport(
  { db }: Shop,
  books: MonthBooks,
  name: ReportName,
): Promise<AsyncGenerator<string>> {
  const { isForTool, rows } = MONTH_REPORTS[name];
  const paidBy = name === 'register' ? await readPaidBy(db.background, books.documents) : undefined;
  return csvParts(rows({ ...books, paidBy }), isForTool ? toBareCsv : toCsv);
}

/** Those with a row below their headings. */
export async function filledReports(books: MonthBooks): Promise<ReportName[]> {
  const filled: ReportName[] = [];
  for (const name of REPORT_NAMES) {
    await yieldToRequests();
    const [, first] = MONTH_REPORTS[name].rows(books);
    if (first) filled.push(name);
  }
  return filled;
}

/** Everything for the accountant. A seller with no GST to declare gets the register alone. */
export async function zipMonth(shop: Shop, month: string): Promise<Buffer> {
  const books = await readMonth(shop, month);
  const hasReturn =
    books.settings.legal.gstin !== '' || books.documents.some(({ taxMode }) => taxMode === 'gst');
  const zipped: Uint8Array[] = [];
  const zip = new Zip((_error, bytes) => zipped.push(bytes));
  async function add(name: string, parts: AsyncIterable<string>): Promise<void> {
    const file = new ZipDeflate(name);
    zip.add(file);
    await yieldToRequests();
    for await (const part of parts) file.push(strToU8(part));
    file.push(new Uint8Array(), true);
  }

  for (const name of hasReturn ? REPORT_NAMES : ['register' as const])
    await add(MONTH_REPORTS[name].file, await writeReport(shop, books, name));
  const problems = (await inLanguage(ENGLISH, () => problemsOf(shop, books))).map(
    ({ problem, fix }) => [problem, fix],
  );
  // eslint-disable-next-line pallu/words -- a CSV file's headings
  if (problems.length > 0) await add('to-check.csv', csvParts([['Problem', 'Fix'], ...problems]));
  zip.end();
  return Buffer.concat(zipped);
}
