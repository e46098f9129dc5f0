import { fromStoredQuantity } from '@pallu/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import { selectAmong, selectPage, type Page, type Paging, type Reader } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { MOVEMENT_REASONS } from './ledger';

export const stockMovementSchema = z
  .object({
    _id: z.string(),
    variant: z.string().describe("The variant's title; empty for a product without options"),
    change: z.number().describe('Pieces or metres'),
    balance: z.number().describe("The variant's stock afterwards"),
    reason: z.enum(MOVEMENT_REASONS),
    order: z.object({ _id: z.string(), number: z.number() }).nullable(),
    by: z.string().nullable().describe('The name of whoever moved it'),
    createdAt: timeSchema,
  })
  .meta({ id: 'StockMovement' });

export async function readStockHistory(
  db: Reader,
  productId: string,
  paging: Paging,
): Promise<Page<z.output<typeof stockMovementSchema>>> {
  const movements = db
    .selectFrom('stockMovements')
    .innerJoin('variants', 'variants.id', 'stockMovements.variantId')
    .innerJoin('products', 'products.id', 'variants.productId')
    .leftJoin('orders', 'orders.id', 'stockMovements.orderId')
    .leftJoin('users', 'users.id', 'stockMovements.actorId')
    .selectAll('stockMovements')
    .select(['variants.title', 'products.unit', 'orders.number', 'users.name as actor'])
    .where('products.id', '=', productId)
    .orderBy('stockMovements.id', 'desc');
  const { items, total } = await selectPage(movements, paging);
  return {
    total,
    items: items.map((row) => ({
      _id: row.id,
      variant: row.title,
      change: fromStoredQuantity(row.change, row.unit),
      balance: fromStoredQuantity(row.balance, row.unit),
      reason: row.reason,
      order: row.orderId && row.number ? { _id: row.orderId, number: row.number } : null,
      by: row.actor,
      createdAt: toIsoTime(row.createdAt),
    })),
  };
}

/** Products that have several variants, or have ever had more than one in stock. The rest exist once. */
export async function repeatProductIds(db: Reader, among?: string[]): Promise<Set<string>> {
  const repeats = db
    .selectFrom('variants')
    .select('productId')
    .where('removedAt', 'is', null)
    .where((eb) =>
      eb('position', '>', 0).or(
        eb.exists(
          eb
            .selectFrom('stockMovements')
            .select('balance')
            .whereRef('variantId', '=', 'variants.id')
            .where('balance', '>', 1),
        ),
      ),
    );
  const rows = await (among
    ? selectAmong(among, (batch) => repeats.where('productId', 'in', batch))
    : repeats.execute());
  return new Set(rows.map(({ productId }) => productId));
}

/** By variant: whether its figure was set after a time, and how much was returned since. */
export async function readMovementsSince(
  db: Reader,
  variantIds: string[],
  time: number,
): Promise<Map<string, { isRecounted: boolean; returned: number; hasEverMoved: boolean }>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db
      .selectFrom('stockLevels')
      .leftJoin('stockMovements', 'stockMovements.variantId', 'stockLevels.variantId')
      .select([
        'stockLevels.variantId',
        'countedAt',
        sql<number>`count(reason)`.as('moves'),
        sql<number>`count(case when reason = 'stall' and created_at > ${time} then 1 end)`.as(
          'stalls',
        ),
        sql<number>`sum(case when reason = 'return' and created_at > ${time} then change else 0 end)`.as(
          'returned',
        ),
      ])
      .where('stockLevels.variantId', 'in', batch)
      .groupBy(['stockLevels.variantId', 'countedAt']),
  );
  return new Map(
    rows.map(({ variantId, countedAt, moves, stalls, returned }) => [
      variantId,
      { isRecounted: countedAt > time || stalls > 0, returned, hasEverMoved: moves > 0 },
    ]),
  );
}

/** Of those that have moved since a time: the least that was free, and how much went other than to orders. */
export async function readSwingsSince(
  db: Reader,
  variantIds: string[],
  time: number,
): Promise<Map<string, { lowest: number; removed: number }>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db
      .selectFrom('stockMovements')
      .select([
        'variantId',
        sql<number>`min(case when change > 0 then balance - change else balance end)`.as('lowest'),
        sql<number>`sum(case when change < 0 and reason <> 'order' then -change else 0 end)`.as(
          'removed',
        ),
      ])
      .where('variantId', 'in', batch)
      .where('createdAt', '>', time)
      .groupBy('variantId'),
  );
  return new Map(rows.map(({ variantId, ...swing }) => [variantId, swing]));
}

/** Newest first: a variant's movements from a time on. */
export function readMovementsOf(
  db: Reader,
  variantId: string,
  since: number,
): Promise<{ balance: number; reason: string; actorId: string | null }[]> {
  return db
    .selectFrom('stockMovements')
    .select(['balance', 'reason', 'actorId'])
    .where('variantId', '=', variantId)
    .where('createdAt', '>=', since)
    .orderBy('id', 'desc')
    .execute();
}
