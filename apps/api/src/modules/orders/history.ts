import type { Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { sha256 } from '../../platform/ids';
import type { OrderEventRow } from './tables';

/** Oldest first, each with the name of whoever on the staff caused it. */
export function readHistory(
  db: Reader,
  orderId: string,
): Promise<(OrderEventRow & { by: string | null })[]> {
  return db
    .selectFrom('orderEvents')
    .leftJoin('users', 'users.id', 'orderEvents.actorId')
    .selectAll('orderEvents')
    .select('users.name as by')
    .where('orderId', '=', orderId)
    .orderBy('orderEvents.createdAt')
    .orderBy('orderEvents.id')
    .execute();
}

/** Names a request by its idempotency key and then, after a slash, by what it asks for. */
export function dedupeKeyOf(
  kind: string,
  idempotencyKey: string | undefined,
  request: object,
): string | undefined {
  return idempotencyKey && `${kind}:${sha256(idempotencyKey)}/${sha256(JSON.stringify(request))}`;
}

/** Whether this very request has been acted on. Lock the order first. */
export async function isRepeat(
  db: Reader,
  orderId: string,
  dedupeKey: string | undefined,
): Promise<boolean> {
  if (dedupeKey === undefined) return false;
  const earlier = await db
    .selectFrom('orderEvents')
    .select(['kind', 'note', 'dedupeKey'])
    .where('orderId', '=', orderId)
    .where('dedupeKey', 'like', dedupeKey.replace(/\/.*/, '/%'))
    .executeTakeFirst();
  if (earlier && earlier.dedupeKey !== dedupeKey) {
    throw conflict(
      'key_reused',
      `An earlier try at this ${earlier.kind} went through (${earlier.note}), so this one was not made.`,
    );
  }
  return earlier !== undefined;
}

/** Whether a notice with this key has been acted on. Lock the order first. */
export async function wasNoted(db: Reader, orderId: string, dedupeKey: string): Promise<boolean> {
  const events = await db
    .selectFrom('orderEvents')
    .select('id')
    .where('orderId', '=', orderId)
    .where('dedupeKey', '=', dedupeKey)
    .execute();
  return events.length > 0;
}
