import type { Shop } from '../../context';
import { idParams, messageSchema, operation, signedIn, type Api } from '../../platform/http';
import { withoutSalePrices } from '../../workflows/sale-discounts';
import { createProducts, openEditor, updateProduct } from '../../workflows/save-products';
import { archiveProduct, planProduct } from './products';
import { lockProduct } from './records';
import { newProductSchema, productChangesSchema, productSchema } from './schemas';

export function productRoutes(app: Api, { db, config, shelf }: Shop): void {
  app.post(
    '/api/products',
    operation('staff', 'createProduct', 'Adds a product', {
      body: newProductSchema,
      response: { 201: productSchema },
    }),
    async (request, reply) => {
      const id = await db.transact(async (tx) => {
        const editor = await openEditor(tx, config.apiUrl, signedIn(request).userId);
        const plan = planProduct(request.body, editor);
        await createProducts(tx, editor, [plan]);
        return plan.id;
      });
      reply.code(201);
      return shelf.freshProduct(id);
    },
  );

  app.put(
    '/api/products/:id',
    operation(
      'staff',
      'updateProduct',
      'Changes the given fields. A `status` restores an archived product',
      {
        params: idParams,
        body: productChangesSchema,
        response: { 200: productSchema },
      },
    ),
    async (request) => {
      await db.transact(async (tx) => {
        const editor = await openEditor(tx, config.apiUrl, signedIn(request).userId);
        const saved = await lockProduct(tx, request.params.id);
        await updateProduct(
          tx,
          editor,
          saved,
          await withoutSalePrices(tx, tx.now, saved, request.body),
        );
      });
      return shelf.freshProduct(request.params.id);
    },
  );

  app.delete(
    '/api/products/:id',
    operation('staff', 'deleteProduct', 'Archives a product; orders keep their copy', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact(async (tx) => {
        await archiveProduct(tx, await lockProduct(tx, params.id));
      });
      return { message: 'Product deleted' };
    },
  );
}
