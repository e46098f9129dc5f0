import { may } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  chatOrderSchema,
  chatQuoteSchema,
  correctionSchema,
  getOrder,
  permissionFor,
  quoteSchema,
  requirePackersOrder,
  packersStaffOrderSchema,
  staffOrderSchema,
  stepRequestSchema,
  type OrderRecord,
  type StaffOrder,
} from '../../modules/orders';
import { editOf } from '../../platform/edits';
import {
  type Api,
  dryRunQuery,
  operation,
  requiredText,
  requirePermission,
  signedIn,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { changeOrderOnce } from '../../workflows/orders/change-order';
import { takeStep, undoOwnStep } from '../../workflows/orders/fulfil-order';
import { showStaffOrder } from '../../workflows/orders/show-staff-order';
import { cancelOrder } from '../../workflows/payments/cancel-order';
import {
  correctOrder,
  previewCorrection,
  reissueInvoices,
} from '../../workflows/selling/address-order';
import { quoteChatOrder, sellInChat } from '../../workflows/selling/sell-in-chat';
import { acting, byId, onceById } from './acting';
import { withTags } from './tagging';

export function staffOrderRoutes(app: Api, shop: Shop): void {
  async function showTo(
    { visitor }: Pick<FastifyRequest, 'visitor'>,
    order: OrderRecord,
  ): Promise<StaffOrder> {
    if (!may(visitor?.role, 'orders')) requirePackersOrder(order);
    return showStaffOrder(shop, order);
  }

  app.post(
    '/api/orders/quote',
    operation('orders', 'quoteChatSale', 'Prices a sale made in chat', {
      body: chatQuoteSchema,
      response: {
        200: quoteSchema.extend({
          credit: z.number().describe('The store credit of the customer with that phone or email'),
          codRefusal: z
            .string()
            .nullable()
            .describe(
              "The shop's rule against cash on delivery for it, if any. Staff may overrule it",
            ),
        }),
      },
    }),
    ({ body }) => quoteChatOrder(shop, body),
  );

  app.post(
    '/api/orders',
    operation(
      'orders',
      'sellInChat',
      'Holds pieces for a customer, or records a sale that is paid already or will be on delivery',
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
    operation('pack', 'getOrder', 'An order with its history and next steps', {
      ...byId,
      packerSees: packersStaffOrderSchema,
    }),
    async (request) => {
      const order = await showTo(request, await getOrder(shop.db, request.params));
      return (await withTags(shop.db, request, [order]))[0] ?? order;
    },
  );

  app.patch(
    '/api/orders/:id',
    operation(
      'orders',
      'updateOrder',
      'Corrects the recipient, the business, the address, the shipping or the tracking details, or lengthens a hold',
      {
        ...onceById,
        querystring: dryRunQuery,
        body: editOf(correctionSchema),
      },
    ),
    async (request) => {
      const run = request.query.dryRun ? previewCorrection : correctOrder;
      return showStaffOrder(shop, await run(shop, acting(request), request.body));
    },
  );

  app.post(
    '/api/orders/:id/steps',
    operation(
      'pack',
      'takeOrderStep',
      'Packs, dispatches or delivers all or part of it, notes a refused parcel, undoes any of these, or cancels it',
      { ...onceById, body: stepRequestSchema, packerSees: packersStaffOrderSchema },
    ),
    async (request) => {
      const { body } = request;
      if (body.step === 'undo' && !may(signedIn(request).role, 'orders'))
        return showTo(request, await undoOwnStep(shop, acting(request), body));
      requirePermission(request, permissionFor(body.step));
      if (body.oldLabel) requirePermission(request, 'orders');
      const order = await (body.step === 'cancel'
        ? cancelOrder(shop, acting(request), body)
        : takeStep(shop, acting(request), body.step, body));
      return showTo(request, order);
    },
  );

  app.post(
    '/api/orders/:id/reissue',
    operation(
      'orders',
      'reissueInvoices',
      "Credits its invoices and issues them again, with today's names, addresses and HSN codes",
      onceById,
    ),
    async (request) => showStaffOrder(shop, await reissueInvoices(shop, acting(request))),
  );

  app.post(
    '/api/orders/:id/notes',
    operation('orders', 'addOrderNote', 'Adds a note that only staff see', {
      ...onceById,
      body: z.object({ note: requiredText(2000), resolvesProblem: z.boolean().optional() }),
    }),
    async (request) => {
      const order = await changeOrderOnce(
        shop,
        acting(request),
        { kind: 'note', request: request.body },
        (change) => {
          change.note('note', request.body.note);
          if (request.body.resolvesProblem) change.clearProblems();
        },
      );
      return showStaffOrder(shop, order);
    },
  );
}
