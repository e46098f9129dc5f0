import { z } from 'zod';
import type { Shop } from '../../context';
import {
  parcelCashSchema,
  paymentRequestSchema,
  refundRequestSchema,
  upiReferenceSchema,
} from '../../modules/orders';
import { idParams, idSchema, operation, type Api } from '../../platform/http';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { stateParcelCash } from '../../workflows/payments/door-cash';
import { refundOrder } from '../../workflows/payments/refund-order';
import { recordPayment, removePayment } from '../../workflows/payments/take-direct-payment';
import { rejectClaim } from '../../workflows/payments/upi-claims';
import { acting, onceById } from './acting';

export function orderMoneyRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/orders/:id/payments',
    operation(
      'money',
      'recordPayment',
      'Records that all or part of the amount due has reached the seller: UPI, cash or collected COD',
      { ...onceById, body: paymentRequestSchema },
    ),
    async (request) =>
      showStaffOrder(shop, await recordPayment(shop, acting(request), request.body)),
  );

  app.delete(
    '/api/orders/:id/payments/:paymentId',
    operation(
      'money',
      'removePayment',
      'Removes a payment that was recorded in error. A repeat does nothing',
      { ...onceById, params: idParams.extend({ paymentId: idSchema }) },
    ),
    async (request) =>
      showStaffOrder(shop, await removePayment(shop, acting(request), request.params.paymentId)),
  );

  app.delete(
    '/api/orders/:id/upi-reference',
    operation(
      'money',
      'rejectUpiReference',
      'Says that no payment with the given reference has arrived',
      {
        ...onceById,
        querystring: z.object({
          reference: upiReferenceSchema
            .optional()
            .describe('Needed only to choose among several claims'),
          screenshotId: idSchema.optional().describe('In place of `reference`'),
        }),
      },
    ),
    async (request) => {
      const { reference, screenshotId = reference } = request.query;
      return showStaffOrder(shop, await rejectClaim(shop, acting(request), screenshotId));
    },
  );

  app.put(
    '/api/orders/:id/shipments/:shipmentId/cash',
    operation(
      'money',
      'stateParcelCash',
      'Corrects what a parcel that has left collects, or writes off what its courier owes',
      { ...onceById, params: idParams.extend({ shipmentId: idSchema }), body: parcelCashSchema },
    ),
    async (request) =>
      showStaffOrder(
        shop,
        await stateParcelCash(shop, acting(request), request.params.shipmentId, request.body),
      ),
  );

  app.post(
    '/api/orders/:id/refunds',
    operation(
      'money',
      'refundOrder',
      'Refunds through the gateway, or records a refund made by hand',
      { ...onceById, body: refundRequestSchema },
    ),
    async (request) => showStaffOrder(shop, await refundOrder(shop, acting(request), request.body)),
  );
}
