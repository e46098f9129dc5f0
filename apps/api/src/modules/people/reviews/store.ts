import { msg } from '@pallu/messages';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  holdsPersonalData,
  selectPage,
  toFlag,
  type Flag,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { timeSchema } from '../../../platform/http';
import { newId } from '../../../platform/ids';
import { PRODUCTS_CHANGED } from '../../catalogue/products';
import type { OrderRecord } from '../../orders';

interface ReviewRow {
  id: string;
  productId: string;
  orderId: string;
  author: string;
  rating: number;
  comment: string;
  hidden: Flag;
  createdAt: number;
}

// eslint-disable-next-line pallu/words -- It is stored as the author's name.
const ANONYMOUS = 'A buyer';

declare module '../../../platform/db/tables' {
  interface Tables {
    reviews: ReviewRow;
  }
}
// Her words stay on the product's page, unsigned.
holdsPersonalData('reviews', {
  by: { orderId: ['orderIds'] },
  erase: { author: ANONYMOUS, comment: (words) => words },
});

export const reviewSchema = z
  .object({
    _id: z.string(),
    productId: z.string(),
    productName: z.string(),
    author: z.string(),
    rating: z.number(),
    comment: z.string(),
    hidden: z.boolean(),
    createdAt: timeSchema,
  })
  .meta({ id: 'Review' });
type Review = z.output<typeof reviewSchema>;

/** Those with words, whatever their rating: choosing only the kind ones would mislead. */
export async function listLatestReviews(db: Reader, limit: number): Promise<Review[]> {
  const rows = await db
    .selectFrom('reviews')
    .innerJoin('products', 'products.id', 'reviews.productId')
    .select([
      'reviews.id as _id',
      'productId',
      'products.name as productName',
      'author',
      'rating',
      'comment',
      'reviews.createdAt',
    ])
    .where('hidden', '=', 0)
    .where('comment', '<>', '')
    .where('products.status', '=', 'live')
    .orderBy('reviews.id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, hidden: false, createdAt: toIsoTime(row.createdAt) }));
}

/** Newest first: a product's visible reviews, or without one, every review in the shop. */
export async function listReviews(
  db: Reader,
  paging: Paging,
  productId?: string,
): Promise<Page<Review>> {
  let query = db
    .selectFrom('reviews')
    .innerJoin('products', 'products.id', 'reviews.productId')
    .select([
      'reviews.id as id',
      'productId',
      'products.name as productName',
      'author',
      'rating',
      'comment',
      'hidden',
      'reviews.createdAt',
    ])
    .orderBy('reviews.id', 'desc');
  if (productId) query = query.where('productId', '=', productId).where('hidden', '=', 0);
  const { items, total } = await selectPage(query, paging);
  return {
    total,
    items: items.map(({ id, ...row }) => ({
      _id: id,
      ...row,
      hidden: row.hidden === 1,
      createdAt: toIsoTime(row.createdAt),
    })),
  };
}

/** One review for each product of a delivered order, signed with the buyer's first name. */
export async function writeReview(
  tx: Tx,
  order: OrderRecord,
  review: Pick<ReviewRow, 'productId' | 'rating' | 'comment'>,
): Promise<void> {
  if (!order.lines.some(({ productId }) => productId === review.productId)) {
    throw notFound(msg('This product is not part of the order.'));
  }
  if (order.status !== 'delivered')
    throw conflict('not_delivered', msg('You can review a piece once it has been delivered.'));
  const [author = ANONYMOUS] = order.name.split(/\s+/);
  const written = await tx
    .insertInto('reviews')
    .values({ ...review, id: newId(), orderId: order.id, author, hidden: 0, createdAt: tx.now })
    .onConflict((row) => row.columns(['productId', 'orderId']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!written) throw conflict('already_reviewed', msg('You have already reviewed this piece.'));
  tx.markChanged(PRODUCTS_CHANGED, [review.productId]);
}

export async function setReviewHidden(tx: Tx, id: string, hidden: boolean): Promise<void> {
  const review = await tx
    .updateTable('reviews')
    .set({ hidden: toFlag(hidden) })
    .where('id', '=', id)
    .returning('productId')
    .executeTakeFirst();
  if (!review) throw notFound(msg('Review not found'));
  tx.markChanged(PRODUCTS_CHANGED, [review.productId]);
}

export async function anonymiseReviews(tx: Tx, userId: string): Promise<void> {
  await tx
    .updateTable('reviews')
    .set({ author: ANONYMOUS })
    .where('orderId', 'in', tx.selectFrom('orders').select('id').where('userId', '=', userId))
    .execute();
}

export async function reviewedProductIds(db: Reader, orderId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('reviews')
    .select('productId')
    .where('orderId', '=', orderId)
    .execute();
  return rows.map(({ productId }) => productId);
}
