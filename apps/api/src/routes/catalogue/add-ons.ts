import { msg, t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  addOnSchema,
  addOnsFor,
  changeAddOn,
  listAddOns,
  newAddOnSchema,
  presentAddOn,
  removeAddOn,
  saveAddOn,
} from '../../modules/catalogue/add-ons';
import { readProducts } from '../../modules/catalogue/products';
import { editOf } from '../../platform/edits';
import { idParams, messageSchema, operation, signedIn, type Api } from '../../platform/http';
import { changePrices } from '../../workflows/catalogue/change-prices';

export function addOnRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/products/:id/add-ons',
    operation('public', 'listProductAddOns', 'The add-ons offered with a product', {
      params: idParams,
      response: { 200: z.array(addOnSchema) },
    }),
    async ({ params }) => {
      const [product] = await readProducts(db, [params.id]);
      return product ? addOnsFor(product, await listAddOns(db)).map(presentAddOn) : [];
    },
  );

  app.get(
    '/api/add-ons',
    operation('catalogue', 'listAddOns', 'All add-ons, such as fall and pico', {
      response: { 200: z.array(addOnSchema) },
    }),
    async () => (await listAddOns(db)).map(presentAddOn),
  );

  app.post(
    '/api/add-ons',
    operation('catalogue', 'createAddOn', 'Defines an add-on', {
      body: newAddOnSchema,
      response: { 201: addOnSchema },
    }),
    async ({ body }, reply) => {
      reply.code(201);
      return presentAddOn(await db.transact((tx) => saveAddOn(tx, body)));
    },
  );

  app.put(
    '/api/add-ons/:id',
    operation('catalogue', 'updateAddOn', 'Replaces an add-on', {
      params: idParams,
      body: editOf(newAddOnSchema),
      response: { 200: addOnSchema },
    }),
    (request) =>
      changePrices(
        db,
        signedIn(request).userId,
        async (tx) => presentAddOn(await changeAddOn(tx, request.params.id, request.body)),
        ({ name, price }) =>
          msg('Saved the add-on {name} at {price}', { name, price: formatMoney(price) }),
      ),
  );

  app.delete(
    '/api/add-ons/:id',
    operation('catalogue', 'deleteAddOn', 'Stops offering an add-on; orders keep their copy', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => removeAddOn(tx, params.id));
      return { message: t('Add-on deleted') };
    },
  );
}
