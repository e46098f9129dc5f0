import { insertAll, selectAmong, type Reader, type Tx } from '../../../platform/db';
import type { Offer } from './reading';

declare module '../../../platform/db/tables' {
  interface Tables {
    importedStock: { variantId: string; statement: string };
  }
}

/** What a file says of a variant's stock. Two files that say the same are taken for one. */
export function stockStatement({ stock, exported }: Offer): string {
  return JSON.stringify([stock, exported?.mark]);
}

export async function readStockStatements(
  db: Reader,
  variantIds: string[],
): Promise<Map<string, string>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db.selectFrom('importedStock').selectAll().where('variantId', 'in', batch),
  );
  return new Map(rows.map(({ variantId, statement }) => [variantId, statement]));
}

export async function saveStockStatements(
  tx: Tx,
  statements: { variantId: string; statement: string }[],
): Promise<void> {
  await selectAmong(
    statements.map(({ variantId }) => variantId),
    (batch) => tx.deleteFrom('importedStock').where('variantId', 'in', batch),
  );
  await insertAll(tx, 'importedStock', statements);
}
