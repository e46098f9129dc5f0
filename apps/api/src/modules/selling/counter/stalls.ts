import { msg } from '@pallu/messages';
import { fromStoredQuantity, nameOfLine, scansOf, toRupees } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { fromJson, insertAll, type Reader, type Tx } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import type { Shelf } from '../../catalogue/shelf';
import type { Stall } from './schemas';
import type { StallPieceRow, StallRow } from './tables';

type StallRecord = StallRow & { pieces: StallPieceRow[] };

export async function addStall(
  tx: Tx,
  id: string,
  openedBy: string,
  pieces: StallPieceRow[],
): Promise<void> {
  await tx.insertInto('stalls').values({ id, openedBy, createdAt: tx.now }).execute();
  await insertAll(tx, 'stallPieces', pieces);
}

async function readStall(db: Reader, id: string, lock = false): Promise<StallRecord> {
  const query = db.selectFrom('stalls').selectAll().where('id', '=', id);
  const stall = await (lock ? query.forUpdate() : query).executeTakeFirst();
  if (!stall) throw notFound(msg('Stall not found'));
  const pieces = db
    .selectFrom('stallPieces')
    .selectAll()
    .where('stallId', '=', id)
    .orderBy('variantId');
  return { ...stall, pieces: await pieces.execute() };
}

/** Before its products. */
export function lockStall(tx: Tx, id: string): Promise<StallRecord> {
  return readStall(tx, id, true);
}

export async function setHeld(
  tx: Tx,
  stallId: string,
  variantId: string,
  held: number,
): Promise<void> {
  await tx
    .updateTable('stallPieces')
    .set({ held })
    .where((eb) => eb.and({ stallId, variantId }))
    .execute();
}

export async function markClosed(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('stalls').set({ closedAt: tx.now }).where('id', '=', id).execute();
  await tx.updateTable('stallPieces').set({ held: 0 }).where('stallId', '=', id).execute();
}

export async function listOpenStalls(
  db: Reader,
): Promise<{ _id: string; by: string; createdAt: string }[]> {
  const rows = await db
    .selectFrom('stalls')
    .leftJoin('users', 'users.id', 'stalls.openedBy')
    .select(['stalls.id', 'stalls.createdAt', 'users.name'])
    .where('closedAt', 'is', null)
    .orderBy('stalls.id')
    .execute();
  return rows.map(({ id, name, createdAt }) => ({
    _id: id,
    by: name ?? '',
    createdAt: toIsoTime(createdAt),
  }));
}

export async function presentStall(db: Reader, shelf: Shelf, id: string): Promise<Stall> {
  const { closedAt, createdAt, pieces } = await readStall(db, id);
  await shelf.refresh();
  return {
    _id: id,
    closed: closedAt !== null,
    createdAt: toIsoTime(createdAt),
    pieces: pieces.map(({ productId, variantId, price, held, ...piece }) => {
      const [line, product] = [fromJson(piece.line), shelf.get(productId)];
      return {
        productId,
        variantId,
        name: nameOfLine(line),
        image: product?.image ?? '',
        unit: line.unit,
        price: toRupees(price),
        taken: fromStoredQuantity(line.quantity, line.unit),
        held: fromStoredQuantity(held, line.unit),
        scans: product ? scansOf(product, variantId) : [],
      };
    }),
  };
}
