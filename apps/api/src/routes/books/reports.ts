import { t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  gstr3bOf,
  gstr3bRowSchema,
  MONTH_REPORTS,
  monthProblemSchema,
} from '../../modules/books/reports';
import { internal, operation, sendDownload, streamOf, type Api } from '../../platform/http';
import {
  filledReports,
  problemsOf,
  readMonth,
  REPORT_NAMES,
  writeReport,
  zipMonth,
} from '../../workflows/books/close-month';

const reportParams = z.object({
  month: z
    .string()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, { error: () => t('Please give the month as YYYY-MM.') }),
  report: z.enum(REPORT_NAMES),
});

const monthParams = reportParams.pick({ month: true });

export function reportRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/reports/:month/:report',
    operation(
      'reports',
      'getMonthReport',
      "A month's sales register, one of its GSTR-1 tables, or its GSTR-3B figures",
      { params: reportParams, produces: 'text/csv' },
    ),
    async ({ params: { month, report } }, reply) => {
      // The offline tool takes its HSN files under their own names alone.
      const name = report.startsWith('hsn') ? MONTH_REPORTS[report].file : `${month}-${report}.csv`;
      const content = streamOf(await writeReport(shop, await readMonth(shop, month), report));
      return sendDownload(reply, { name, type: 'text/csv; charset=utf-8', content });
    },
  );

  app.get(
    '/api/reports/:month/zip',
    operation('reports', 'getMonthZip', "All of a month's files, under the offline tool's names", {
      params: monthParams,
      produces: 'application/zip',
    }),
    async ({ params: { month } }, reply) =>
      sendDownload(reply, {
        name: `${month}-month-end.zip`,
        type: 'application/zip',
        content: await zipMonth(shop, month),
      }),
  );

  app.get(
    '/api/reports/:month/review',
    internal(
      'reports',
      'reviewMonth',
      "What is wrong in a month's books, and its GSTR-3B figures",
      {
        params: monthParams,
        response: {
          200: z
            .object({
              problems: z.array(monthProblemSchema),
              gstr3b: z.array(gstr3bRowSchema),
              filled: z.array(reportParams.shape.report).describe('The files that have rows'),
            })
            .meta({ id: 'MonthReview' }),
        },
      },
    ),
    async ({ params }) => {
      const books = await readMonth(shop, params.month);
      const problems = await problemsOf(shop, books);
      return { problems, filled: await filledReports(books), gstr3b: gstr3bOf(books.documents) };
    },
  );

  app.get(
    '/api/reports/:month/missing-hsn',
    internal(
      'reports',
      'listMissingHsn',
      'What was invoiced in a month and has no HSN code, and so is left out of its HSN file',
      {
        params: monthParams,
        response: {
          200: z.array(
            z
              .object({ productId: z.string(), addOnId: z.string().nullable(), name: z.string() })
              .meta({ id: 'MissingHsn' }),
          ),
        },
      },
    ),
    async ({ params }) => (await readMonth(shop, params.month)).lacking,
  );
}
