import { msg } from '@pallu/messages';
import {
  DAY,
  FEED_EVENTS,
  feedSubjectOf,
  fromStoredQuantity,
  MAX_PAGE_SIZE,
  may,
  type FeedEventType,
  type FeedSubject,
  type Permission,
  type Powers,
} from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../platform/clock';
import {
  fromJson,
  holdsNoPersonalData,
  latestSequence,
  selectAmong,
  type Reader,
  type Tables,
  type Tx,
} from '../../platform/db';
import { ShopError } from '../../platform/errors';
import { refusal, timeSchema } from '../../platform/http';
import { newId } from '../../platform/ids';
import { readHostState, setHostState } from '../site/host';

declare module '../../platform/db/tables' {
  interface Tables {
    feedFloors: { type: FeedEventType; sequence: number };
  }
}
holdsNoPersonalData('feedFloors');

export const FEED_KEPT = 30 * DAY;

const NEEDS: Record<FeedSubject, Permission> = {
  order: 'orders',
  payment: 'orders',
  refund: 'orders',
  parcel: 'orders',
  product: 'catalogue',
  stock: 'catalogue',
  customer: 'customers',
  shop: 'events',
};

export const cursorSchema = z
  .string()
  .regex(/^([0-9a-f]{1,24}-\d{15})?$/, refusal(msg("Please give an event's id as the cursor.")));

export const feedEventSchema = z
  .object({
    id: z.string().describe('Also the cursor for what follows it'),
    type: z.enum(FEED_EVENTS),
    timestamp: timeSchema,
    data: z
      .object({
        orderId: z.string(),
        number: z.number(),
        paymentId: z.string(),
        refundId: z.string(),
        shipmentId: z.string(),
        productId: z.string(),
        variantId: z.string(),
        sku: z.string(),
        customerId: z.string(),
        status: z.string().describe("Of the event's own subject, just after it"),
        paymentStatus: z.string(),
        mergedInto: z.string(),
        stock: z.number().nullable().describe('What is left on sale; null if it is not counted'),
      })
      .partial(),
  })
  .meta({ id: 'FeedEvent' });
export type FeedEvent = z.output<typeof feedEventSchema>;

async function eraOf(db: Reader): Promise<string> {
  return (await readHostState(db, 'feed-era'))?.value ?? '0';
}

function cursorAt(era: string, sequence: number): string {
  return `${era}-${String(sequence).padStart(15, '0')}`;
}

export async function latestCursor(db: Reader): Promise<string> {
  return cursorAt(await eraOf(db), await latestSequence(db));
}

/** The stock ledger knows only a variant's id and its stored quantity, so the rest is added here. */
async function present(
  db: Reader,
  era: string,
  rows: Tables['feedEvents'][],
): Promise<FeedEvent[]> {
  const events = rows.map(({ sequence, type, createdAt, data }): FeedEvent => ({
    id: cursorAt(era, sequence),
    type,
    timestamp: toIsoTime(createdAt),
    data: fromJson(data),
  }));
  const variants = await selectAmong(
    events.flatMap(({ data }) => data.variantId ?? []),
    (batch) =>
      db
        .selectFrom('variants')
        .innerJoin('products', 'products.id', 'variants.productId')
        .select(['variants.id', 'productId', 'sku', 'unit'])
        .where('variants.id', 'in', batch),
  );
  return events.map(({ data, ...event }) => {
    const variant = variants.find(({ id }) => id === data.variantId);
    if (!variant) return { ...event, data };
    const { productId, sku, unit } = variant;
    const stock = data.stock && fromStoredQuantity(data.stock, unit);
    return { ...event, data: { productId, ...data, sku, stock } };
  });
}

function eventsAfter(
  db: Reader,
  sequence: number,
  types: FeedEventType[],
  limit: number,
): Promise<Tables['feedEvents'][]> {
  return db
    .selectFrom('feedEvents')
    .selectAll()
    .where('sequence', '>', sequence)
    .where('type', 'in', types)
    .orderBy('sequence')
    .limit(limit)
    .execute();
}

/** A reader of rare events has missed nothing just because its cursor is old. */
export async function hasMissed(
  db: Reader,
  sequence: number,
  types: FeedEventType[],
): Promise<boolean> {
  const floors = await db.selectFrom('feedFloors').selectAll().execute();
  return floors.some((floor) => floor.sequence > sequence && types.includes(floor.type));
}

/** Without a cursor, it begins at the oldest event that is kept. */
export async function readFeed(
  db: Reader,
  powers: Powers,
  { after, limit }: { after?: string; limit: number },
): Promise<FeedEvent[]> {
  const types = FEED_EVENTS.filter((type) => may(powers, NEEDS[feedSubjectOf(type)]));
  const [era = await eraOf(db), digits = 0] = after?.split('-') ?? [];
  const sequence = Number(digits);
  const rows = await eventsAfter(db, sequence, types, limit);
  // Asked afterwards, since a restore or a sweep may come at any moment.
  if (era !== (await eraOf(db)) || sequence > (await latestSequence(db)))
    throw new ShopError(
      410,
      'cursor_reset',
      msg('The shop was restored from a backup after this cursor. Read everything again.'),
    );
  if (after && (await hasMissed(db, sequence, types)))
    throw new ShopError(
      410,
      'cursor_expired',
      msg('Some events after this cursor are no longer kept. Read everything again.'),
    );
  return present(db, era, rows);
}

/** For a reader within the shop, which keeps its place as a sequence: the next events, and its place after them. */
export async function readOn(
  db: Reader,
  sequence: number,
  types: FeedEventType[],
): Promise<{ events: FeedEvent[]; readTo: number }> {
  const latest = await latestSequence(db);
  const rows = await eventsAfter(db, sequence, types, MAX_PAGE_SIZE);
  const last = rows.at(-1)?.sequence ?? sequence;
  const readTo = rows.length < MAX_PAGE_SIZE ? Math.max(last, latest) : last;
  return { events: await present(db, await eraOf(db), rows), readTo };
}

export async function sweepFeed(tx: Tx): Promise<void> {
  const floors = await tx
    .selectFrom('feedEvents')
    .select(({ fn }) => ['type', fn.max('sequence').as('sequence')])
    .where('createdAt', '<', tx.now - FEED_KEPT)
    .groupBy('type')
    .orderBy('type')
    .execute();
  for (const { type, sequence } of floors) {
    await tx
      .insertInto('feedFloors')
      .values({ type, sequence })
      .onConflict((row) => row.column('type').doUpdateSet({ sequence }))
      .execute();
    await tx
      .deleteFrom('feedEvents')
      .where('type', '=', type)
      .where('sequence', '<=', sequence)
      .execute();
  }
}

/** After a restore, what readers were told is no longer true, and no cursor is good. */
export async function restartFeed(tx: Tx): Promise<void> {
  await tx.deleteFrom('feedEvents').execute();
  await tx.deleteFrom('feedFloors').execute();
  await setHostState(tx, 'feed-era', newId());
  tx.announce('shop.restored', {});
}
