import { DAY, MINUTE } from '@pallu/rules';
import { holdsPersonalData, type Reader, type Tx } from '../../platform/db';
import { newId } from '../../platform/ids';
import { enqueue, type Job } from '../../platform/jobs';

/** One attempt to pay online. `closed` means that the shop no longer wants it paid. */
export interface LinkRow {
  id: string;
  orderId: string;
  gatewayId: string | null;
  url: string;
  amount: number;
  status: 'creating' | 'open' | 'closed';
  /** Of the keys that made it, where that is known. */
  mode: 'live' | 'test' | '';
  /** When last asked, none of the shop's keys knew of it. */
  isUnknown: 0 | 1;
  expiresAt: number;
  createdAt: number;
}

declare module '../../platform/db/tables' {
  interface Tables {
    paymentLinks: LinkRow;
  }
}
// The gateway's page shows whom a link was made for.
holdsPersonalData('paymentLinks', {
  by: { orderId: ['orderIds'] },
  erase: { url: '' },
  plain: ['status', 'mode'],
  withheld: 'all',
});

export const reconcileLinkJob: Job<{ linkId: string }> = {
  kind: 'reconcile-link',
  maxAttempts: Infinity,
};

/** Written, with the job that will watch it, before the gateway hears of it. */
export async function addLink(
  tx: Tx,
  fields: Pick<LinkRow, 'orderId' | 'amount' | 'expiresAt'>,
): Promise<LinkRow> {
  const link: LinkRow = {
    ...fields,
    id: newId(),
    gatewayId: null,
    url: '',
    status: 'creating',
    mode: '',
    isUnknown: 0,
    createdAt: tx.now,
  };
  await tx.insertInto('paymentLinks').values(link).execute();
  await enqueue(tx, reconcileLinkJob, { linkId: link.id }, { runAt: tx.now + MINUTE });
  return link;
}

export function findLink(db: Reader, id: string): Promise<LinkRow | undefined> {
  return db.selectFrom('paymentLinks').selectAll().where('id', '=', id).executeTakeFirst();
}

export function linksOf(db: Reader, orderId: string): Promise<LinkRow[]> {
  return db
    .selectFrom('paymentLinks')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('id')
    .execute();
}

/** A closed link never opens again. Returns whether this one was still live. */
export async function updateLink(tx: Tx, id: string, changes: Partial<LinkRow>): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('paymentLinks')
    .set(changes)
    .where('id', '=', id)
    .where('status', '<>', 'closed')
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function markUnknown(tx: Tx, id: string, isUnknown: 0 | 1): Promise<void> {
  await tx.updateTable('paymentLinks').set({ isUnknown }).where('id', '=', id).execute();
}

/** Whether real money was asked for in the last 30 days. A restore keeps this though it loses the keys. */
export async function hasLiveLinks(db: Reader, now: number): Promise<boolean> {
  const link = await db
    .selectFrom('paymentLinks')
    .select('id')
    .where('mode', '=', 'live')
    .where('createdAt', '>', now - 30 * DAY)
    .limit(1)
    .executeTakeFirst();
  return link !== undefined;
}

/** Marks an order's links as unwanted. Their jobs cancel any that the gateway would still take. */
export async function dropLinks(tx: Tx, orderId: string): Promise<void> {
  await tx
    .updateTable('paymentLinks')
    .set({ status: 'closed' })
    .where('orderId', '=', orderId)
    .execute();
}
