import { dayOf } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { permissionFor, upiReferenceSchema } from '../../modules/orders';
import { bulkResultSchema, listOf, parcelKeySchema, todaySchema } from '../../modules/shipping';
import { invalid } from '../../platform/errors';
import {
  idSchema,
  operation,
  requirePermission,
  rupeesSchema,
  sendDownload,
  signedIn,
  text,
  type Api,
} from '../../platform/http';
import { PAPERS } from '../../platform/pdf';
import { BULK_STEPS, confirmUpiPayments, takeSteps } from '../../workflows/shipping/bulk-steps';
import { printPapers } from '../../workflows/shipping/print-papers';
import { showToday } from '../../workflows/shipping/show-today';

const response = { 200: bulkResultSchema };

export function todayRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/today',
    operation('pack', 'getToday', "The day's work, in queues", { response: { 200: todaySchema } }),
    (request) => showToday(shop, signedIn(request)),
  );

  app.post(
    '/api/orders/steps',
    operation(
      'pack',
      'takeOrderSteps',
      'Takes one step on many orders, and says which it could not. A repeat is harmless',
      {
        body: z.object({
          step: z
            .enum(BULK_STEPS)
            .describe("`track` notes a packed parcel's number, without dispatching it"),
          ids: listOf(idSchema).optional(),
          parcels: listOf(
            parcelKeySchema.extend({
              courier: text(100).optional(),
              trackingNumber: text(100).optional(),
            }),
          )
            .optional()
            .describe('In place of `ids`'),
        }),
        response,
      },
    ),
    (request) => {
      const { step, ids, parcels = ids?.map((id) => ({ id })) } = request.body;
      if (!parcels) throw invalid('ids', 'Please select at least one order.');
      requirePermission(request, permissionFor(step));
      return takeSteps(shop, signedIn(request).userId, step, parcels);
    },
  );

  app.post(
    '/api/orders/payments',
    operation(
      'money',
      'confirmUpiPayments',
      "Confirms shoppers' UPI references. A repeat is harmless",
      {
        body: z.object({
          payments: listOf(
            z.object({
              id: idSchema,
              amount: rupeesSchema.positive(),
              reference: upiReferenceSchema,
            }),
          ),
        }),
        response,
      },
    ),
    (request) => confirmUpiPayments(shop, signedIn(request).userId, request.body.payments),
  );

  app.post(
    '/api/orders/papers',
    operation(
      'pack',
      'printOrderPapers',
      "A pick list, then each parcel's label and invoice. It issues the invoices that are still to come",
      {
        body: z.object({
          ids: listOf(idSchema),
          paper: z.enum(PAPERS).optional().describe('`a4` unless given'),
        }),
        produces: 'application/pdf',
      },
    ),
    async (request, reply) => {
      const { ids, paper = 'a4' } = request.body;
      return sendDownload(reply, {
        name: `papers-${dayOf(shop.clock.now())}.pdf`,
        type: 'application/pdf',
        content: await printPapers(shop, signedIn(request).userId, ids, paper),
      });
    },
  );
}
