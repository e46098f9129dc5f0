import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import { sql } from 'kysely';
import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { OrderRecord } from '../../orders';
import type { BuyerRow, ClaimRow } from './tables';

/** After this, a piece that comes free would surprise whoever had asked for it. */
const QUEUE_LIFE = 7 * DAY;

type OrderFigures = Pick<
  OrderRecord,
  | 'id'
  | 'number'
  | 'token'
  | 'name'
  | 'phone'
  | 'status'
  | 'paymentStatus'
  | 'balance'
  | 'holdUntil'
  | 'restOnDelivery'
>;

/** A claim as it stands now. */
export interface LiveClaim extends ClaimRow {
  buyer: Pick<BuyerRow, 'name' | 'phone' | 'ipHash'>;
  order: OrderFigures | undefined;
  /** What its line is charged, with its share of the shipping. */
  amount: number;
}

type Which = Partial<
  Pick<ClaimRow, 'id' | 'liveId' | 'buyerId' | 'status'> & Pick<BuyerRow, 'ipHash'>
>;

/** Oldest first. `status` picks by what is stored. */
export async function readClaims(
  db: Reader,
  now: number,
  { ipHash, ...which }: Which,
): Promise<LiveClaim[]> {
  const rows = await db
    .selectFrom(
      db
        .selectFrom('liveClaims')
        .selectAll()
        .where((eb) => eb.and(which))
        .as('claims'),
    )
    .innerJoin('liveBuyers as buyers', 'buyers.id', 'claims.buyerId')
    .leftJoin('orderLines as lines', 'lines.id', 'claims.lineId')
    .selectAll('claims')
    .select(['buyers.name', 'buyers.phone', 'buyers.ipHash', 'lines.orderId'])
    .select(['lines.quantity as kept', 'lines.total', 'lines.credited'])
    .$if(ipHash !== undefined, (query) => query.where('buyers.ipHash', '=', ipHash ?? ''))
    .orderBy('claims.id')
    .execute();
  const orders = await selectAmong(
    rows.flatMap(({ orderId }) => orderId ?? []),
    (batch) =>
      db
        .selectFrom('orders')
        .select(['id', 'number', 'token', 'name', 'phone', 'status', 'paymentStatus'])
        .select(['balance', 'holdUntil', 'restOnDelivery'])
        .where('id', 'in', batch),
  );
  const byId = new Map<string | null, OrderFigures>(orders.map((order) => [order.id, order]));

  return rows.map(({ name, phone, ipHash: network, orderId, kept, total, credited, ...claim }) => {
    const order = byId.get(orderId);
    let { status } = claim;
    if (status === 'queued' && (!name || claim.createdAt <= now - QUEUE_LIFE)) status = 'expired';
    if (status === 'booked' && (kept === 0 || order?.status === 'cancelled')) status = 'cancelled';
    if (status === 'booked' && order?.status === 'expired') status = 'expired';
    const amount = (total ?? 0) - (credited ?? 0);
    return { ...claim, status, buyer: { name, phone, ipHash: network }, order, amount };
  });
}

export async function getClaim(db: Reader, now: number, which: Which): Promise<LiveClaim> {
  const [claim] = await readClaims(db, now, which);
  if (!claim) throw notFound(msg('Booking not found'));
  return claim;
}

export function stands({ status }: LiveClaim): boolean {
  return status === 'queued' || status === 'booked';
}

/** Those who wait for these products, or for any, from whichever live. Each product's are in turn. */
export async function readQueues(
  db: Reader,
  now: number,
  productIds?: string[],
): Promise<ClaimRow[]> {
  const queued = db
    .selectFrom('liveClaims')
    .innerJoin('liveBuyers', 'liveBuyers.id', 'liveClaims.buyerId')
    .selectAll('liveClaims')
    .where('status', '=', sql.lit('queued'))
    .where('createdAt', '>', now - QUEUE_LIFE)
    .where('name', '<>', '')
    .orderBy('turn');
  return productIds
    ? selectAmong(productIds, (batch) => queued.where('productId', 'in', batch))
    : queued.execute();
}

/** Every claim that has had a line on it. */
export function claimsOn(
  db: Reader,
  { lines }: OrderRecord,
): Promise<(ClaimRow & Pick<BuyerRow, 'keyHash'>)[]> {
  return selectAmong(
    lines.map(({ id }) => id),
    (batch) =>
      db
        .selectFrom('liveClaims')
        .innerJoin('liveBuyers', 'liveBuyers.id', 'liveClaims.buyerId')
        .selectAll('liveClaims')
        .select('keyHash')
        .where('lineId', 'in', batch),
  );
}

/** One who was booked at the desk has no link to pay by until the live ends, so her time cannot run out before. */
export async function awaitsBill(db: Reader, order: OrderRecord): Promise<boolean> {
  return (await claimsOn(db, order)).some(
    ({ status, billed, keyHash, lineId }) =>
      status === 'booked' &&
      !billed &&
      !keyHash &&
      order.lines.some(({ id, quantity }) => id === lineId && quantity > 0),
  );
}

/** At the end of the queue for a locked product. */
export function addClaim(
  tx: Tx,
  claim: Pick<ClaimRow, 'liveId' | 'buyerId' | 'number' | 'productId' | 'variantId' | 'quantity'>,
): Promise<ClaimRow> {
  const turn = sql<number>`(select coalesce(max(turn), 0) + 1 from live_claims where product_id = ${claim.productId})`;
  return tx
    .insertInto('liveClaims')
    .values({
      ...claim,
      id: newId(),
      turn,
      status: 'queued',
      billed: 0,
      ownShipping: 0,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Whether any of them was still as `from` says. */
export async function updateClaims(
  tx: Tx,
  ids: string[],
  changes: Partial<ClaimRow>,
  from: Partial<ClaimRow> = {},
): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('liveClaims')
    .set(changes)
    .where('id', 'in', ids)
    .where((eb) => eb.and(from))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
