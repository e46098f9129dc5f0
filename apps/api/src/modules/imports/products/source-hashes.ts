import { createHash } from 'node:crypto';
import { chunks, groupBy } from '../../../platform/collections';
import {
  fromJson,
  holdsNoPersonalData,
  selectAmong,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';

/** What a source last said of a product or a variant, by field. Most values are short hashes. */
export type SourceHashes = Record<string, unknown>;

export interface SourceHashesRow {
  subjectId: string;
  source: string;
  cells: Json<SourceHashes>;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    statements: SourceHashesRow;
  }
}
holdsNoPersonalData('statements');

/** In place of a status: the import kept the product off sale, which is not the seller's wish. */
// eslint-disable-next-line pallu/words -- a stored mark
export const HELD_BACK = 'held back';
/** In place of a status: the import that made the product was undone. */
export const UNDONE = 'undone';

export interface SourceHashesIndex {
  /** From the source that is being imported. */
  last(subjectId: string): SourceHashes | undefined;
  fromAnySource(subjectId: string): SourceHashes[];
}

export function readSourceHashes(db: Reader, subjectIds: string[]): Promise<SourceHashesRow[]> {
  return selectAmong(subjectIds, (batch) =>
    db.selectFrom('statements').selectAll().where('subjectId', 'in', batch),
  );
}

/** Of two rows about one subject from one source, the later counts. */
export function indexSourceHashes(rows: SourceHashesRow[], source: string): SourceHashesIndex {
  const bySubject = groupBy(rows, ({ subjectId }) => subjectId);
  const bySource = (subjectId: string): Map<string, SourceHashes> =>
    new Map(bySubject.get(subjectId)?.map((row) => [row.source, fromJson(row.cells)]));
  return {
    last: (subjectId) => bySource(subjectId).get(source),
    fromAnySource: (subjectId) => [...bySource(subjectId).values()],
  };
}

export function toSourceHashesRow(
  subjectId: string,
  source: string,
  cells: SourceHashes,
): SourceHashesRow {
  return { subjectId, source, cells: toJson(cells) };
}

export async function saveSourceHashes(tx: Tx, rows: SourceHashesRow[]): Promise<void> {
  for (const batch of chunks(rows, 500)) {
    await tx
      .insertInto('statements')
      .values(batch)
      .onConflict((row) =>
        row
          .columns(['subjectId', 'source'])
          .doUpdateSet((eb) => ({ cells: eb.ref('excluded.cells') })),
      )
      .execute();
  }
}

export async function forgetSourceHashes(tx: Tx, subjectIds: string[]): Promise<void> {
  await selectAmong(subjectIds, (batch) =>
    tx.deleteFrom('statements').where('subjectId', 'in', batch),
  );
}

/** `mark` tells one export from the next, in which the same edit is a new one. */
export function printOf(value: unknown, mark = ''): string {
  return createHash('sha1')
    .update(JSON.stringify([value, mark]))
    .digest('base64url')
    .slice(0, 10);
}

interface Past {
  last: SourceHashes | undefined;
  asExported: string[] | undefined;
  mark: string | undefined;
}

/** The values that are neither as the shop exported them nor as this source last gave them. */
export function newsAmong<Values extends object>(
  values: Values,
  { last, asExported, mark }: Past,
): { news: Partial<Values>; hashes: SourceHashes } {
  const hashes = { ...last };
  const news = Object.entries(values).filter(([field, value]) => {
    if (value === undefined || asExported?.includes(field)) return false;
    hashes[field] = printOf(value, mark);
    return hashes[field] !== last?.[field];
  });
  return { news: Object.fromEntries(news) as Partial<Values>, hashes };
}
