import { t } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { selectPage, type Page, type Paging, type Reader } from '../../../platform/db';
import { sayStored } from '../../../platform/stored-words';
import { orderCounts } from '../../orders';
import type { Broadcast } from './schemas';
import type { BroadcastRow, RecipientRow } from './tables';

function statusOf(row: BroadcastRow, waiting: number, now: number): Broadcast['status'] {
  if (row.channel === 'list') return 'listed';
  if (row.stopped) return 'stopped';
  if (waiting === 0) return 'finished';
  return now < row.sendAt ? 'scheduled' : 'sending';
}

export async function presentBroadcast(
  db: Reader,
  row: BroadcastRow,
  now: number,
): Promise<Broadcast> {
  const groups = await db
    .selectFrom('broadcastRecipients')
    .select(['state', 'reason', (eb) => eb.fn.countAll<number>().as('count')])
    .where('broadcastId', '=', row.id)
    .groupBy(['state', 'reason'])
    .orderBy('reason')
    .execute();
  const { orders, sales } = await db
    .selectFrom('orders')
    .select([
      (eb) => eb.fn.countAll<number>().as('orders'),
      sql<number>`coalesce(sum(total - credited), 0)`.as('sales'),
    ])
    .where('campaign', '=', row.campaign)
    // As the index says it.
    .where('campaign', '<>', sql.lit(''))
    .where(orderCounts())
    .executeTakeFirstOrThrow();
  const thatAre = (...states: RecipientRow['state'][]): typeof groups =>
    groups.filter(({ state }) => states.includes(state));
  const total = (some: typeof groups): number => some.reduce((sum, { count }) => sum + count, 0);
  const [sent, waiting] = [total(thatAre('sent')), total(thatAre('waiting', 'queued'))];
  return {
    _id: row.id,
    subject: { kind: row.subjectKind, id: row.subjectId },
    name: row.name,
    channel: row.channel,
    status: statusOf(row, waiting, now),
    sendAt: toIsoTime(row.sendAt),
    campaign: row.campaign,
    count: total(groups),
    sent,
    waiting,
    unsent: thatAre('unsent', 'unsure').map(({ reason, count }) => ({
      reason: sayStored(reason) || t('The customer has been erased'),
      count,
    })),
    cost: toRupees((sent + waiting) * row.rate),
    orders,
    sales: toRupees(sales),
  };
}

/** Newest first. */
export async function listBroadcasts(
  db: Reader,
  paging: Paging,
  now: number,
): Promise<Page<Broadcast>> {
  const page = await selectPage(
    db.selectFrom('broadcasts').selectAll().orderBy('id', 'desc'),
    paging,
  );
  const items = [];
  for (const row of page.items) items.push(await presentBroadcast(db, row, now));
  return { items, total: page.total };
}
