import { MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { notFound } from '../../platform/errors';
import {
  idSchema,
  operation,
  sendCsv,
  sendDownload,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { getOrder, tokenParams } from '../../modules/orders';
import { MONTH_REPORTS } from '../../modules/books/reports/month-reports';
import { renderDocument } from '../../modules/books/invoices/pdf';
import { documentsOf, documentsOfMonth } from '../../modules/books/invoices/store';

const DOWNLOADS_PER_ORDER: RateLimit = { name: 'document', max: 60, window: 10 * MINUTE };

const reportParams = z.object({
  month: z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'Please give the month as YYYY-MM.'),
  report: z.enum(Object.keys(MONTH_REPORTS) as (keyof typeof MONTH_REPORTS)[]),
});

export function invoiceRoutes(app: Api, { db, limiter }: Shop): void {
  app.get(
    '/api/orders/by-token/:token/documents/:id',
    operation('public', 'getOrderDocument', "An order's invoice, receipt or credit note", {
      params: tokenParams.extend({ id: idSchema }),
      produces: 'application/pdf',
    }),
    async ({ params: { token, id } }, reply) => {
      const order = await getOrder(db, { token });
      const document = (await documentsOf(db, order.id)).find((each) => each.id === id);
      if (!document) throw notFound('Document not found');
      await limiter.count(DOWNLOADS_PER_ORDER, order.id);
      const name = `${document.number.replaceAll('/', '-')}.pdf`;
      return sendDownload(reply, {
        name,
        type: 'application/pdf',
        content: await renderDocument(document),
      });
    },
  );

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
