import { dayOf } from '@pallu/rules';
import { strToU8, zipSync } from 'fflate';
import type { Shop } from '../../context';
import { documentsOf, documentsOfMonth, withLaterCodes } from '../../modules/books/invoices';
import {
  checkMonth,
  MONTH_REPORTS,
  type MonthBooks,
  type MonthProblem,
} from '../../modules/books/reports';
import { ordersThatAre, readOrders, type OrderRecord } from '../../modules/orders';
import { readSettings, type Settings } from '../../modules/site/settings';
import { unique } from '../../platform/collections';
import { toBareCsv, toCsv } from '../../platform/csv';
import { fromJson } from '../../platform/db';

export interface Month extends MonthBooks {
  month: string;
  settings: Settings;
  /** Those that have a business or export document in the month. */
  orders: OrderRecord[];
  lacking: Awaited<ReturnType<typeof withLaterCodes>>['lacking'];
}

export async function readMonth({ db }: Shop, month: string): Promise<Month> {
  const { documents, lacking } = await withLaterCodes(db, await documentsOfMonth(db, month));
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
export function writeReport(books: MonthBooks, name: keyof typeof MONTH_REPORTS): string {
  const { isForTool, rows } = MONTH_REPORTS[name];
  return (isForTool ? toBareCsv : toCsv)(rows(books));
}

/** Everything for the accountant. A seller with no GST to declare gets the register alone. */
export async function zipMonth(shop: Shop, month: string): Promise<Buffer> {
  const books = await readMonth(shop, month);
  const hasReturn =
    books.settings.legal.gstin !== '' || books.documents.some(({ taxMode }) => taxMode === 'gst');
  const names = hasReturn
    ? (Object.keys(MONTH_REPORTS) as (keyof typeof MONTH_REPORTS)[])
    : ['register' as const];
  const files = Object.fromEntries(
    names.map((name) => [MONTH_REPORTS[name].file, strToU8(writeReport(books, name))]),
  );
  const problems = (await problemsOf(shop, books)).map(({ problem, fix }) => [problem, fix]);
  if (problems.length > 0)
    files['to-check.csv'] = strToU8(toCsv([['Problem', 'Fix'], ...problems]));
  return Buffer.from(zipSync(files));
}
