import { z } from 'zod';
import type { Shop } from '../../context';
import { documentsOfMonth, withLaterCodes } from '../../modules/books/invoices';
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
      'reports',
      'getMonthReport',
      "A month's sales register, or one of its GSTR-1 summaries",
      { params: reportParams, produces: 'text/csv' },
    ),
    async ({ params: { month, report } }, reply) => {
      const { documents } = await withLaterCodes(db, await documentsOfMonth(db, month));
      // The offline tool takes its HSN file under this name alone.
      const name = report === 'hsn' ? 'hsn(b2c).csv' : `${month}-${report}.csv`;
      return sendCsv(reply, name, MONTH_REPORTS[report](documents));
    },
  );

  app.get(
    '/api/reports/:month/missing-hsn',
    operation(
      'reports',
      'listMissingHsn',
      'What was invoiced in a month and has no HSN code, and so is left out of its HSN file',
      {
        params: reportParams.pick({ month: true }),
        response: {
          200: z.array(
            z
              .object({ productId: z.string(), addOnId: z.string().nullable(), name: z.string() })
              .meta({ id: 'MissingHsn' }),
          ),
        },
      },
    ),
    async ({ params }) =>
      (await withLaterCodes(db, await documentsOfMonth(db, params.month))).lacking,
  );
}
