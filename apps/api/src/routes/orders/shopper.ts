import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  checkoutReplySchema,
  claimSchema,
  expectedTotalSchema,
  getOrder,
  listOrdersOf,
  orderDetailSchema,
  orderSchema,
  presentOrder,
  recipientSchema,
  returnAskSchema,
  tokenParams,
} from '../../modules/orders';
import { getUser } from '../../modules/people/accounts';
import { paymentMethodSchema } from '../../modules/site/settings';
import {
  idSchema,
  operation,
  pagingOrAll,
  pagingQuery,
  readForm,
  requireFile,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import {
  addReturnPhoto,
  answerReturnRequest,
  askForReturn,
} from '../../workflows/orders/return-requests';
import { showOrder } from '../../workflows/orders/show-order';
import { cancelOrder } from '../../workflows/payments/cancel-order';
import { payBalance } from '../../workflows/payments/pay-balance';
import { payOrder } from '../../workflows/payments/pay-order';
import { claimUpiPayment } from '../../workflows/payments/upi-claims';
import { giveAddress } from '../../workflows/selling/address-order';
import { byLink } from './acting';

const byToken = { params: tokenParams, response: { 200: orderDetailSchema } };
const onceByToken = { ...byToken, headers: keyHeader };

export function shopperOrderRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.get(
    '/api/users/orders',
    operation('user', 'listMyOrders', "The user's orders, newest first; all of them unless paged", {
      querystring: pagingQuery,
      response: { 200: z.array(orderSchema) },
    }),
    async (request, reply) => {
      const user = await getUser(db, signedIn(request).userId);
      const page = await listOrdersOf(db, user, pagingOrAll(request.query));
      return sendPage(reply, page).map((order) => presentOrder(order, config.apiUrl));
    },
  );

  app.get(
    '/api/orders/by-token/:token',
    operation('public', 'getOrderByToken', 'An order, for whoever has its link', byToken),
    async ({ params }, reply) => {
      reply.header('cache-control', 'no-store');
      return showOrder(shop, await getOrder(db, params));
    },
  );

  app.put(
    '/api/orders/by-token/:token/address',
    operation(
      'public',
      'giveOrderAddress',
      'Gives an address that is missing, or changes it before paying',
      { ...onceByToken, body: recipientSchema },
    ),
    async (request) => {
      const target = { ...byLink(request), network: request.network };
      return showOrder(shop, await giveAddress(shop, target, request.body));
    },
  );

  app.post(
    '/api/orders/by-token/:token/pay',
    operation(
      'public',
      'payOrder',
      'Pays an unpaid order, in its own way or another. Online, it gives the one payable link',
      {
        params: tokenParams,
        headers: keyHeader,
        body: z.object({
          paymentMethod: paymentMethodSchema.optional(),
          expectedTotal: expectedTotalSchema,
        }),
        response: { 200: checkoutReplySchema },
      },
    ),
    (request) => payOrder(shop, byLink(request), request.body),
  );

  app.post(
    '/api/orders/by-token/:token/upi-reference',
    operation(
      'public',
      'giveUpiReference',
      'Says that a direct UPI payment was made. Each such claim stands until the seller answers it',
      {
        ...onceByToken,
        body: claimSchema,
      },
    ),
    async (request) => showOrder(shop, await claimUpiPayment(shop, byLink(request), request.body)),
  );

  app.post(
    '/api/orders/by-token/:token/cancel',
    operation('public', 'cancelMyOrder', 'Cancels an order that has not been packed', onceByToken),
    async (request) =>
      showOrder(
        shop,
        await cancelOrder(shop, byLink(request), { note: msg('Cancelled by the shopper') }),
      ),
  );

  app.post(
    '/api/orders/by-token/:token/pay-balance',
    operation(
      'public',
      'payBalance',
      "Gives the one payable link, or the UPI details, for a confirmed order's `payable`",
      {
        params: tokenParams,
        headers: keyHeader,
        body: z.object({
          paymentMethod: paymentMethodSchema.exclude(['cod']),
          expectedAmount: expectedTotalSchema,
        }),
        response: { 200: checkoutReplySchema },
      },
    ),
    (request) => payBalance(shop, byLink(request), request.body),
  );

  app.post(
    '/api/orders/by-token/:token/photos',
    operation('public', 'uploadReturnPhoto', 'Stores a photo for a request to return or exchange', {
      params: tokenParams,
      headers: keyHeader,
      form: z.object({ file: z.file() }),
      response: { 200: z.object({ url: z.string() }) },
    }),
    async (request) => ({
      url: await addReturnPhoto(
        shop,
        byLink(request),
        async () => requireFile(await readForm(request), 'file').content,
      ),
    }),
  );

  app.post(
    '/api/orders/by-token/:token/return-requests',
    operation(
      'public',
      'askForReturn',
      "Asks to return or exchange pieces, within the shop's return window",
      { ...onceByToken, body: returnAskSchema },
    ),
    async (request) => showOrder(shop, await askForReturn(shop, byLink(request), request.body)),
  );

  app.delete(
    '/api/orders/by-token/:token/return-requests/:requestId',
    operation('public', 'withdrawReturnRequest', 'Withdraws such a request', {
      ...onceByToken,
      params: tokenParams.extend({ requestId: idSchema }),
    }),
    async (request) =>
      showOrder(
        shop,
        await answerReturnRequest(shop, byLink(request), request.params.requestId, {
          status: 'withdrawn',
        }),
      ),
  );
}
