import { t } from '@pallu/messages';
import { HOUR, MAX_PRICE, toHundredths, toPaise } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { hasStatus } from '../../modules/catalogue/shelf';
import {
  orderDetailSchema,
  quoteSchema,
  resaleQuoteSchema,
  resaleRequestSchema,
  shopUrlIn,
  tokenParams,
} from '../../modules/orders';
import {
  getCustomer,
  linkTokenOf,
  makeLink,
  requireReseller,
  resellerByLink,
  revokeLink,
} from '../../modules/people/customers';
import {
  marginStatementSchema,
  presentPiece,
  readStatement,
  resellerPieceSchema,
} from '../../modules/people/resellers';
import {
  idParams,
  idSchema,
  operation,
  pagingOf,
  pagingQuery,
  senderOf,
  sendPage,
  slicePage,
  text,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showOrder } from '../../workflows/orders/show-order';
import { payMargin, removePayout } from '../../workflows/people/pay-margin';
import { quoteChatOrder, sellInChat } from '../../workflows/selling/sell-in-chat';

const ORDERS_PER_LINK: RateLimit = { name: 'reseller', max: 60, window: HOUR };

const accountSchema = marginStatementSchema
  .extend({ url: z.string().nullable().describe('Her private link, if she has one') })
  .meta({ id: 'ResellerAccount' });
const byId = { alsoNeeds: ['money'] as const, params: idParams, response: { 200: accountSchema } };

const payoutSchema = z.object({
  amount: z
    .number()
    .min(-MAX_PRICE)
    .max(MAX_PRICE)
    .refine((rupees) => toPaise(rupees) !== 0, { error: () => t('Please type an amount.') })
    .describe('At most what is due. Below nought, she has paid back what she owed'),
  method: z.enum(['upi', 'cash']).default('upi'),
});

function staffRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  async function showAccount(anyId: string): Promise<z.output<typeof accountSchema>> {
    const { id, locale } = await getCustomer(db, anyId);
    const token = await linkTokenOf(db, id);
    const url = token ? `${shopUrlIn(config.shopUrl, locale)}/reseller?token=${token}` : null;
    return { ...(await readStatement(db, id)), url };
  }

  app.get(
    '/api/customers/:id/reseller',
    operation('customers', 'getResellerAccount', "A reseller's link and statement", byId),
    ({ params }) => showAccount(params.id),
  );

  app.post(
    '/api/customers/:id/reseller/link',
    operation('customers', 'makeResellerLink', 'Gives her a private link, if she has none', byId),
    async ({ params }) => {
      await db.transact((tx) => makeLink(tx, params.id));
      return showAccount(params.id);
    },
  );

  app.delete(
    '/api/customers/:id/reseller/link',
    operation('customers', 'revokeResellerLink', 'Ends her link for good', byId),
    async ({ params }) => {
      await db.transact(async (tx) => revokeLink(tx, (await getCustomer(tx, params.id)).id));
      return showAccount(params.id);
    },
  );

  app.post(
    '/api/customers/:id/reseller/payouts',
    operation('customers', 'payMargin', 'Records that her margin was paid, or a part of it', {
      ...byId,
      headers: keyHeader,
      body: payoutSchema,
    }),
    async (request) => {
      const { id } = await getCustomer(db, request.params.id);
      await payMargin(shop, senderOf(request), id, request.body);
      return showAccount(id);
    },
  );

  app.delete(
    '/api/customers/:id/reseller/payouts/:payoutId',
    operation('customers', 'removePayout', 'Undoes a payout that was recorded in error', {
      ...byId,
      params: idParams.extend({ payoutId: idSchema }),
    }),
    async (request) => {
      const { id } = await getCustomer(db, request.params.id);
      await removePayout(shop, senderOf(request), id, request.params.payoutId);
      return showAccount(id);
    },
  );
}

function linkRoutes(app: Api, shop: Shop): void {
  const { db, shelf, search, limiter } = shop;

  app.get(
    '/api/resellers/by-token/:token',
    operation('public', 'getResellerPage', "A reseller's name and statement, by her link", {
      params: tokenParams,
      response: { 200: marginStatementSchema.extend({ name: z.string() }) },
    }),
    async ({ params }) => {
      const customer = await resellerByLink(db, params.token);
      return { name: requireReseller(customer).name, ...(await readStatement(db, customer.id)) };
    },
  );

  app.get(
    '/api/resellers/by-token/:token/pieces',
    operation('public', 'listResellerPieces', 'A page of what is in stock, at her prices', {
      params: tokenParams,
      querystring: pagingQuery.extend({ q: text(200).optional() }),
      response: { 200: z.array(resellerPieceSchema) },
    }),
    async ({ params, query }, reply) => {
      const { percentOff } = requireReseller(await resellerByLink(db, params.token));
      await shelf.refresh();
      const found = query.q ? search.find(query.q) : shelf.list('live', 'newest');
      const available = found.filter((product) => hasStatus(product, 'live') && product.stock > 0);
      return sendPage(reply, slicePage(available, pagingOf(query))).map((product) =>
        presentPiece(product, toHundredths(percentOff)),
      );
    },
  );

  app.post(
    '/api/resellers/by-token/:token/quote',
    operation('public', 'quoteResale', 'Prices an order for her buyer', {
      params: tokenParams,
      body: resaleQuoteSchema,
      response: { 200: quoteSchema },
    }),
    async ({ params, body }) => {
      const { id } = await resellerByLink(db, params.token);
      // Her link is no proof for her store credit.
      const { credit: _credit, ...quote } = await quoteChatOrder(shop, { ...body, resellerId: id });
      return { ...quote, codRefusal: null };
    },
  );

  app.post(
    '/api/resellers/by-token/:token/orders',
    operation(
      'public',
      'placeResale',
      'Orders for her buyer. With nothing to collect, it is held for her to pay',
      {
        params: tokenParams,
        headers: keyHeader,
        body: resaleRequestSchema,
        response: { 201: orderDetailSchema },
      },
    ),
    async ({ params, body, headers }, reply) => {
      const { id } = await resellerByLink(db, params.token);
      await limiter.count(ORDERS_PER_LINK, id);
      const request = { ...body, resellerId: id };
      const order = await sellInChat(shop, request, undefined, headers['idempotency-key']);
      reply.code(201);
      return showOrder(shop, order);
    },
  );
}

export function resellerRoutes(app: Api, shop: Shop): void {
  staffRoutes(app, shop);
  linkRoutes(app, shop);
}
