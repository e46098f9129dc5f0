import { fromStoredQuantity, toStoredQuantity } from '@pallu/rules';
import type { Reader } from '../../../platform/db';
import type { ProductRecord, VariantRecord } from '../../catalogue/products';
import { readMovementsSince } from '../../catalogue/stock';
import { readCommitted, type StockedProduct } from '../../orders';

// A file's stock is a count of the shelf at one time. Whatever happened after that time still holds.

/** A variant's shelf at the time of a count, in pieces or metres. */
export interface Shelf {
  /** What the shop took to be on it; null if it did not count. */
  expected: number | null;
  /** Of that, what is ordered, is at a stall, or has been sent since. */
  ordered: number;
  /** Whether the stock has been set or counted since. */
  isRecounted: boolean;
  wasEverStocked: boolean;
  /** What a count leaves on sale now, and in stored units what orders then lack. */
  after(count: number): { stock: number; shortfall: number };
}

export type Shelves = (variant: VariantRecord, product: StockedProduct) => Shelf;

export async function readShelves(
  db: Reader,
  products: ProductRecord[],
  time: number,
  newSkus: string[] = [],
): Promise<Shelves> {
  const committed = await readCommitted(db, products, time, newSkus);
  const movements = await readMovementsSince(
    db,
    products.flatMap(({ variants }) => variants.map(({ id }) => id)),
    time,
  );
  return (variant, product) => {
    const [{ id, stock, shortfall }, { unit }] = [variant, product];
    const ordered = committed(variant, product).total;
    const { isRecounted = false, returned = 0, hasEverMoved = false } = movements.get(id) ?? {};
    const taken = ordered - returned;
    return {
      expected:
        stock === null
          ? null
          : fromStoredQuantity(stock + taken - Math.min(shortfall, ordered), unit),
      ordered: fromStoredQuantity(ordered, unit),
      isRecounted,
      wasEverStocked: hasEverMoved,
      after(count) {
        const left = toStoredQuantity(count, unit) - taken;
        return {
          stock: fromStoredQuantity(Math.max(0, left), unit),
          shortfall: Math.max(0, Math.ceil(-left)),
        };
      },
    };
  };
}
