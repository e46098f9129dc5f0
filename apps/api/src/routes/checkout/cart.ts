import { askFor, MAX_CART_LINES } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import { listAddOns } from '../../modules/catalogue/add-ons';
import {
  addToCart,
  cartItemSchema,
  cartReplySchema,
  clearCart,
  mergeIntoCart,
  presentCartLine,
  readCartLines,
  setInCart,
} from '../../modules/checkout/cart';
import type { Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';
import { idParams, idSchema, operation, signedIn, type Api } from '../../platform/http';

const { quantity, variantId, addOns } = cartItemSchema.shape;
const response = { 200: cartReplySchema };

export function cartRoutes(app: Api, { db, shelf }: Shop): void {
  async function cartAfter(
    request: Pick<FastifyRequest, 'visitor'>,
    edit?: (tx: Tx, userId: string) => Promise<void>,
  ): Promise<z.output<typeof cartReplySchema>> {
    const { userId } = signedIn(request);
    if (edit) await db.transact((tx) => edit(tx, userId));
    const [lines, allAddOns] = await Promise.all([
      readCartLines(db, userId),
      listAddOns(db),
      shelf.refresh(),
    ]);
    const cart = lines.flatMap(
      (line) => presentCartLine(line, shelf.get(line.productId), allAddOns) ?? [],
    );
    return { success: true, cart };
  }

  app.get(
    '/api/users/cart',
    operation('user', 'getCart', "The user's cart", { response }),
    (request) => cartAfter(request),
  );

  app.post(
    '/api/users/cart',
    operation('user', 'addToCart', 'Adds to a line, or makes one. Never retry it', {
      body: z.object({ productId: idSchema, quantity: quantity.default(1), variantId, addOns }),
      response,
    }),
    (request) => {
      const { productId, ...item } = request.body;
      return cartAfter(request, (tx, userId) => addToCart(tx, userId, { id: productId, ...item }));
    },
  );

  app.put(
    '/api/users/cart',
    operation(
      'user',
      'setCartQuantity',
      "Sets a line's quantity, making the line if need be; 0 removes it",
      {
        body: z.object({
          productId: idSchema.optional(),
          lineId: idSchema.optional().describe('In place of `productId`'),
          quantity: z.number().max(10_000),
          variantId,
          addOns,
        }),
        response,
      },
    ),
    (request) => {
      const { productId, lineId: id = productId, ...item } = request.body;
      if (!id) throw invalid('productId', askFor('productId'));
      return cartAfter(request, (tx, userId) => setInCart(tx, userId, { id, ...item }));
    },
  );

  app.post(
    '/api/users/cart/merge',
    operation('user', 'mergeCart', "Merges a guest's cart: the larger quantity, capped at stock", {
      body: z.object({ cartItems: z.array(cartItemSchema).max(MAX_CART_LINES) }),
      response,
    }),
    (request) =>
      cartAfter(request, (tx, userId) => mergeIntoCart(tx, userId, request.body.cartItems)),
  );

  app.delete(
    '/api/users/cart/:id',
    operation('user', 'removeFromCart', "Removes a line, by its id or its product's", {
      params: idParams,
      response,
    }),
    (request) =>
      cartAfter(request, (tx, userId) =>
        setInCart(tx, userId, { id: request.params.id, quantity: 0 }),
      ),
  );

  app.delete(
    '/api/users/cart',
    operation('user', 'clearCart', 'Empties the cart', { response }),
    (request) => cartAfter(request, clearCart),
  );
}
