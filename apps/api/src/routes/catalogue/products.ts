import { msg, t } from '@pallu/messages';
import { MAX_VARIANTS } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { copyAddOns } from '../../modules/catalogue/add-ons';
import {
  archiveProduct,
  bulkEditSchema,
  lockProduct,
  newProductSchema,
  planProduct,
  productChangesSchema,
  productSchema,
} from '../../modules/catalogue/products';
import { withCost } from '../../modules/catalogue/shelf';
import { markCounted, readStockHistory, stockMovementSchema } from '../../modules/catalogue/stock';
import { editOf } from '../../platform/edits';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { keyHeader, RequestKey } from '../../platform/idempotency';
import { bulkEdit } from '../../workflows/catalogue/bulk-edit';
import { mergeProductEdit } from '../../workflows/catalogue/merge-product-edit';
import { withRegularPrices } from '../../workflows/checkout/regular-prices';
import {
  createProducts,
  fallbackCategory,
  openEditor,
  planUpdate,
  updateProducts,
} from '../../workflows/catalogue/save-products';

export function productRoutes(app: Api, { db, config, shelf }: Shop): void {
  app.post(
    '/api/products',
    operation('catalogue', 'createProduct', 'Adds a product', {
      headers: keyHeader,
      body: newProductSchema,
      response: { 201: productSchema },
    }),
    async (request, reply) => {
      // A piece that is listed twice could be sold twice.
      const key = new RequestKey({
        scope: 'product',
        key: request.headers['idempotency-key'],
        request: request.body,
        reused: (name) =>
          msg('An earlier try added "{name}" already. Please make these changes on that product.', {
            name,
          }),
      });
      const id = await db.transact(async (tx) => {
        const earlier = await key.claim(tx);
        if (earlier) return earlier;
        const editor = await openEditor(tx, config.apiUrl, signedIn(request).userId);
        const plan = planProduct(await withRegularPrices(tx, request.body), editor);
        await createProducts(tx, editor, [plan]);
        if (request.body.addOnsOf) await copyAddOns(tx, request.body.addOnsOf, plan.id);
        await key.record(tx, plan.id, request.body.name);
        return plan.id;
      });
      reply.code(201);
      return withCost(db, request.visitor?.role, await shelf.freshProduct(id));
    },
  );

  app.put(
    '/api/products/:id',
    operation(
      'catalogue',
      'updateProduct',
      'Changes the given fields. A `status` restores an archived product',
      {
        params: idParams,
        body: editOf(productChangesSchema).safeExtend({
          removeVariants: z
            .array(idSchema)
            .max(MAX_VARIANTS)
            .optional()
            .describe('The `_id` of each variant to remove'),
          updatedAt: z.iso
            .datetime()
            .optional()
            .describe('As it was read. Without `seen`, any change since then gives 409'),
        }),
        response: { 200: productSchema },
      },
    ),
    async (request) => {
      await db.transact(async (tx) => {
        const { userId, role } = signedIn(request);
        const editor = await openEditor(tx, config.apiUrl, userId);
        const saved = await lockProduct(tx, request.params.id);
        const merged = await mergeProductEdit(tx, editor, role, saved.id, request.body);
        const changes = await withRegularPrices(tx, merged, saved, request.body);
        if (changes.status && !saved.categoryId)
          changes.category ??= await fallbackCategory(tx, editor);
        const update = await planUpdate(tx, editor, saved, changes);
        await updateProducts(tx, editor, [update]);
        // With `seen`, a figure that is as it was has not been touched.
        if (request.body.seen) return;
        const given = update.plan.variants.filter(({ isStockGiven }) => isStockGiven);
        await markCounted(
          tx,
          given.map(({ after }) => after.id),
          tx.now,
        );
      });
      return withCost(db, request.visitor?.role, await shelf.freshProduct(request.params.id));
    },
  );

  app.post(
    '/api/products/bulk',
    operation(
      'catalogue',
      'bulkEditProducts',
      'Makes one change to many products: to all, or to none',
      {
        body: bulkEditSchema,
        response: { 200: z.object({ updated: z.number() }) },
      },
    ),
    (request) =>
      db.transact(async (tx) => {
        const editor = await openEditor(tx, config.apiUrl, signedIn(request).userId);
        return { updated: await bulkEdit(tx, editor, request.body.ids, request.body.changes) };
      }),
  );

  app.get(
    '/api/products/:id/stock-history',
    operation(
      'catalogue',
      'listStockMovements',
      "Every change of a product's stock, newest first",
      {
        params: idParams,
        querystring: pagingQuery,
        response: { 200: z.array(stockMovementSchema) },
      },
    ),
    async ({ params, query }, reply) => {
      const { _id } = await shelf.freshProduct(params.id);
      return sendPage(reply, await readStockHistory(db, _id, pagingOf(query)));
    },
  );

  app.delete(
    '/api/products/:id',
    operation('catalogue', 'deleteProduct', 'Archives a product; orders keep their copy', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact(async (tx) => {
        await archiveProduct(tx, await lockProduct(tx, params.id));
      });
      return { message: t('Product deleted') };
    },
  );
}
