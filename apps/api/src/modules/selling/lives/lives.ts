import { msg } from '@pallu/messages';
import {
  insertAll,
  selectPage,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { freeSlug, slugify } from '../../../platform/slugs';
import type { LiveRow, PieceRow } from './tables';

const USUAL_HOLD_HOURS = 24;

export async function getLive(
  db: Reader,
  key: { id: string } | { slug: string },
): Promise<LiveRow> {
  const [column, value] = 'id' in key ? (['id', key.id] as const) : (['slug', key.slug] as const);
  const live = await db
    .selectFrom('lives')
    .selectAll()
    .where(column, '=', value)
    .executeTakeFirst();
  if (!live) throw notFound(msg('Live not found'));
  return live;
}

export function listLives(db: Reader, paging: Paging): Promise<Page<LiveRow>> {
  return selectPage(db.selectFrom('lives').selectAll().orderBy('id', 'desc'), paging);
}

export function runningLives(db: Reader): Promise<LiveRow[]> {
  return db
    .selectFrom('lives')
    .selectAll()
    .where('endedAt', 'is', null)
    .orderBy('id', 'desc')
    .execute();
}

export function piecesOfLive(db: Reader, liveId: string): Promise<PieceRow[]> {
  return db
    .selectFrom('livePieces')
    .selectAll()
    .where('liveId', '=', liveId)
    .orderBy('number')
    .execute();
}

export async function getPiece(db: Reader, liveId: string, number: number): Promise<PieceRow> {
  const piece = await db
    .selectFrom('livePieces')
    .selectAll()
    .where((eb) => eb.and({ liveId, number }))
    .executeTakeFirst();
  if (!piece) throw notFound(msg('This live has no piece {number}.', { number }));
  return piece;
}

/** The products that have this number in the latest live, and in the latest lot. */
export async function productsNumbered(db: Reader, number: number): Promise<string[]> {
  const rows = await db
    .selectFrom('livePieces')
    .select('productId')
    .where('liveId', '=', db.selectFrom('lives').select('id').orderBy('id', 'desc').limit(1))
    .where('number', '=', number)
    .unionAll(
      db
        .selectFrom('lotProducts')
        .select('productId')
        .where(
          'lotId',
          '=',
          db.selectFrom('lotProducts').select('lotId').orderBy('lotId', 'desc').limit(1),
        )
        .where('position', '=', number - 1),
    )
    .execute();
  return rows.map(({ productId }) => productId);
}

/** Its bookings last as long as those of the one before. */
export async function addLive(
  tx: Tx,
  { id, title, lotId }: Pick<LiveRow, 'id' | 'title' | 'lotId'>,
  pieces: Omit<PieceRow, 'liveId'>[],
): Promise<void> {
  await tx.lock('live-slugs');
  const earlier = await tx
    .selectFrom('lives')
    .select(['slug', 'holdHours'])
    .orderBy('id')
    .execute();
  await tx
    .insertInto('lives')
    .values({
      id,
      title,
      lotId,
      slug: freeSlug(slugify(title, 'live'), earlier),
      showing: pieces[0]?.number ?? 1,
      holdHours: earlier.at(-1)?.holdHours ?? USUAL_HOLD_HOURS,
      createdAt: tx.now,
    })
    .execute();
  await insertAll(
    tx,
    'livePieces',
    pieces.map((piece) => ({ ...piece, liveId: id })),
  );
}

export async function updateLive(
  tx: Tx,
  id: string,
  changes: Partial<Pick<LiveRow, 'showing' | 'holdHours'>>,
): Promise<void> {
  await tx
    .updateTable('lives')
    .set({ id, ...changes })
    .where('id', '=', id)
    .execute();
}

/** False if it had ended. */
export async function markEnded(tx: Tx, id: string): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('lives')
    .set({ endedAt: tx.now })
    .where('id', '=', id)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
