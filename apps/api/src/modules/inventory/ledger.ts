import { insertAll, toFlag, type Flag, type Tx } from '../../platform/db';
import { newId } from '../../platform/ids';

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
] as const;

/** Why stock moved, and who or what moved it. */
export interface Cause {
  reason: (typeof MOVEMENT_REASONS)[number];
  orderId?: string;
  actorId?: string;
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

declare module '../../platform/db/tables' {
  interface Tables {
    stockLevels: { variantId: string; counted: Flag; quantity: number };
    stockMovements: MovementRow;
  }
}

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

/** Gives new variants their first stock. */
export async function openStock(
  tx: Tx,
  variants: { id: string; stock: StockLevel }[],
  cause: Cause,
): Promise<void> {
  const levels = variants.map(({ id, stock }) => ({
    variantId: id,
    counted: toFlag(stock !== null),
    quantity: stock ?? 0,
  }));
  await insertAll(tx, 'stockLevels', levels);
  const stocked = levels.filter(({ quantity }) => quantity > 0);
  await insertAll(
    tx,
    'stockMovements',
    stocked.map(({ variantId, quantity }) => movement(tx, variantId, quantity, quantity, cause)),
  );
}

/**
 * The only way that stock changes: one conditional UPDATE, and a ledger row that says why.
 * False, with nothing written, if the stock is not counted or would fall below zero.
 */
export async function moveStock(
  tx: Tx,
  variantId: string,
  change: number,
  cause: Cause,
): Promise<boolean> {
  const level = await tx
    .updateTable('stockLevels')
    .set((eb) => ({ quantity: eb('quantity', '+', change) }))
    .where('variantId', '=', variantId)
    .where('counted', '=', 1)
    .where('quantity', '>=', -change)
    .returning('quantity')
    .executeTakeFirst();
  if (!level) return false;
  await tx
    .insertInto('stockMovements')
    .values(movement(tx, variantId, change, level.quantity, cause))
    .execute();
  return true;
}

/** The seller's own count. Stock that stops being counted goes to zero, so the ledger adds up. */
export async function setStock(
  tx: Tx,
  variantId: string,
  { from, to }: { from: StockLevel; to: StockLevel },
  cause: Cause,
): Promise<void> {
  if (from === to) return;
  const level = tx.updateTable('stockLevels').where('variantId', '=', variantId);
  if (from === null) await level.set({ counted: 1 }).execute();
  const change = (to ?? 0) - (from ?? 0);
  if (change !== 0) await moveStock(tx, variantId, change, cause);
  if (to === null) await level.set({ counted: 0 }).execute();
}
