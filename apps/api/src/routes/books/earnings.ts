import { toPaise, toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  contributionSchema,
  courierChargeSchema,
  courierChargesOf,
  earningsSchema,
  figuresSchema,
  idleFor,
  idleProductSchema,
  ordersBehind,
  periodSchema,
  presentStockAges,
  readIdleStock,
  reportEarnings,
  selectionSchema,
  setCourierCharge,
  stockAgesSchema,
  worthOf,
} from '../../modules/books/earnings';
import { lockLot } from '../../modules/catalogue/lots';
import { changeKey } from '../../modules/orders';
import { toPublicUrl } from '../../modules/site/media';
import type { Reader } from '../../platform/db';
import { editOf, mergeEdit } from '../../platform/edits';
import {
  idParams,
  idSchema,
  internal,
  operation,
  pagingOf,
  pagingQuery,
  rupeesSchema,
  sendPage,
  slicePage,
  type Api,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { chargeParcels, costLot, costOfLot, recostSales } from '../../workflows/books/costs';

const daysSchema = z.coerce.number().int().min(0);
const chargeSchema = z.object({ charge: rupeesSchema.nullable() });
const costSchema = z.object({ cost: rupeesSchema.nullable() });
const lotCostSchema = z.object({ cost: z.number().nullable() }).meta({ id: 'LotCost' });

export function earningsRoutes(app: Api, shop: Shop): void {
  const { db, clock, config } = shop;

  async function showLotCost(from: Reader, id: string): Promise<z.output<typeof lotCostSchema>> {
    const paise = await costOfLot(from, id);
    return { cost: paise === null ? null : toRupees(paise) };
  }

  app.get(
    '/api/earnings',
    operation('reports', 'getEarnings', 'What a period earned, beside the one before it', {
      querystring: periodSchema,
      response: { 200: earningsSchema },
    }),
    ({ query }) => reportEarnings(db, query),
  );

  app.get(
    '/api/earnings/orders',
    internal('reports', 'listOrdersBehind', 'The orders that add up to one of those figures', {
      querystring: selectionSchema.extend({ figure: figuresSchema.keyof(), ...pagingQuery.shape }),
      response: { 200: z.array(contributionSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await ordersBehind(db, query, query.figure, pagingOf(query))),
  );

  app.post(
    '/api/earnings/costs',
    internal(
      'reports',
      'recostSales',
      "Gives a period's sales the costs that their goods have now",
      {
        body: selectionSchema.extend({
          replace: z
            .boolean()
            .default(false)
            .describe('Also those that have a cost, to correct it'),
        }),
        response: { 200: z.object({ changed: z.number().describe('Order lines') }) },
      },
    ),
    async ({ body }) => ({ changed: await recostSales(shop, body, body.replace) }),
  );

  app.post(
    '/api/earnings/courier-charges',
    internal(
      'reports',
      'chargeParcels',
      "Gives one charge to each of a period's parcels that has none",
      {
        body: selectionSchema.extend({ charge: rupeesSchema }),
        response: { 200: z.object({ changed: z.number().describe('Parcels') }) },
      },
    ),
    async ({ body }) => ({ changed: await chargeParcels(shop, body, toPaise(body.charge)) }),
  );

  app.get(
    '/api/orders/:id/courier-charges',
    internal(
      'reports',
      'listCourierCharges',
      "What an order's parcels cost to send, if they were not booked here",
      {
        params: idParams,
        response: { 200: z.array(courierChargeSchema) },
      },
    ),
    ({ params }) => courierChargesOf(db, params.id),
  );

  app.put(
    '/api/orders/:id/courier-charges/:shipmentId',
    internal('reports', 'setCourierCharge', 'Notes what one of those parcels cost to send', {
      params: idParams.extend({ shipmentId: idSchema }),
      headers: keyHeader,
      body: editOf(chargeSchema),
      response: { 200: z.array(courierChargeSchema) },
    }),
    async ({ params: { id, shipmentId }, headers, body }) => {
      const key = changeKey('charge', id, headers['idempotency-key'], {
        shipmentId,
        charge: body.charge,
      });
      await db.transact(async (tx) => {
        if (await key.claim(tx, id)) return;
        await tx.lock('courier-charges');
        const saved = (await courierChargesOf(tx, id)).find(
          (each) => each.shipmentId === shipmentId,
        );
        const { charge } = saved ? mergeEdit(chargeSchema, body, saved) : body;
        await setCourierCharge(tx, id, shipmentId, charge && toPaise(charge));
      });
      return courierChargesOf(db, id);
    },
  );

  app.get(
    '/api/stock-ages',
    internal('reports', 'getStockAges', 'What the stock is worth, by how long it has not moved', {
      response: { 200: stockAgesSchema },
    }),
    async () => presentStockAges(await readIdleStock(db.background, clock.now())),
  );

  app.get(
    '/api/stock-ages/products',
    internal('reports', 'listIdleProducts', 'The products of one age, the oldest first', {
      querystring: pagingQuery.extend({ fromDays: daysSchema, toDays: daysSchema.optional() }),
      response: { 200: z.array(idleProductSchema) },
    }),
    async ({ query }, reply) => {
      const all = idleFor(
        await readIdleStock(db.background, clock.now()),
        query.fromDays,
        query.toDays,
      );
      return sendPage(reply, slicePage(all, pagingOf(query))).map((product) => ({
        ...idleProductSchema.parse(product),
        ...worthOf([product]),
        image: toPublicUrl(product.image, config.apiUrl),
      }));
    },
  );

  app.get(
    '/api/lots/:id/cost',
    internal(
      'reports',
      'getLotCost',
      "What a lot's pieces cost together; null if one has no cost",
      {
        params: idParams,
        response: { 200: lotCostSchema },
      },
    ),
    ({ params }) => showLotCost(db, params.id),
  );

  app.put(
    '/api/lots/:id/cost',
    internal(
      'reports',
      'setLotCost',
      'Shares what a published lot cost among its pieces, by price',
      {
        params: idParams,
        body: editOf(costSchema),
        response: { 200: lotCostSchema },
      },
    ),
    ({ params: { id }, body }) =>
      db.transact(async (tx) => {
        await lockLot(tx, id);
        const saved = await showLotCost(tx, id);
        const { cost } = mergeEdit(costSchema, body, saved);
        // Sharing it again would undo the costs that were given to single pieces.
        if (!body.seen || cost !== saved.cost) await costLot(tx, id, cost && toPaise(cost));
        return showLotCost(tx, id);
      }),
  );
}
