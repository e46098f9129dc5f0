import { ShopError } from '../../../platform/errors';
import { Refusal, type Group, type Warn } from './reading';
import type { ProductImport } from './schemas';

/** What a few of a file's rows came to. It is plain data, so that a job can keep it between steps. */
export interface Outcome extends Pick<
  ProductImport,
  'created' | 'updated' | 'unchanged' | 'products' | 'newCategories'
> {
  failed: ProductImport['failed'];
  warnings: { row: number; message: string; weight?: 'guess' }[];
  extraImagesNeeded: number;
  /** Of past orders, in hundredths, by currency. */
  totals: Record<string, number>;
}

export function emptyOutcome(): Outcome {
  return {
    created: 0,
    updated: 0,
    unchanged: 0,
    products: [],
    newCategories: [],
    failed: [],
    warnings: [],
    extraImagesNeeded: 0,
    totals: {},
  };
}

export function warnInto(warnings: Outcome['warnings']): Warn {
  return ({ number }, message, weight) => void warnings.push({ row: number, message, weight });
}

export function count(outcome: Outcome, what: 'created' | 'updated' | 'unchanged'): void {
  outcome[what]++;
  if (what === 'unchanged') outcome.updated++;
}

/** Whether an error is a verdict on a row, as opposed to a failure of the shop. */
function isRefusal(error: unknown): error is Refusal | ShopError {
  return error instanceof Refusal || (error instanceof ShopError && error.status < 500);
}

/** Rows that belong together come in whole or not at all, so every one is listed. Other errors are thrown on. */
export function refuse(outcome: Outcome, rows: Group, reason: unknown, whole = 'product'): void {
  if (!isRefusal(reason)) throw reason;
  const cause = reason instanceof Refusal ? reason.row : rows[0];
  for (const row of rows) {
    const message =
      row === cause
        ? reason.message
        : `Left out with row ${cause.number}, which belongs to the same ${whole}.`;
    outcome.failed.push({ row: row.number, message });
  }
}
