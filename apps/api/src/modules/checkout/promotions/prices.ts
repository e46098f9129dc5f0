import { fromJson, type Json } from '../../../platform/db';
import { percentOf } from '../pricing';

export interface SaleRow {
  id: string;
  name: string;
  /** Hundredths of a percent. */
  discount: number;
  categoryIds: Json<string[]>;
  productIds: Json<string[]>;
  startsAt: number;
  /** The first instant at which it no longer holds. */
  endsAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    sales: SaleRow;
  }
}

/** The sales, running or not, that name this product or one of the categories that list it. */
export function salesFor(
  sales: SaleRow[],
  productId: string,
  categoryIds: (string | null)[],
): SaleRow[] {
  return sales.filter(
    (sale) =>
      sale.productIds.includes(`"${productId}"`) ||
      fromJson(sale.categoryIds).some((id) => categoryIds.includes(id)),
  );
}

/** Sales do not add up: the deepest one holds. */
export function discountAt(sales: SaleRow[], time: number): number {
  const running = sales.filter(({ startsAt, endsAt }) => startsAt <= time && time < endsAt);
  return Math.max(0, ...running.map(({ discount }) => discount));
}

export function salePrice(regularPrice: number, discount: number): number {
  return discount === 0 ? regularPrice : regularPrice - percentOf(regularPrice, discount);
}
