import { toPaise } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { chunks } from '../../../platform/collections';
import {
  fromJson,
  holdsPersonalData,
  selectAmong,
  selectPage,
  toFlag,
  toJson,
  type Flag,
  type Json,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import type { ListedOrder } from './orders-file';
import type { PastOrder, PastOrderDetails, PastProfile } from './schemas';

/** An order of the seller's former shop. Only customers' figures read this table: no report or stock does. */
export interface PastOrderRow {
  id: string;
  key: string;
  customerId: string | null;
  filedUnder: string | null;
  placedAt: number;
  /** It was not cancelled. */
  stands: Flag;
  /** What was paid and kept, if that was in rupees. */
  spent: number;
  details: Json<PastOrderDetails>;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    pastOrders: PastOrderRow;
    pastProfiles: { customerId: string; profile: Json<PastProfile> };
  }
}
holdsPersonalData('pastOrders', { by: { id: ['pastOrderIds'] }, withheld: ['spent'] });
holdsPersonalData('pastProfiles', { by: { customerId: ['customerIds'] } });

export function pastOrderFacts({
  details,
}: ListedOrder): Pick<PastOrderRow, 'stands' | 'spent' | 'details'> {
  const { currency, total, refunded, payment, fulfilment, cancelled } = details;
  const stands = !cancelled && !['voided', 'expired'].includes(payment);
  // Cash on delivery stays "pending" unless the seller marks it.
  const counts =
    stands && payment !== 'refunded' && (payment !== 'pending' || fulfilment === 'fulfilled');
  const spent = counts && currency === 'INR' ? Math.max(0, toPaise(total) - toPaise(refunded)) : 0;
  return { stands: toFlag(stands), spent, details: toJson(details) };
}

export function findPastOrders(
  db: Reader,
  by: 'id' | 'key',
  values: string[],
): Promise<PastOrderRow[]> {
  return selectAmong(values, (batch) =>
    db.selectFrom('pastOrders').selectAll().where(by, 'in', batch),
  );
}

/** Adds them, or overwrites the facts of those that exist. */
export async function savePastOrders(tx: Tx, rows: PastOrderRow[]): Promise<void> {
  for (const batch of chunks(rows, 500)) {
    await tx
      .insertInto('pastOrders')
      .values(batch)
      .onConflict((row) =>
        row.column('key').doUpdateSet((eb) => ({
          stands: eb.ref('excluded.stands'),
          spent: eb.ref('excluded.spent'),
          details: eb.ref('excluded.details'),
        })),
      )
      .execute();
  }
}

export async function deletePastOrders(tx: Tx, ids: string[]): Promise<void> {
  await selectAmong(ids, (batch) => tx.deleteFrom('pastOrders').where('id', 'in', batch));
}

/** After a merge or its undoing: each goes to the record that its own now leads to. */
export async function refilePastOrders(tx: Tx, formerCustomerId: string): Promise<void> {
  await tx
    .updateTable('pastOrders')
    .set((eb) => ({
      customerId: eb
        .selectFrom('customers')
        .select(({ fn }) => fn.coalesce('mergedInto', 'customers.id').as('id'))
        .whereRef('customers.id', '=', 'pastOrders.filedUnder'),
    }))
    .where('customerId', '=', formerCustomerId)
    .execute();
}

/** Newest first. */
export async function listPastOrders(
  db: Reader,
  customerId: string | undefined,
  paging: Paging,
): Promise<Page<PastOrder>> {
  const query = db
    .selectFrom('pastOrders')
    .selectAll()
    .$if(customerId !== undefined, (all) => all.where('customerId', '=', customerId ?? ''))
    .orderBy('placedAt', 'desc')
    .orderBy('id', 'desc');
  const { items, total } = await selectPage(query, paging);
  return {
    total,
    items: items.map((row) => ({
      _id: row.id,
      customerId: row.customerId,
      placedAt: toIsoTime(row.placedAt),
      ...fromJson(row.details),
    })),
  };
}

export async function pastOrdersOf(db: Reader, customerId: string): Promise<PastOrder[]> {
  return (await listPastOrders(db, customerId, { page: 1, limit: Number.MAX_SAFE_INTEGER })).items;
}

/** By customer id. */
export async function readPastProfiles(
  db: Reader,
  customerIds: string[],
): Promise<Map<string, PastProfile>> {
  const rows = await selectAmong(customerIds, (batch) =>
    db.selectFrom('pastProfiles').selectAll().where('customerId', 'in', batch),
  );
  return new Map(rows.map(({ customerId, profile }) => [customerId, fromJson(profile)]));
}

/** Null removes it. */
export async function setPastProfile(
  tx: Tx,
  customerId: string,
  profile: PastProfile | null,
): Promise<void> {
  await tx.deleteFrom('pastProfiles').where('customerId', '=', customerId).execute();
  if (profile)
    await tx
      .insertInto('pastProfiles')
      .values({ customerId, profile: toJson(profile) })
      .execute();
}
