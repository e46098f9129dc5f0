import { DAY, toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import { sum } from '../../../platform/collections';
import { inSteps, type Reader } from '../../../platform/db';
import { amountOf } from '../../checkout/pricing';
import { entryOf } from './figures';
import type { IdleProduct, StockAges } from './schemas';
import { orderCounts } from '../../orders';

const BANDS = [0, 30, 90, 180];
const UNSOLD_DAYS = 90;
/** As many as one sale can name. */
const MAX_UNSOLD = 2000;

/** In paise. */
type Held = IdleProduct & { isLive: boolean };

/** When each product was last sold, and not sent back. */
async function readLastSales(db: Reader): Promise<Map<string, number>> {
  const { rows } = await sql<{ id: string; at: number }>`
    select product_id as id, max(confirmed_at) as at
    from order_lines join orders on orders.id = order_id
    where quantity > returned and ${orderCounts()} group by product_id`.execute(db);
  return new Map(rows.map(({ id, at }) => [id, at]));
}

/** Each product with counted stock, the longest idle first: days since it was listed, last restocked by the seller or last sold. */
export async function readIdleStock(db: Reader, now: number): Promise<Held[]> {
  const query = db
    .selectFrom('variants')
    .innerJoin('stockLevels', 'stockLevels.variantId', 'variants.id')
    .innerJoin('products', 'products.id', 'variants.productId')
    .select(['variants.id', 'productId', 'price', 'cost', 'quantity', 'removedAt'])
    .select(['name', 'image', 'unit', 'status', 'createdAt'])
    .select(
      sql<number | null>`(select max(created_at) from stock_movements
        where variant_id = variants.id and change > 0 and reason in ('edit', 'import'))`.as(
        'stockedAt',
      ),
    )
    .where('quantity', '>', 0)
    // As a parameter, it makes PostgreSQL expect no rows, and so sort them all at every step.
    .where('status', '<>', sql.lit('archived'))
    .orderBy('variants.id');

  const lastSales = await readLastSales(db);
  const products = new Map<string, Held>();
  type Row = Awaited<ReturnType<typeof query.execute>>[number];
  // Said of both tables, or PostgreSQL reads one of them from its start at every step.
  const after = (last?: Row): typeof query =>
    query.where('variants.id', '>', last?.id ?? '').where('variantId', '>', last?.id ?? '');
  for await (const rows of inSteps(after)) {
    for (const { productId, name, image, unit, quantity, price, cost, ...row } of rows) {
      if (row.removedAt !== null) continue;
      const since = Math.max(row.createdAt, row.stockedAt ?? 0, lastSales.get(productId) ?? 0);
      const product = entryOf(products, productId, () => ({
        ...{ _id: productId, name, image, isLive: row.status === 'live' },
        ...{ days: Infinity, value: 0, cost: 0, missingCosts: 0 },
      }));
      product.days = Math.min(product.days, Math.max(0, Math.floor((now - since) / DAY)));
      product.value += amountOf({ unit, quantity, unitPrice: price });
      product.cost += amountOf({ unit, quantity, unitPrice: cost ?? 0 });
      product.missingCosts += Number(cost === null);
    }
  }
  return [...products.values()].sort((left, right) => right.days - left.days);
}

export function idleFor(products: Held[], fromDays: number, toDays?: number | null): Held[] {
  return products.filter(({ days }) => days >= fromDays && days < (toDays ?? Infinity));
}

export function worthOf(products: Held[]): Pick<IdleProduct, 'value' | 'cost' | 'missingCosts'> {
  return {
    value: toRupees(sum(products, ({ value }) => value)),
    cost: toRupees(sum(products, ({ cost }) => cost)),
    missingCosts: sum(products, ({ missingCosts }) => missingCosts),
  };
}

export function presentStockAges(products: Held[]): StockAges {
  return {
    bands: BANDS.map((fromDays, index) => {
      const toDays = BANDS[index + 1] ?? null;
      const within = idleFor(products, fromDays, toDays);
      return { fromDays, toDays, products: within.length, ...worthOf(within) };
    }),
    unsold: idleFor(products, UNSOLD_DAYS)
      .flatMap(({ _id, isLive }) => (isLive ? _id : []))
      .slice(0, MAX_UNSOLD),
  };
}
