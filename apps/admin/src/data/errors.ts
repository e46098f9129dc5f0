import { say } from '@pallu/messages';
import { UNEXPLAINED } from '@pallu/rules';
import { PalluError } from '@pallu/sdk/admin';

/** A failure in words that are fit to show. */
export function messageOf(error: unknown, fallback = say(UNEXPLAINED)): string {
  return (error instanceof Error && error.message) || fallback;
}

/** The server understood and said no, so trying again unchanged will not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof PalluError && error.status >= 400 && error.status < 500;
}

export interface StockConflict {
  variantId: string;
  stock: number;
}

export function stockConflictOf(error: unknown): StockConflict | undefined {
  if (!(error instanceof PalluError) || error.code !== 'stock_conflict') return undefined;
  return { variantId: String(error.detail.variantId), stock: Number(error.detail.stock) };
}

export function isEditConflict(error: unknown): boolean {
  return error instanceof PalluError && error.code === 'edit_conflict';
}
