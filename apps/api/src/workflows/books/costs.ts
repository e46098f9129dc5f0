import { msg } from '@pallu/messages';
import { toStoredQuantity, type Unit } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  fillCourierCharges,
  linesBehind,
  unchargedParcels,
  type Selection,
} from '../../modules/books/earnings';
import { productIdsOf } from '../../modules/catalogue/lots';
import {
  lockProducts,
  readProducts,
  setCosts,
  type ProductRecord,
  type VariantRecord,
} from '../../modules/catalogue/products';
import { stockReceived } from '../../modules/catalogue/stock';
import { amountOf } from '../../modules/checkout/pricing';
import { recostLines } from '../../modules/orders';
import { prorate, scale } from '../../platform/arithmetic';
import { sum } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';

type Bought = VariantRecord & { unit: Unit; quantity: number };

/** A piece that was taken off the shelf by hand still counts as one. */
async function boughtOf(db: Reader, products: ProductRecord[]): Promise<Bought[]> {
  const all = products.flatMap(({ unit, variants }) => variants.map((each) => ({ ...each, unit })));
  const received = await stockReceived(
    db,
    all.map(({ id }) => id),
  );
  return all.map((each) => ({
    ...each,
    quantity: Math.max(received.get(each.id) ?? 0, toStoredQuantity(1, each.unit)),
  }));
}

/** What a lot's pieces cost together, unless one has no cost. */
export async function costOfLot(db: Reader, lotId: string): Promise<number | null> {
  const bought = await boughtOf(db, await readProducts(db, await productIdsOf(db, lotId)));
  if (bought.length === 0 || bought.some(({ cost }) => cost === null)) return null;
  return sum(bought, (each) => amountOf({ ...each, unitPrice: each.cost ?? 0 }));
}

/** Shares what a locked lot cost among its pieces, by their prices. */
export async function costLot(tx: Tx, lotId: string, paise: number | null): Promise<void> {
  const bought = await boughtOf(tx, await lockProducts(tx, await productIdsOf(tx, lotId)));
  if (bought.length === 0) throw conflict('wrong_state', msg('Please publish the lot first.'));
  const shares = prorate(
    paise ?? 0,
    bought.map((each) => amountOf({ ...each, unitPrice: each.price })),
  );
  await setCosts(
    tx,
    bought.map(({ id, productId, unit, quantity }, index) => ({
      id,
      productId,
      cost: paise === null ? null : scale(shares[index] ?? 0, toStoredQuantity(1, unit), quantity),
    })),
  );
}

/** Gives past sales today's costs, and says how many lines changed. */
export async function recostSales(
  { db }: Shop,
  selection: Selection,
  replaces: boolean,
): Promise<number> {
  let changed = 0;
  for await (const lineIds of linesBehind(db, selection))
    changed += await db.transact((tx) => recostLines(tx, lineIds, replaces));
  return changed;
}

/** Gives one charge to each parcel that has none, and says how many took it. */
export async function chargeParcels(
  { db }: Shop,
  selection: Selection,
  paise: number,
): Promise<number> {
  let changed = 0;
  for await (const shipmentIds of unchargedParcels(db, selection))
    changed += await db.transact((tx) => fillCourierCharges(tx, shipmentIds, paise));
  return changed;
}
