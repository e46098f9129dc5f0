import { msg, type Phrase, type Words } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  holdsPersonalData,
  insertAll,
  selectPage,
  type Database,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { newId } from '../../../platform/ids';
import { sayStored, storeWords } from '../../../platform/stored-words';

export const activityKindSchema = z.enum(['price', 'setting', 'refund', 'role', 'customer']);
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

/** The order or customer that an entry is about, and the words that may name her. */
interface About {
  subjectId: string | null;
  detail: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    activity: {
      id: string;
      kind: Kind;
      actorName: string;
      summary: string;
      createdAt: number;
    } & About;
  }
}
holdsPersonalData('activity', {
  by: { subjectId: ['customerIds', 'orderIds'] },
  erase: { detail: '' },
  plain: ['kind', 'actorName', 'summary'],
  withheld: 'all',
});

/** More at once, as from an import, would bury the rest of the log. */
const MAX_ENTRIES = 20;

async function nameOf(db: Reader, actorId: string): Promise<string> {
  const actor = await db
    .selectFrom('users')
    .select(['name', 'email', 'phone'])
    .where('id', '=', actorId)
    .executeTakeFirst();
  if (!actor) return storeWords(msg('A deleted account'));
  const login = actor.email || actor.phone;
  return login ? `${actor.name} (${login})` : actor.name;
}

/** Notes what a member of staff did, in the transaction that does it. */
export async function recordActivity(
  tx: Tx,
  actorId: string | undefined,
  kind: Kind,
  what: Words | Words[],
  about: About = { subjectId: null, detail: '' },
): Promise<void> {
  const all = [what].flat();
  if (actorId === undefined || all.length === 0) return;
  const actorName = await nameOf(tx, actorId);
  const rest = all.length - MAX_ENTRIES;
  const summaries =
    rest > 1
      ? [msg('And {rest} more, at the same time', { rest }), ...all.slice(0, MAX_ENTRIES)]
      : all;
  await insertAll(
    tx,
    'activity',
    summaries.map((summary) => ({
      id: newId(),
      kind,
      actorName,
      summary: storeWords(summary),
      ...about,
      createdAt: tx.now,
    })),
  );
}

/** Notes a look at customers' details. A screen asks again and again, so it counts once an hour. */
export async function recordLook(
  db: Database,
  actorId: string,
  summary: Phrase,
  customer?: { _id: string; name: string },
): Promise<void> {
  const about = { subjectId: customer?._id ?? null, detail: customer?.name ?? '' };
  const actorName = await nameOf(db, actorId);
  const last = await db
    .selectFrom('activity')
    .select('createdAt')
    .where((eb) =>
      eb.and({
        kind: 'customer',
        summary: storeWords(summary),
        actorName,
        subjectId: about.subjectId,
      }),
    )
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last || last.createdAt < db.clock.now() - HOUR)
    await db.transact((tx) => recordActivity(tx, actorId, 'customer', summary, about));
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
      by: sayStored(row.actorName),
      summary: [sayStored(row.summary), row.detail].filter(Boolean).join(': '),
      at: toIsoTime(row.createdAt),
    })),
  };
}
