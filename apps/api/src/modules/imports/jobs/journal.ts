import { chunks } from '../../../platform/collections';
import { fromJson, toJson, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { Change } from './tables';

const UNDO_BATCH = 100;

/** If several files of an import job change one thing, it keeps how the first found it and how the last left it. */
export async function recordChanges(tx: Tx, moveId: string, changes: Change[]): Promise<void> {
  const rows = changes.map(({ previous, result, ...subject }) => ({
    ...subject,
    id: newId(),
    moveId,
    previous: toJson(previous),
    result: toJson(result),
  }));
  for (const batch of chunks(rows, 500)) {
    await tx
      .insertInto('moveChanges')
      .values(batch)
      .onConflict((row) =>
        row
          .columns(['moveId', 'kind', 'subjectId'])
          .doUpdateSet((eb) => ({ result: eb.ref('excluded.result') })),
      )
      .execute();
  }
}

/** Takes a few changes off the end of the journal, the latest first. */
export async function takeLastChanges(tx: Tx, moveId: string): Promise<Change[]> {
  const rows = await tx
    .selectFrom('moveChanges')
    .selectAll()
    .where('moveId', '=', moveId)
    .orderBy('id', 'desc')
    .limit(UNDO_BATCH)
    .execute();
  const ids = rows.map(({ id }) => id);
  if (ids.length > 0) await tx.deleteFrom('moveChanges').where('id', 'in', ids).execute();
  return rows.map(({ kind, subjectId, previous, result }) => ({
    kind,
    subjectId,
    previous: fromJson(previous),
    result: fromJson(result),
  }));
}
