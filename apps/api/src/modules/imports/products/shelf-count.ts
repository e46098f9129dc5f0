import { fromStoredQuantity, toStoredQuantity, type Unit } from '@pallu/rules';
import type { Reader } from '../../../platform/db';
import type { ProductRecord, VariantRecord } from '../../catalogue/products';
import { readAtStalls, readMovementsSince } from '../../catalogue/stock';
import { orderedOnShelf } from '../../orders';

// A file's stock is a count of the shelf at one time. Whatever happened after that time still holds.

/** A variant's shelf at the time of a count, in pieces or metres. */
export interface Shelf {
  /** What the shop took to be on it; null if it did not count. */
  expected: number | null;
  /** Of that, what is ordered, is at a stall, or has been sent since. */
  ordered: number;
  /** Whether the seller has set the stock by hand since. */
  isRecounted: boolean;
  wasEverStocked: boolean;
  /** What a count leaves on sale now, and in stored units what orders then lack. */
  after(count: number): { stock: number; shortfall: number };
}

export type Shelves = (variant: VariantRecord, unit: Unit) => Shelf;

export async function readShelves(
  db: Reader,
  products: ProductRecord[],
  time: number,
): Promise<Shelves> {
  const ids = products.map(({ id }) => id);
  const [orders, atStalls] = [await orderedOnShelf(db, ids, time), await readAtStalls(db, ids)];
  const movements = await readMovementsSince(
    db,
    products.flatMap(({ variants }) => variants.map(({ id }) => id)),
    time,
  );
  return ({ id, stock, shortfall }, unit) => {
    const ordered = (orders.get(id) ?? 0) + (atStalls.get(id) ?? 0);
    const { edits = 0, returned = 0 } = movements.get(id) ?? {};
    const taken = ordered - returned;
    return {
      expected:
        stock === null
          ? null
          : fromStoredQuantity(stock + taken - Math.min(shortfall, ordered), unit),
      ordered: fromStoredQuantity(ordered, unit),
      isRecounted: edits > 0,
      wasEverStocked: movements.has(id),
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
