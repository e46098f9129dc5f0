import { z } from 'zod';
import type { Shop } from '../../context';
import { documentsOfMonth } from '../../modules/books/invoices';
import { MONTH_REPORTS } from '../../modules/books/reports';
import { operation, sendCsv, type Api } from '../../platform/http';

const reportParams = z.object({
  month: z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'Please give the month as YYYY-MM.'),
  report: z.enum(Object.keys(MONTH_REPORTS) as (keyof typeof MONTH_REPORTS)[]),
});

export function reportRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/reports/:month/:report',
    operation(
      'staff',
      'getMonthReport',
      "A month's sales register, or one of its GSTR-1 summaries",
      { params: reportParams, produces: 'text/csv' },
    ),
    async ({ params: { month, report } }, reply) =>
      sendCsv(
        reply,
        `${month}-${report}.csv`,
        MONTH_REPORTS[report](await documentsOfMonth(db, month)),
      ),
  );
}
