import { selectAmong, type Reader } from '../../../platform/db';

export interface Rating {
  average: number;
  count: number;
}

export async function readRatings(db: Reader, productIds: string[]): Promise<Map<string, Rating>> {
  const rows = await selectAmong(productIds, (batch) =>
    db
      .selectFrom('reviews')
      .select(({ fn }) => [
        'productId',
        fn.avg<number>('rating').as('average'),
        fn.countAll<number>().as('count'),
      ])
      .where('productId', 'in', batch)
      .where('hidden', '=', 0)
      .groupBy('productId'),
  );
  return new Map(rows.map((row) => [row.productId, row]));
}
