import { msg, type Words } from '@pallu/messages';
import { ShopError } from '../../../platform/errors';
import { Refusal, type Group, type Warn } from './reading';
import type { ProductImport } from './schemas';

/** What a few of a file's rows came to. It is plain data, so that a job can keep it between steps. */
export interface Outcome extends Pick<
  ProductImport,
  'created' | 'updated' | 'unchanged' | 'products' | 'newCategories'
> {
  failed: { row: number; message: Words }[];
  warnings: { row: number; message: Words; weight?: 'guess' }[];
  extraImagesNeeded: number;
  /** Of past orders, in hundredths, by currency. */
  totals: Record<string, number>;
}

/** What a group of rows makes. */
export type Whole = 'product' | 'order' | 'customer' | 'link';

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
export function refuse(
  outcome: Outcome,
  rows: Group,
  reason: unknown,
  whole: Whole = 'product',
): void {
  if (!isRefusal(reason)) throw reason;
  const cause = reason instanceof Refusal ? reason.row : rows[0];
  for (const row of rows) {
    const message =
      row === cause
        ? reason.words
        : msg(
            '{whole, select, order {Left out with row {row}, which belongs to the same order.} customer {Left out with row {row}, which belongs to the same customer.} link {Left out with row {row}, which belongs to the same link.} other {Left out with row {row}, which belongs to the same product.}}',
            { whole, row: cause.number },
          );
    outcome.failed.push({ row: row.number, message });
  }
}
