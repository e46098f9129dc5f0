import { t } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  creditUseSchema,
  orderDetailSchema,
  quoteRequestSchema,
  shopUrlIn,
  tokenParams,
} from '../../modules/orders';
import {
  creditChangeSchema,
  creditTokenFor,
  customerDetailSchema,
  getCustomer,
  revokeCreditLinks,
  showCustomer,
} from '../../modules/people/customers';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  senderOf,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showOrder } from '../../workflows/orders/show-order';
import { payByCredit, spendableCredit } from '../../workflows/payments/pay-by-credit';
import { adjustCredit, undoAdjustment } from '../../workflows/people/adjust-credit';

const byId = { params: idParams, response: { 200: customerDetailSchema } };

export function creditRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.post(
    '/api/checkout/credit',
    operation(
      'optional',
      'getMyCredit',
      'The store credit of a private link, or of a proven phone or email. Otherwise nought',
      {
        body: z.object({
          token: creditUseSchema.shape.token,
          pendingOrder: quoteRequestSchema.shape.pendingOrder,
        }),
        response: { 200: z.object({ credit: z.number() }) },
      },
    ),
    async ({ body, visitor }) => ({
      credit: toRupees(await spendableCredit(db, { ...body, userId: visitor?.userId })),
    }),
  );

  app.post(
    '/api/orders/by-token/:token/credit',
    operation('optional', 'payByCredit', 'Pays all or part of an order with proven store credit', {
      params: tokenParams,
      headers: keyHeader,
      body: creditUseSchema,
      response: { 200: orderDetailSchema },
    }),
    async ({ params, headers, body, visitor }) => {
      const target = { ...params, key: headers['idempotency-key'] };
      return showOrder(shop, await payByCredit(shop, target, { ...body, userId: visitor?.userId }));
    },
  );

  app.post(
    '/api/customers/:id/credit',
    operation('money', 'adjustCredit', 'Gives store credit as goodwill, or records paying it out', {
      ...byId,
      headers: keyHeader,
      body: creditChangeSchema,
    }),
    async (request) => {
      const { id } = request.params;
      await db.transact((tx) => adjustCredit(tx, senderOf(request), id, request.body));
      return showCustomer(db, id);
    },
  );

  app.delete(
    '/api/customers/:id/credit/:entryId',
    operation('money', 'undoCredit', 'Undoes goodwill or a payout. A repeat does nothing', {
      ...byId,
      params: idParams.extend({ entryId: idSchema }),
    }),
    async (request) => {
      const { id, entryId } = request.params;
      await db.transact((tx) => undoAdjustment(tx, senderOf(request), id, entryId));
      return showCustomer(db, id);
    },
  );

  app.post(
    '/api/customers/:id/credit-link',
    operation('money', 'makeCreditLink', 'The private link that spends her store credit', {
      params: idParams,
      response: { 200: z.object({ url: z.string() }) },
    }),
    async ({ params: { id } }) => {
      const token = await db.transact((tx) => creditTokenFor(tx, id));
      const { locale } = await getCustomer(db, id);
      return { url: `${shopUrlIn(config.shopUrl, locale)}/credit?token=${token}` };
    },
  );

  app.delete(
    '/api/customers/:id/credit-link',
    operation('money', 'revokeCreditLink', 'Ends that link for good. Her credit stays', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => revokeCreditLinks(tx, params.id));
      return { message: t('The link no longer works') };
    },
  );
}
