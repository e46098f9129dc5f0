import type { Query, Reply } from '../contract';
import type { OrderSummary } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';
import type { operations } from '../generated/api';

export type MonthReport = operations['getMonthReport']['parameters']['path']['report'];

/** Figures, by India's days and months. */
export class Reports extends Resource {
  /** Revenue and what stands beside it, for the filters of the order list. */
  summary(query: Query<'summariseOrders'> = {}, options?: CallOptions): Promise<OrderSummary> {
    return this.http.json('get', '/api/orders/summary', { ...options, query });
  }

  /** A YYYY-MM month's sales register, or one of its GSTR-1 summaries, as CSV. */
  month(month: string, report: MonthReport, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/reports/{month}/{report}', {
      ...options,
      path: { month, report },
    });
  }

  /** All of a month's files for the accountant, under the GST offline tool's names. */
  monthZip(month: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/reports/{month}/zip', { ...options, path: { month } });
  }

  /** What is wrong in a month's books, each with its fix, and its GSTR-3B figures. */
  reviewMonth(month: string, options?: CallOptions): Promise<Reply<'reviewMonth'>> {
    return this.http.json('get', '/api/reports/{month}/review', { ...options, path: { month } });
  }

  /** What was invoiced in a month and has no HSN code, and so is left out of its HSN file. */
  missingHsn(month: string, options?: CallOptions): Promise<Reply<'listMissingHsn'>> {
    return this.http.json('get', '/api/reports/{month}/missing-hsn', {
      ...options,
      path: { month },
    });
  }
}
