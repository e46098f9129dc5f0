import { msg, t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { getOrder, orderUrl } from '../../modules/orders';
import { closeStrayPayment, findLink, type Gateway } from '../../modules/payments';
import { messageOf, notFound, ShopError } from '../../platform/errors';
import { internal, messageSchema, operation, withRawBody, type Api } from '../../platform/http';
import { settleRefund } from '../../workflows/payments/refund-order';
import {
  checkLink,
  reportStrayPayment,
  settlePayment,
} from '../../workflows/payments/settle-payment';

const returnQuery = z
  .object({
    razorpay_payment_id: z.string(),
    razorpay_payment_link_id: z.string(),
    razorpay_payment_link_reference_id: z.string(),
    razorpay_payment_link_status: z.string(),
    razorpay_signature: z.string(),
  })
  .partial();

function unsigned(): ShopError {
  return new ShopError(400, 'bad_signature', msg('This did not come from the payment gateway.'));
}

export function gatewayRoutes(app: Api, shop: Shop): void {
  const { db, config, log } = shop;

  function gateway(): Gateway {
    if (!shop.gateway) throw notFound(msg('This shop has no payment gateway.'));
    return shop.gateway;
  }

  app.get(
    '/api/payments/razorpay/return',
    operation(
      'public',
      'finishPayment',
      "Where the gateway sends a browser that has paid; leads on to the order's page",
      {
        querystring: returnQuery,
        response: { 302: z.null() },
      },
    ),
    async ({ query }, reply) => {
      const link = await findLink(db, (shop.settler ?? gateway()).readReturn(query) ?? '');
      if (!link) throw unsigned();
      // The URL does not say how much was paid, so ask. Failing that, the webhook or a job will.
      await checkLink(shop, link).catch((error: unknown) => {
        log.warn({ reason: messageOf(error) }, 'Could not check a payment on return');
      });
      return reply.redirect(orderUrl(config.shopUrl, await getOrder(db, { id: link.orderId })));
    },
  );

  app.delete(
    '/api/payments/strays/:id',
    internal('money', 'closeStrayPayment', 'Takes a payment that has no order off Today', {
      params: z.object({ id: z.string().regex(/^\w{1,64}$/) }),
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => closeStrayPayment(tx, params.id));
      return { message: t('Done') };
    },
  );

  withRawBody(app, (scope) => {
    scope.post(
      '/api/webhooks/razorpay',
      operation(
        'public',
        'receiveRazorpayEvent',
        "Razorpay's signed events. Repeats, in any order, are harmless",
        {
          response: { 200: messageSchema },
        },
      ),
      async ({ body, headers }) => {
        const event = gateway().readWebhook(
          Buffer.isBuffer(body) ? body : Buffer.of(),
          String(headers['x-razorpay-signature']),
        );
        if (!event) throw unsigned();
        if (event.kind === 'refund') await settleRefund(shop, event.refund);
        if (event.kind === 'payment') {
          const link = await findLink(db, event.linkReference);
          if (link) await settlePayment(shop, link, event.payment);
          else await reportStrayPayment(shop, event.linkReference, event.payment);
        }
        return { message: t('Received') };
      },
    );
  });
}
