import { msg, t } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  oldLabelSchema,
  permissionFor,
  screenshotIdSchema,
  upiReferenceSchema,
} from '../../modules/orders';
import {
  bulkWithTodaySchema,
  listOf,
  packersBulkSchema,
  packersTodaySchema,
  parcelKeySchema,
  todayQuerySchema,
  todaySchema,
} from '../../modules/shipping';
import { invalid } from '../../platform/errors';
import {
  idSchema,
  operation,
  requirePermission,
  rupeesSchema,
  sendDownload,
  signedIn,
  text,
  senderOf,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { PAPERS } from '../../platform/pdf';
import { BULK_STEPS, confirmUpiPayments, takeSteps } from '../../workflows/shipping/bulk-steps';
import { printPapers } from '../../workflows/shipping/print-papers';
import { showToday, withToday } from '../../workflows/shipping/show-today';

const response = { 200: bulkWithTodaySchema };

export function todayRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/today',
    operation('pack', 'getToday', "The day's work, in queues", {
      response: { 200: todaySchema },
      packerSees: packersTodaySchema,
    }),
    (request) => showToday(shop, signedIn(request)),
  );

  app.post(
    '/api/orders/steps',
    operation(
      'pack',
      'takeOrderSteps',
      'Takes one step on many orders, and says which it could not. A repeat is harmless',
      {
        headers: keyHeader,
        querystring: todayQuerySchema,
        body: z.object({
          step: z
            .enum(BULK_STEPS)
            .describe("`track` notes a packed parcel's number, without dispatching it"),
          ids: listOf(idSchema).optional(),
          parcels: listOf(
            parcelKeySchema.extend({
              courier: text(100).optional(),
              trackingNumber: text(100).optional(),
              oldLabel: oldLabelSchema,
            }),
          )
            .optional()
            .describe('In place of `ids`'),
        }),
        response,
        packerSees: packersBulkSchema,
      },
    ),
    (request) => {
      const { step, ids, parcels = ids?.map((id) => ({ id })) } = request.body;
      if (!parcels) throw invalid('ids', msg('Please select at least one order.'));
      requirePermission(request, permissionFor(step));
      if (request.body.parcels?.some(({ oldLabel }) => oldLabel))
        requirePermission(request, 'orders');
      return withToday(shop, request, takeSteps(shop, senderOf(request), step, parcels));
    },
  );

  app.post(
    '/api/orders/payments',
    operation(
      'money',
      'confirmUpiPayments',
      "Confirms shoppers' UPI claims, each with the amount that was found. A repeat is harmless",
      {
        headers: keyHeader,
        querystring: todayQuerySchema,
        body: z.object({
          payments: listOf(
            z
              .object({
                id: idSchema,
                amount: rupeesSchema.positive(),
                reference: upiReferenceSchema.optional(),
                screenshotId: screenshotIdSchema,
              })
              .refine(({ reference, screenshotId }) => reference ?? screenshotId, {
                path: ['reference'],
                error: () => t('Please enter the UPI reference number. It usually has 12 digits.'),
              }),
          ),
        }),
        response,
      },
    ),
    (request) =>
      withToday(shop, request, confirmUpiPayments(shop, senderOf(request), request.body.payments)),
  );

  app.post(
    '/api/orders/papers',
    operation(
      'pack',
      'printOrderPapers',
      "A pick list, then each parcel's label and bills. It issues the invoices that are still to come, and records the labels",
      {
        body: z.object({
          ids: listOf(idSchema).optional(),
          parcels: listOf(parcelKeySchema)
            .optional()
            .describe('In place of `ids`. One without a `shipmentId` is what is not yet packed'),
          paper: z.enum(PAPERS).optional().describe('`a4` unless given'),
          labels: z
            .boolean()
            .optional()
            .describe('False leaves them to the courier. A booked parcel never gets one'),
        }),
        produces: 'application/pdf',
      },
    ),
    async (request, reply) => {
      const { ids, parcels = ids?.map((id) => ({ id, isWhole: true })) } = request.body;
      if (!parcels) throw invalid('ids', msg('Please select at least one order.'));
      return sendDownload(reply, {
        name: `papers-${dayOf(shop.clock.now())}.pdf`,
        type: 'application/pdf',
        content: await printPapers(shop, signedIn(request).userId, parcels, request.body),
      });
    },
  );
}
