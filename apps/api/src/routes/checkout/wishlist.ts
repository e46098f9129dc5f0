import { msg } from '@pallu/messages';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import { addToWishlist, readWishlist, removeFromWishlist } from '../../modules/checkout/wishlist';
import type { Tx } from '../../platform/db';
import { notFound } from '../../platform/errors';
import { idParams, idSchema, operation, signedIn, type Api } from '../../platform/http';

const replySchema = z
  .object({ success: z.literal(true), wishlist: z.array(z.string()).describe('Product ids') })
  .meta({ id: 'WishlistReply' });
const response = { 200: replySchema };

export function wishlistRoutes(app: Api, { db }: Shop): void {
  async function wishlistAfter(
    request: Pick<FastifyRequest, 'visitor'>,
    edit?: (tx: Tx, userId: string) => Promise<unknown>,
  ): Promise<z.output<typeof replySchema>> {
    const { userId } = signedIn(request);
    if (edit) await db.transact((tx) => edit(tx, userId));
    return { success: true, wishlist: await readWishlist(db, userId) };
  }

  app.get(
    '/api/users/wishlist',
    operation('user', 'getWishlist', "The user's wishlist", { response }),
    (request) => wishlistAfter(request),
  );

  app.post(
    '/api/users/wishlist',
    operation(
      'user',
      'toggleWishlist',
      'Adds a product, or removes it if it is there. Never retry it',
      {
        body: z.object({ productId: idSchema }),
        response: { 200: replySchema.extend({ action: z.enum(['added', 'removed']) }) },
      },
    ),
    async (request) => {
      const { productId } = request.body;
      const after = await wishlistAfter(request, async (tx, userId) => {
        if (await removeFromWishlist(tx, userId, productId)) return;
        if ((await addToWishlist(tx, userId, [productId])) === 0)
          throw notFound(msg('Product not found'));
      });
      return {
        ...after,
        action: after.wishlist.includes(productId) ? ('added' as const) : ('removed' as const),
      };
    },
  );

  app.post(
    '/api/users/wishlist/merge',
    operation('user', 'mergeWishlist', 'Adds the products that are missing and removes none', {
      body: z.object({ productIds: z.array(idSchema).max(500) }),
      response,
    }),
    (request) =>
      wishlistAfter(request, (tx, userId) => addToWishlist(tx, userId, request.body.productIds)),
  );

  app.delete(
    '/api/users/wishlist/:id',
    operation('user', 'removeFromWishlist', 'Removes one product', { params: idParams, response }),
    (request) =>
      wishlistAfter(request, (tx, userId) => removeFromWishlist(tx, userId, request.params.id)),
  );

  app.delete(
    '/api/users/wishlist',
    operation('user', 'clearWishlist', 'Empties the wishlist', { response }),
    (request) => wishlistAfter(request, removeFromWishlist),
  );
}
