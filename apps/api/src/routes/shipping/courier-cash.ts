import { z } from 'zod';
import type { Shop } from '../../context';
import {
  bulkWithTodaySchema,
  listOf,
  remittanceReportSchema,
  todayQuerySchema,
} from '../../modules/shipping';
import {
  type Api,
  dryRunQuery,
  idSchema,
  operation,
  readForm,
  requireFile,
  rupeesSchema,
  senderOf,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { receiveCash } from '../../workflows/shipping/bulk-steps';
import { importRemittances } from '../../workflows/shipping/import-remittances';
import { withToday } from '../../workflows/shipping/show-today';

export function courierCashRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/remittances',
    operation(
      'money',
      'receiveCourierCash',
      'Records that all of the cash for these parcels has come. A repeat is harmless',
      {
        headers: keyHeader,
        querystring: todayQuerySchema,
        body: z.object({
          parcels: listOf(
            z.object({
              id: idSchema.describe("The order's"),
              shipmentId: idSchema,
              amount: rupeesSchema,
            }),
          ),
        }),
        response: { 200: bulkWithTodaySchema },
      },
    ),
    (request) =>
      withToday(shop, request, receiveCash(shop, senderOf(request), request.body.parcels)),
  );

  app.post(
    '/api/remittances/import',
    operation(
      'money',
      'importRemittances',
      "Matches a courier's remittance sheet by tracking number, and records each row once",
      {
        headers: keyHeader,
        querystring: dryRunQuery,
        form: z.object({ file: z.file().describe('CSV, .xlsx or .xls') }),
        response: { 200: remittanceReportSchema },
      },
    ),
    async (request) => {
      const { content } = requireFile(await readForm(request), 'file');
      return importRemittances(shop, senderOf(request), content, request.query.dryRun ?? false);
    },
  );
}
