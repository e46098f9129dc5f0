import type { Shop } from '../../context';
import { paymentRequestSchema, refundRequestSchema } from '../../modules/orders';
import { idParams, idSchema, operation, type Api } from '../../platform/http';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { refundOrder } from '../../workflows/payments/refund-order';
import {
  recordPayment,
  rejectUpiReference,
  removePayment,
} from '../../workflows/payments/take-direct-payment';
import { acting, byId, onceById } from './acting';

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
      'Strikes out a payment that was recorded in error. A repeat does nothing',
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
      byId,
    ),
    async (request) => showStaffOrder(shop, await rejectUpiReference(shop, acting(request))),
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
