import { sql } from 'kysely';
import { groupBy } from '../../../platform/collections';
import {
  compiledOnce,
  holdsNoPersonalData,
  insertAll,
  selectAmong,
  toFlag,
  type Flag,
  type Tx,
  toJson,
  type Json,
} from '../../../platform/db';
import { newId } from '../../../platform/ids';
import { noteBackOnSale } from './back-on-sale';

/** Pieces or centimetres on hand; `null` when the seller does not count them. */
export type StockLevel = number | null;

export const STOCK_OF_NEW_VARIANT: StockLevel = 0;

export const MOVEMENT_REASONS = [
  'edit',
  'import',
  'order',
  'cancellation',
  'expiry',
  'return',
  'stall',
] as const;

/** Why stock moved, and who or what moved it. */
export interface Cause {
  reason: (typeof MOVEMENT_REASONS)[number];
  orderId?: string;
  actorId?: string;
  /** When a figure that is being set was true, if not now. */
  countedAt?: number;
}

interface MovementRow {
  id: string;
  variantId: string;
  change: number;
  balance: number;
  reason: Cause['reason'];
  orderId: string | null;
  actorId: string | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    stockLevels: {
      variantId: string;
      counted: Flag;
      quantity: number;
      shortfall: number;
      movedAt: number;
      /** Since when the variant has had its SKU. */
      openedAt: number;
      /** When the latest count, import or hand edit was true, even if it changed nothing. */
      countedAt: number;
      /** Of a removed or deleted variant: the one whose count has allowed for its pieces. */
      heirId: string | null;
      /** The removed or deleted variants that it answered for when its SKU last changed. */
      formerIds: Json<string[]>;
    };
    stockMovements: MovementRow;
  }
}
holdsNoPersonalData('stockLevels', 'stockMovements');

function movement(
  tx: Tx,
  variantId: string,
  change: number,
  balance: number,
  cause: Cause,
): MovementRow {
  const { reason, orderId = null, actorId = null } = cause;
  return { id: newId(), variantId, change, balance, reason, orderId, actorId, createdAt: tx.now };
}

function announceStock(tx: Tx, variantId: string, stock: StockLevel): void {
  tx.announce('stock.changed', { variantId, stock });
}

/** Gives new variants their first stock. */
export async function openStock(
  tx: Tx,
  variants: { id: string; stock: StockLevel; shortfall: number }[],
  cause: Cause,
): Promise<void> {
  const levels = variants.map(({ id, stock, shortfall }) => ({
    variantId: id,
    counted: toFlag(stock !== null),
    quantity: stock ?? 0,
    shortfall,
    movedAt: tx.now,
    openedAt: tx.now,
    countedAt: cause.countedAt ?? tx.now,
    heirId: null,
    formerIds: toJson<string[]>([]),
  }));
  await insertAll(tx, 'stockLevels', levels);
  for (const { id, stock } of variants) announceStock(tx, id, stock);
  const stocked = levels.filter(({ quantity }) => quantity > 0);
  await insertAll(
    tx,
    'stockMovements',
    stocked.map(({ variantId, quantity }) => movement(tx, variantId, quantity, quantity, cause)),
  );
}

export interface Move {
  variantId: string;
  change: number;
}

const addToLevels = compiledOnce(
  (db, { changes, now }: { changes: [string, number][]; now: number }) => {
    const cases = changes.map(([id, change]) => sql`when ${id} then cast(${change} as bigint)`);
    const after = sql<number>`quantity + case variant_id ${sql.join(cases, sql` `)} end`;
    return db
      .updateTable('stockLevels')
      .set({ quantity: after, movedAt: now })
      .where(
        'variantId',
        'in',
        changes.map(([id]) => id),
      )
      .where('counted', '=', 1)
      .where(after, '>=', 0)
      .returning(['variantId', 'quantity']);
  },
);

/**
 * How an order moves the stock of locked products: one conditional UPDATE, and ledger rows that say
 * why. A variant stays as it is if it is not counted or would fall below zero. True if all moved.
 */
export async function moveStock(tx: Tx, moves: Move[], cause: Cause): Promise<boolean> {
  const changes = new Map<string, number>();
  for (const { variantId, change } of moves)
    changes.set(variantId, (changes.get(variantId) ?? 0) + change);
  for (const [id, change] of changes) if (change === 0) changes.delete(id);
  if (changes.size === 0) return true;
  const levels = await addToLevels(tx, { changes: [...changes], now: tx.now });
  await insertAll(
    tx,
    'stockMovements',
    levels.map(({ variantId, quantity }) =>
      movement(tx, variantId, changes.get(variantId) ?? 0, quantity, cause),
    ),
  );
  for (const { variantId, quantity } of levels) announceStock(tx, variantId, quantity);
  if (moves.some(({ change }) => change > 0)) await noteBackOnSale(tx);
  return levels.length === changes.size;
}

/** For locked products. A figure from before this time can no longer raise their stock. */
export async function markCounted(tx: Tx, variantIds: string[], countedAt: number): Promise<void> {
  await selectAmong(variantIds, (batch) =>
    tx
      .updateTable('stockLevels')
      .set({ countedAt })
      .where('variantId', 'in', batch)
      .where('countedAt', '<', countedAt),
  );
}

export interface Recount {
  variantId: string;
  from: StockLevel;
  to: StockLevel;
}

/**
 * The seller's own counts, for locked products: a conditional UPDATE for all that change alike.
 * Stock that stops being counted goes to zero, so the ledger adds up.
 */
export async function setStock(tx: Tx, recounts: Recount[], cause: Cause): Promise<void> {
  const changed = recounts.filter(({ from, to }) => from !== to);
  const movements: MovementRow[] = [];
  for (const alike of groupBy(changed, ({ from, to }) => JSON.stringify([from, to])).values()) {
    const { from = null, to = null } = alike[0] ?? {};
    const [before, after] = [from ?? 0, to ?? 0];
    const levels = await selectAmong(
      alike.map(({ variantId }) => variantId),
      (batch) =>
        tx
          .updateTable('stockLevels')
          .set({ counted: toFlag(to !== null), quantity: after, movedAt: tx.now })
          .where('variantId', 'in', batch)
          .where('quantity', '=', before)
          .returning('variantId'),
    );
    if (levels.length < alike.length) throw new Error('Stock moved while its product was locked.');
    for (const { variantId } of levels)
      movements.push(movement(tx, variantId, after - before, after, cause));
  }
  await insertAll(tx, 'stockMovements', movements);
  await markCounted(
    tx,
    changed.map(({ variantId }) => variantId),
    cause.countedAt ?? tx.now,
  );
  for (const { variantId, to } of changed) announceStock(tx, variantId, to);
  if (changed.some(({ from, to }) => (to ?? Infinity) > (from ?? Infinity)))
    await noteBackOnSale(tx);
}

/** For a locked product: how much more of a variant is ordered than the shelf has. */
export async function setShortfall(tx: Tx, variantId: string, shortfall: number): Promise<void> {
  await tx
    .updateTable('stockLevels')
    .set({ shortfall })
    .where('variantId', '=', variantId)
    .execute();
}
