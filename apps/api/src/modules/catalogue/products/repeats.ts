import { z } from 'zod';
import type { Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { sha256 } from '../../../platform/ids';
import type { NewProduct } from './schemas';

export const keyHeader = z.looseObject({
  'idempotency-key': z.string().min(1).max(255).optional().describe('Calls with one key act once'),
});

/** Names a request by its idempotency key and then, after a slash, by what it asks for. */
export function sourceKeyOf(idempotencyKey: string, product: NewProduct): string {
  return `request:${sha256(idempotencyKey)}/${sha256(JSON.stringify(product))}`;
}

/** The id of the product that an earlier try made. A piece listed twice could be sold twice. */
export async function findRepeat(tx: Tx, sourceKey: string): Promise<string | undefined> {
  const anyTry = sourceKey.replace(/\/.*/, '/%');
  await tx.lock(anyTry);
  const earlier = await tx
    .selectFrom('products')
    .select(['id', 'name', 'sourceKey'])
    .where('sourceKey', 'like', anyTry)
    .executeTakeFirst();
  if (earlier && earlier.sourceKey !== sourceKey) {
    throw conflict(
      'key_reused',
      `An earlier try added "${earlier.name}" already. Please make these changes on that product.`,
    );
  }
  return earlier?.id;
}
