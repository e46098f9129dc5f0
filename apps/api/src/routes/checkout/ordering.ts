import { MINUTE } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  checkoutReplySchema,
  orderRequestSchema,
  orderUrl,
  paymentLinkRequestSchema,
  paymentLinkSchema,
  quoteRequestSchema,
  quoteSchema,
  type CheckoutReply,
  type OrderRequest,
} from '../../modules/orders';
import { operation, type Api, type RateLimit } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { quoteCart } from '../../workflows/checkout/quote-cart';
import { findPlaced, placeOrder } from '../../workflows/selling/place-order';

// Loose, because a mobile carrier puts many shoppers behind one IP.
const ORDERS_PER_IP: RateLimit = { name: 'checkout', max: 300, window: 10 * MINUTE };
const ORDERS_PER_BUYER: RateLimit = { name: 'checkout-buyer', max: 30, window: 10 * MINUTE };

export function orderingRoutes(app: Api, shop: Shop): void {
  async function checkOut(
    { network, visitor }: Pick<FastifyRequest, 'network' | 'visitor'>,
    body: OrderRequest,
    idempotencyKey: string | undefined,
  ): Promise<CheckoutReply> {
    await shop.limiter.count(ORDERS_PER_IP, network);
    // With where it comes from, since anyone can type another's phone and email.
    await shop.limiter.count(
      ORDERS_PER_BUYER,
      [body.userPhone, body.userEmail, network, visitor?.userId].join(),
    );
    return placeOrder(shop, body, { network, userId: visitor?.userId, idempotencyKey });
  }

  app.post(
    '/api/checkout/quote',
    operation('public', 'getQuote', 'Prices a cart exactly as an order would be charged', {
      body: quoteRequestSchema,
      response: { 200: quoteSchema },
    }),
    ({ body, network }) => quoteCart(shop, body, network),
  );

  app.post(
    '/api/checkout/orders',
    operation('optional', 'placeOrder', 'Places an order and takes its stock', {
      headers: keyHeader,
      body: orderRequestSchema,
      response: { 201: checkoutReplySchema },
    }),
    (request, reply) => {
      reply.code(201);
      return checkOut(request, request.body, request.headers['idempotency-key']);
    },
  );

  app.post(
    '/api/checkout/orders/find',
    operation(
      'public',
      'findPlacedOrder',
      'After a lost answer: the order that this request and key made, if any. It places none',
      {
        headers: keyHeader,
        body: orderRequestSchema,
        response: { 200: z.object({ order: checkoutReplySchema.shape.order.nullable() }) },
      },
    ),
    async ({ body, headers, network }) => {
      await shop.limiter.count(ORDERS_PER_IP, network);
      return { order: await findPlaced(shop, body, headers['idempotency-key']) };
    },
  );

  app.post(
    '/api/checkout/payment-link',
    operation(
      'optional',
      'createPaymentLink',
      'Places an order to be paid online, and gives the page on which to pay',
      {
        headers: keyHeader,
        body: paymentLinkRequestSchema,
        response: { 200: checkoutReplySchema.extend({ paymentLink: paymentLinkSchema }) },
      },
    ),
    async (request) => {
      const { totalAmount, ...body } = request.body;
      const { order, paymentLink } = await checkOut(
        request,
        { ...body, paymentMethod: 'razorpay' },
        request.headers['idempotency-key'],
      );
      // With nothing to pay, or shipping still to be priced, the browser goes straight to the order.
      return {
        order,
        paymentLink: paymentLink ?? { id: '', short_url: orderUrl(shop.config.shopUrl, order) },
      };
    },
  );
}
