import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  chatOrderSchema,
  chatQuoteSchema,
  getOrder,
  quoteSchema,
  recipientSchema,
  returnedLineSchema,
  staffOrderSchema,
  stepRequestSchema,
  trackingSchema,
  upiReferenceSchema,
} from '../../modules/orders';
import {
  idParams,
  operation,
  requiredText,
  rupeesSchema,
  signedIn,
  text,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { quoteChatOrder, sellInChat } from '../../workflows/checkout/sell-in-chat';
import { correctOrder } from '../../workflows/orders/address-order';
import { changeOrder, type Target } from '../../workflows/orders/change-order';
import { returnLines, takeStep } from '../../workflows/orders/fulfil-order';
import { showStaffOrder } from '../../workflows/orders/show-order';
import { refundOrder } from '../../workflows/payments/refund-order';
import { recordPayment, rejectUpiReference } from '../../workflows/payments/take-direct-payment';

const byId = { params: idParams, response: { 200: staffOrderSchema } };

function acting(request: Pick<FastifyRequest, 'visitor'> & { params: { id: string } }): Target {
  return { id: request.params.id, actorId: signedIn(request).userId };
}

export function staffOrderRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/orders/quote',
    operation('staff', 'quoteChatSale', 'Prices a sale made in chat', {
      body: chatQuoteSchema,
      response: { 200: quoteSchema },
    }),
    ({ body }) => quoteChatOrder(shop, body),
  );

  app.post(
    '/api/orders',
    operation(
      'staff',
      'sellInChat',
      'Holds pieces for a customer, or records a sale that is paid already',
      {
        headers: keyHeader,
        body: chatOrderSchema,
        response: { 201: staffOrderSchema },
      },
    ),
    async (request, reply) => {
      const order = await sellInChat(
        shop,
        request.body,
        signedIn(request).userId,
        request.headers['idempotency-key'],
      );
      reply.code(201);
      return showStaffOrder(shop, order);
    },
  );

  app.get(
    '/api/orders/:id',
    operation('staff', 'getOrder', 'An order with its history and next steps', byId),
    async ({ params }) => showStaffOrder(shop, await getOrder(shop.db, params)),
  );

  app.patch(
    '/api/orders/:id',
    operation(
      'staff',
      'updateOrder',
      'Corrects the recipient, the address or the tracking details',
      {
        ...byId,
        body: recipientSchema.partial().extend(trackingSchema.shape),
      },
    ),
    async (request) =>
      showStaffOrder(shop, await correctOrder(shop, acting(request), request.body)),
  );

  app.post(
    '/api/orders/:id/steps',
    operation(
      'staff',
      'takeOrderStep',
      'Packs, dispatches, delivers or cancels it, or notes a refused parcel',
      { ...byId, body: stepRequestSchema },
    ),
    async (request) => showStaffOrder(shop, await takeStep(shop, acting(request), request.body)),
  );

  app.post(
    '/api/orders/:id/notes',
    operation('staff', 'addOrderNote', 'Adds a note that only staff see', {
      ...byId,
      body: z.object({ note: requiredText(2000), resolvesProblem: z.boolean().optional() }),
    }),
    async (request) => {
      const order = await changeOrder(shop, acting(request), (change) => {
        change.note('note', request.body.note);
        if (request.body.resolvesProblem) change.order.problem = '';
      });
      return showStaffOrder(shop, order);
    },
  );

  app.post(
    '/api/orders/:id/payments',
    operation(
      'staff',
      'recordPayment',
      'Records that the amount due has reached the seller: UPI, cash or collected COD',
      {
        ...byId,
        body: z.object({
          method: z.enum(['upi', 'cash', 'cod']),
          reference: upiReferenceSchema.optional(),
        }),
      },
    ),
    async (request) =>
      showStaffOrder(shop, await recordPayment(shop, acting(request), request.body)),
  );

  app.delete(
    '/api/orders/:id/upi-reference',
    operation(
      'staff',
      'rejectUpiReference',
      'Says that no payment with the given reference has arrived',
      byId,
    ),
    async (request) => showStaffOrder(shop, await rejectUpiReference(shop, acting(request))),
  );

  app.post(
    '/api/orders/:id/returns',
    operation(
      'staff',
      'returnOrderLines',
      'Takes goods back, to stock or as damaged. It sends no money',
      {
        ...byId,
        headers: keyHeader,
        body: z.object({ lines: z.array(returnedLineSchema).min(1).max(1100) }),
      },
    ),
    async (request) =>
      showStaffOrder(
        shop,
        await returnLines(
          shop,
          acting(request),
          request.body.lines,
          request.headers['idempotency-key'],
        ),
      ),
  );

  app.post(
    '/api/orders/:id/refunds',
    operation(
      'staff',
      'refundOrder',
      'Refunds through the gateway, or records a refund made by hand',
      {
        ...byId,
        headers: keyHeader,
        body: z.object({
          amount: rupeesSchema
            .positive()
            .describe('Whatever is beyond `refundDue` lowers the price, with a credit note'),
          reason: text(500).optional(),
          byHand: z
            .boolean()
            .optional()
            .describe('She has sent it herself, although it was paid online'),
        }),
      },
    ),
    async (request) =>
      showStaffOrder(
        shop,
        await refundOrder(shop, acting(request), request.body, request.headers['idempotency-key']),
      ),
  );
}
