import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  insertAll,
  selectPage,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { newId } from '../../../platform/ids';

export const activityKindSchema = z.enum(['price', 'setting', 'refund', 'role']);
type Kind = z.output<typeof activityKindSchema>;

export const activitySchema = z
  .object({
    _id: z.string(),
    kind: activityKindSchema,
    by: z.string(),
    summary: z.string(),
    at: timeSchema,
  })
  .meta({ id: 'Activity' });

declare module '../../../platform/db/tables' {
  interface Tables {
    activity: { id: string; kind: Kind; actorName: string; summary: string; createdAt: number };
  }
}

/** More at once, as from an import, would bury the rest of the log. */
const MAX_ENTRIES = 20;

/** Notes what a member of staff did, in the transaction that does it. */
export async function recordActivity(
  tx: Tx,
  actorId: string | undefined,
  kind: Kind,
  what: string | string[],
): Promise<void> {
  const all = [what].flat();
  if (actorId === undefined || all.length === 0) return;
  const actor = await tx
    .selectFrom('users')
    .select(['name', 'email'])
    .where('id', '=', actorId)
    .executeTakeFirst();
  const actorName = actor ? `${actor.name} (${actor.email})` : 'A deleted account';
  const rest = all.length - MAX_ENTRIES;
  const summaries =
    rest > 1 ? [`And ${rest} more, at the same time`, ...all.slice(0, MAX_ENTRIES)] : all;
  await insertAll(
    tx,
    'activity',
    summaries.map((summary) => ({ id: newId(), kind, actorName, summary, createdAt: tx.now })),
  );
}

export async function listActivity(
  db: Reader,
  kind: Kind | undefined,
  paging: Paging,
): Promise<Page<z.output<typeof activitySchema>>> {
  const all = db.selectFrom('activity').selectAll().orderBy('id', 'desc');
  const { items, total } = await selectPage(kind ? all.where('kind', '=', kind) : all, paging);
  return {
    total,
    items: items.map((row) => ({
      _id: row.id,
      kind: row.kind,
      by: row.actorName,
      summary: row.summary,
      at: toIsoTime(row.createdAt),
    })),
  };
}
